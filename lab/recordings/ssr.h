/* Our own recordings: everything about a match, compressed. ssr.proto describes the fields. */
#ifndef LAB_RECORDINGS_SSR_H
#define LAB_RECORDINGS_SSR_H

#include "recordings/recording.h"

#define SSR_FORMAT "simurosot-recording"

enum {
    SSR_VERSION = 1,
    SSR_LONGEST_HEADER = 16384,
    SSR_LONGEST_CHUNK = 65536,
    SSR_SCORE_FIELDS = 6
};

typedef struct ssr_writer ssr_writer;

/* The file stays the caller's. `names` is by colour. */
ssr_writer *ssr_begin(FILE *file, const ss_game_settings *game, const char *const names[2]);

/* Of a team, as yellow, on another host. Only its poses, restarts and periods and yellow's wheels
 * are true. */
ssr_writer *ssr_begin_served(FILE *file, ss_rules rules, const char *name);

/* As ssr_begin, but much faster, to a scratch file that is not compressed. */
ssr_writer *ssr_begin_draft(const char *path, const ss_game_settings *game,
                            const char *const names[2]);

/* Copies such a file as a proper recording. False, with errno, on failure. */
bool ssr_compress(const char *draft, FILE *file);

/* The record must have its detail. False, with errno, once a write has failed. */
bool ssr_write(ssr_writer *writer, const record *cycle);

/* Frees the writer, which may be NULL. False, with errno, if any write failed. */
bool ssr_finish(ssr_writer *writer, const match_ending *ending);

#endif
