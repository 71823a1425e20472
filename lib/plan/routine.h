/* A plan for one robot: a strike, or two short moves. When that is over, its reflex takes over. */
#ifndef SS_PLAN_ROUTINE_H
#define SS_PLAN_ROUTINE_H

#include "plan/reflexes.h"

typedef enum move_kind {
    REFLEX,
    SHOVE,
    SPIN,
    BLOCK
} move_kind;

typedef struct move {
    move_kind kind;
    int cycles;
    double face;  /* 1 to drive forwards, -1 backwards. */
    double angle; /* A shove's heading, or a spin's turn rate. */
    ss_vec place; /* Where a block stands. */
} move;

/* All zero is the reflex alone. */
typedef struct routine {
    ss_strike strike;
    move first, second;
} routine;

typedef enum duty {
    HOLD_POST,
    PLAY_BALL,
    KEEP_GOAL
} duty;

typedef struct intent {
    duty duty; /* It chooses the reflex. */
    ss_pose post;
    routine plan;
} intent;

static inline bool is_striking(const routine *plan)
{
    return plan->strike.cycles > plan->strike.end;
}

static inline bool is_reflex(const routine *plan)
{
    const move *next = plan->first.cycles > 0 ? &plan->first : &plan->second;
    return !is_striking(plan) && (next->cycles <= 0 || next->kind == REFLEX);
}

/* The wheels for this cycle. It also moves the plan on by a cycle. */
ss_wheels ss_intent_step(intent *self, const instant *at, int robot, const ss_robot *body);

#endif
