/* Each set of rules as a table. The referee, placement, the planner and the diagnosis all read it.
 * docs/rules.md gives the same in words. */
#ifndef SS_CORE_RULE_BOOK_H
#define SS_CORE_RULE_BOOK_H

#include <simurosot/physics.h>

#include "core/numeric.h"

/* A part of the field at one end. x is measured towards that goal. */
typedef struct end_area {
    double near_x, far_x, half_width;
} end_area;

typedef struct rule_book {
    double goal_x, kick_goal_x; /* Past these the ball is in, in play and in a shoot-out. */
    end_area goal_area, penalty_area;
    end_area watched;              /* Fouls at a goal are called while the ball is here... */
    bool watches_defenders_always; /* ...or, for the defenders, anywhere in their half. */
    bool borders_count;            /* As part of an area. */
    bool tests_whole_bodies; /* For touching and in placements, in place of corners and centres. */

    bool keeper_is_robot_0; /* And always counts as inside. Otherwise it is whoever is there. */
    int goal_area_limit, penalty_area_limit; /* So many robots of a side fill the area... */
    int allowance;                           /* ...which they may do for these cycles. */

    double wall_strip;  /* Its width; 0 where play at a wall has no rules. */
    double on_the_ball; /* The distance from a robot's centre. */
    int pushes_per_goal, deadlock_cycles;

    int stalemate_cycles;
    double stalemate_step; /* The ball moves no more in each of those cycles; or, if this is 0... */
    double stalemate_radius; /* ...it stays so near one place. */

    int half_cycles;
    bool counts_cycles;       /* The real host's periods do, and do not go by the wall clock. */
    int cycles_after_whistle; /* The physics runs on, with no new commands. */
    bool places_exactly;      /* Otherwise the referee drags every body. */
    bool golden_goal;
    bool free_ball_taker_waits; /* It places second. */

    int kick_cycles, fewest_kicks;
    int kicks_in_a_round;      /* A shoot-out is decided only after whole rounds. */
    bool bystanders_foul;      /* By moving in a shoot-out. Otherwise the host holds them. */
    bool kick_ends_on_rebound; /* Out of the goal area. */
} rule_book;

const rule_book *ss_rule_book(ss_rules rules);

/* `at` has its x towards that end. A margin widens the area towards the field. */
static inline double depth_in(end_area area, ss_vec at, double margin)
{
    return lesser(at.x - (area.near_x - margin), area.half_width + margin - fabs(at.y));
}

static inline bool in_end_area(const rule_book *book, end_area area, ss_vec at, double margin)
{
    double depth = depth_in(area, at, margin);
    return book->borders_count && margin == 0 ? depth >= 0 && at.x <= area.far_x
                                              : depth > 0 && at.x <= area.far_x;
}

#endif
