/* Why a goal was conceded in open play, judged from poses alone. */
#ifndef LAB_DIAGNOSIS_GOAL_CAUSE_H
#define LAB_DIAGNOSIS_GOAL_CAUSE_H

#include "core/frame.h"
#include "diagnosis/topics.h"

/* The cycles up to a goal, in the frame of the side that conceded it, with no restart in them. */
typedef struct build_up {
    const frame *frames;
    int count;
    int keeper;
    ss_rules rules;
} build_up;

typedef struct goal_story {
    topic cause;
    int shot;  /* The index of the frame in which the ball was sent on its way in. */
    int robot; /* The defender that it concerns. */
} goal_story;

goal_story explain_goal(const build_up *play);

#endif
