/* The platform's log format: 352 bytes a cycle, and no header. */
#ifndef LAB_RECORDINGS_RLG_H
#define LAB_RECORDINGS_RLG_H

#include "recordings/reader.h"

enum {
    RLG_RECORD_SIZE = 352
};

void rlg_encode(const record *cycle, const ss_game_settings *game,
                unsigned char bytes[RLG_RECORD_SIZE]);

extern const recording_format rlg_format;

#endif
