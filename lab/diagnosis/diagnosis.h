/* The reviews of many matches, added up for one team. */
#ifndef LAB_DIAGNOSIS_DIAGNOSIS_H
#define LAB_DIAGNOSIS_DIAGNOSIS_H

#include "diagnosis/review_json.h"
#include "statistics/statistics.h"

enum {
    CLIPS_IN_A_ROW = 6,
    EXAMPLES_IN_A_ROW = 100,
    MOST_MAPPED_SHOTS = 3000
};

/* One moment of one match. */
typedef struct example {
    json_t *found; /* As json_evidence has it. */
    long match;    /* The game's number, or the recording's place among the others. */
    bool cost_a_goal;
    int order; /* Among the match's moments of this topic. */
    colour side;
    json_t *origin; /* The match's `title` and `opponent`, and its `recording` if it has one. */
} example;

typedef struct diagnosis_row {
    topic cause;
    long count, goals;
    double cycles;
    double squares; /* Of the count in each match, over its length. */
    long robots[SS_TEAM_SIZE], places[ZONES];
    /* Those that cost a goal come first. Then each match's first come before any match's second,
     * whatever order they were played in. */
    example examples[EXAMPLES_IN_A_ROW + 1];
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

/* These take what json_causes and json_evidence gave for a match that the team played as `side`.
 * `length` is 1 for a whole match. */
bool diagnosis_count(diagnosis *self, const json_t *causes, colour side, uint64_t hash,
                     double length, error *problem);
void diagnosis_illustrate(diagnosis *self, const json_t *evidence, colour side, long match,
                          json_t *origin);

/* Tells the examples of one match where its recording is. */
void diagnosis_link(diagnosis *self, long match, const char *path);

/* Very little play gives no rates, and then the figures below are totals. */
bool has_rates(const diagnosis *self);
double per_match(const diagnosis *self, double total);

/* How often it happens in a match. The interval counts exact repeats of a match once. */
estimate row_rate(const diagnosis *self, const diagnosis_row *row);

/* In goals a match. For lost time that is only a rough guess. */
double row_cost(const diagnosis *self, const diagnosis_row *row);

/* The team's rate less the other's. */
estimate rate_difference(const diagnosis *self, const diagnosis *other, topic cause);

/* Of `lost` or `won`. */
long goals_in(const diagnosis_row rows[TOPICS]);

/* The rows that have a count, the costliest first; of `won`, only the goals. Gives their number. */
int rank_rows(const diagnosis *self, const diagnosis_row rows[TOPICS],
              const diagnosis_row *ranked[TOPICS]);

/* The topics that either team has, by how much more they cost the first. Gives their number. */
int rank_differences(const diagnosis *self, const diagnosis *other, topic ranked[TOPICS]);

#endif
