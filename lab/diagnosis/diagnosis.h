/* The reviews of many matches, added up for one team. */
#ifndef LAB_DIAGNOSIS_DIAGNOSIS_H
#define LAB_DIAGNOSIS_DIAGNOSIS_H

#include "diagnosis/review.h"
#include "statistics/statistics.h"

/* One moment of one match. */
typedef struct example {
    moment found;
    long match;     /* The game's number, or the recording's place among the others. */
    int order;      /* Among the match's moments of this topic. */
    json_t *origin; /* The match's `title` and `opponent`, and its `recording` if it has one. */
    json_t *clip;   /* Only the first few of a row have one. */
} example;

typedef struct diagnosis_row {
    topic cause;
    long count, goals;
    double cycles;
    double squares; /* Of the count in each match, over its length. */
    long robots[SS_TEAM_SIZE], places[ZONES];
    /* Those that cost a goal come first. Then each match's first come before any match's second,
     * whatever order they were played in. */
    example *examples;
    int example_count;
} diagnosis_row;

typedef struct diagnosis {
    char *team;
    ss_rules rules;
    long matches, illustrated; /* The second have given their moments. */
    double played;             /* Their length, in whole matches. */
    long samples;              /* Those that are long enough to show how matches differ... */
    json_t *seen;              /* ...and their hashes. */
    double cycles;
    diagnosis_row lost[TOPICS];
    diagnosis_row won[TOPICS]; /* What its opponents lost, as they saw it. */
    json_t *shots;             /* x, y, whether it was the team's, and whether it went in. */
    long mapped_matches;
} diagnosis;

diagnosis *diagnosis_new(const char *team, ss_rules rules);
void diagnosis_free(diagnosis *self);

/* A match's counts by colour and topic, small enough for a line of results. See docs/formats.md. */
json_t *json_causes(const review *notes);
json_t *json_counts(const long *counts, int size);

/* Adds those of a match that the team played as `side`. `length` is 1 for a whole match. */
bool diagnosis_count(diagnosis *self, const json_t *causes, colour side, uint64_t hash,
                     double length, error *problem);

/* Adds the match's moments and shots. */
void diagnosis_illustrate(diagnosis *self, const review *notes, colour side, long match,
                          json_t *origin);
void drop_examples(diagnosis_row *row, int kept);

/* Whether write_starts could replace what is in the folder. */
bool starts_folder_check(const char *folder, error *problem);

/* Writes the moments as FOLDER/ROW/start-N.ini, in place of those of an earlier run. */
bool write_starts(const diagnosis *self, const char *folder, error *problem);

/* Very little play gives no rates, and then the figures below are totals. */
bool has_rates(const diagnosis *self);
double per_match(const diagnosis *self, double total);

/* How often it happens in a match. The interval counts exact repeats of a match once. */
estimate row_rate(const diagnosis *self, const diagnosis_row *row);

/* In goals a match. For lost time that is only a rough guess. */
double row_cost(const diagnosis *self, const diagnosis_row *row);

/* Of `lost` or `won`. */
long goals_in(const diagnosis_row rows[TOPICS]);

/* Of `lost` or `won`, the topics that have a count here or in `beside`, which may be NULL; of
 * `won`, only the goals. The costliest comes first. Gives their number. */
int rank_rows(const diagnosis *self, const diagnosis_row rows[TOPICS], const diagnosis_row *beside,
              topic ranked[TOPICS]);

/* The topics that either team has, by how much more they cost the first. Gives their number. */
int rank_differences(const diagnosis *self, const diagnosis *other, topic ranked[TOPICS]);

#endif
