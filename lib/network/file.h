/* What the reader and the writer of network files share. docs/formats.md has the format. */
#ifndef SS_NETWORK_FILE_H
#define SS_NETWORK_FILE_H

#include "network/network.h"

#define NETWORK_MAGIC "\x89SSN\r\n\x1A\n"

enum {
    NETWORK_VERSION = 1,
    LARGEST_NETWORK_FILE = 8 << 20
};

/* With today's inputs and actions, whichever of them the file has. NULL sets file->fault. */
network *ss_network_read(ss_network *file);

/* That of the file or, if it is NULL or damaged, the default. */
network *ss_network_for(ss_network *file);

ss_network ss_default_network(void);

uint32_t ss_adler32(const unsigned char *bytes, size_t size);

#endif
