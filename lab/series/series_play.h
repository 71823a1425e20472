/* Playing the matches of a series on several cores, and keeping their results. */
#ifndef LAB_SERIES_SERIES_PLAY_H
#define LAB_SERIES_SERIES_PLAY_H

#include "series/series.h"

typedef struct series_progress {
    long played, resumed, wanted; /* `played` includes the resumed ones. */
    long faults;                  /* That have been reported so far. */
    double started;
} series_progress;

typedef struct series_plan {
    int workers;
    const char *results;   /* The file to add to and resume from, or NULL. */
    int64_t shard, shards; /* Only part `shard`, from 1, is played. 0 shards is the whole. */
    /* Optional. It is told of each match, and gets a NULL entry at the end. */
    void (*on_game)(const series *run, const json_t *entry, series_progress *progress);
} series_plan;

/* How many matches of these teams can be played at a time. */
int workers_for(const team_spec *teams, int count, int most);

/* Plays what is missing. False also if the user interrupts. */
bool series_play(series *run, const team_spec *teams, const match_settings *settings,
                 const series_plan *plan, error *problem);

#endif
