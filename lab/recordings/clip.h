/* A stretch of play, held compactly in memory for a replay page. It is made from the records of
 * the playing that counted, or from a recording of it. */
#ifndef LAB_RECORDINGS_CLIP_H
#define LAB_RECORDINGS_CLIP_H

#include "recordings/recording.h"

enum {
    LONGEST_CLIP = 250000
};

/* All numbers are 16 bits wide and in the host's frame. page/clip.js reads them in this order. */
typedef struct clip_cycle {
    int16_t ball[2];              /* In 0.01 cm. */
    int16_t robots[SS_ROBOTS][3]; /* In 0.01 cm and 0.01 degrees. */
    int16_t wheels[SS_ROBOTS][2]; /* In hundredths. */
    int16_t call_times[2];        /* In 0.1 ms. */
    int16_t goals[2], shoot_out_goals[2], period;
    int16_t restarted, whistled;
    int16_t marks; /* How many. */
} clip_cycle;

typedef struct clip_mark {
    int16_t kind, side;
    int16_t values[5]; /* In 0.1 cm and 0.1 degrees; a role has its robot first. */
    char label[MARK_LABEL_SIZE];
} clip_mark;

typedef struct clip {
    recording_info info;
    clip_cycle *cycles;
    long count;
    bool overflowed;
    clip_mark *marks;
    size_t mark_count;
    json_t *events; /* With the notes. */
    int kicks;      /* Of a shoot-out, that have begun. */
} clip;

/* `names` is by colour. A zeroed clip needs only clip_free. */
void clip_begin(clip *play, const ss_game_settings *game, const char *const names[2]);

/* The record is in the host's frame, and has its detail. Cycles past LONGEST_CLIP are left out, and
 * the page says so. */
void clip_add(clip *play, const record *cycle);

/* Marks a cycle with a line of text, and rings a robot (0-9) there unless it is SS_NO_ROBOT.
 * `events` is the list of a clip, packed or not. */
void add_note(json_t *events, long cycle, int robot, const char *text);

/* Call after the last cycle. */
void clip_end(clip *play, const match_ending *ending);

/* The first cycle in which the poses or commands differ, or -1 if none does. `robot` gets the first
 * that differs there, or SS_NO_ROBOT. */
long clips_part(const clip *one, const clip *other, int *robot);

/* What a page needs to draw the field of these rules. */
json_t *json_field_shape(ss_rules rules);

/* The cycles from `first` up to but not including `end`, compressed, as a page holds them. */
json_t *clip_pack(const clip *play, long first, long end);

void clip_free(clip *play);

#endif
