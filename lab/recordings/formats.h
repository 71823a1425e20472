/* What each kind of recording provides; docs/formats.md describes them. */
#ifndef LAB_RECORDINGS_FORMATS_H
#define LAB_RECORDINGS_FORMATS_H

#include "recordings/recording.h"

/* The caller allocates a zeroed reader, and puts the file's name before an error. */
typedef struct recording_format {
    size_t reader_size;
    bool (*open)(recording *source, error *problem);
    /* False at the end, or with an error that names the place. */
    bool (*read)(recording *source, record *cycle, error *problem);
    void (*close)(void *reader); /* Optional. */
    bool marks_restarts;         /* If not, a restart is found from the jump of the bodies. */
} recording_format;

extern const recording_format rlg_format, ssr_format, trace_format, v5_replay_format;

/* For a format that finds out which host made the file. */
static inline void note_rules(recording_info *info, ss_rules rules)
{
    if (info->game.rules != rules)
        info->game = ss_game_defaults(rules);
    info->rules_assumed = false;
}

/* Adds a cycle to a log in the platform's format. */
void rlg_write(FILE *file, const record *cycle, const ss_game_settings *game);

#endif
