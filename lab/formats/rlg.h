/* The platform's log format: 352 bytes a cycle, and no header. */
#ifndef LAB_FORMATS_RLG_H
#define LAB_FORMATS_RLG_H

#include "formats/record.h"
#include "os/error.h"

enum {
    RLG_RECORD_SIZE = 352
};

void rlg_encode(const record *cycle, unsigned char bytes[RLG_RECORD_SIZE]);

/* Fails for bytes that no host writes, which is all there is to tell a log from another file. */
bool rlg_decode(const unsigned char bytes[RLG_RECORD_SIZE], record *cycle, error *problem);

#endif
