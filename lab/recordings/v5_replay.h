/* The replays that Simuro5v5 exports, as JSON. See docs/formats.md. */
#ifndef LAB_RECORDINGS_V5_REPLAY_H
#define LAB_RECORDINGS_V5_REPLAY_H

#include "recordings/reader.h"

extern const recording_format v5_replay_format;

#endif
