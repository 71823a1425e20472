/* What it takes to notice that a file has changed, and to rebuild its folder elsewhere. */
#ifndef LAB_OS_MIRROR_H
#define LAB_OS_MIRROR_H

#include <stdint.h>

#include "os/error.h"

/* A number that changes whenever the file is written or replaced. 0 if it is not there. */
uint64_t file_stamp(const char *path);

/* Writes a new file that may be run. */
bool write_program(const char *path, const void *bytes, size_t size, error *problem);

/* Makes what is in `from` and not in `to` readable there. Windows lets few users make links, so
 * there it copies the plain files, up to 64 MB. */
void mirror_folder(const char *from, const char *to);

#endif
