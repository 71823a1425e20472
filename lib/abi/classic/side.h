/* Which goal a team defends. The classic host does not say, and the team may have been loaded in
 * the middle of play, so no single robot can be trusted to be at its own end. */
#ifndef SS_ABI_CLASSIC_SIDE_H
#define SS_ABI_CLASSIC_SIDE_H

#include "core/frame.h"

/* Evidence this strong overturns what was known. A kick-off gives about three times as much. In
 * 12 competition logs and 6 of our own matches, no cycle gave this much for the wrong side. */
#define CLEAR_EVIDENCE 350.0

/* How far towards the left goal a team stands, in cm: all of it, its keeper, and whichever robots
 * are nearest to the two goals. The weights are rounded from a logistic regression on that play. */
static inline double leftness(const ss_pose robots[SS_TEAM_SIZE])
{
    double sum = 0;
    double from_left = SS_FIELD_X;
    double from_right = SS_FIELD_X;
    int present = 0;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_vec at = robots[i].position;
        if (!ss_on_field(at))
            continue;
        present++;
        sum += at.x;
        from_left = lesser(from_left, ss_distance(at, ss_xy(-SS_FIELD_X, 0)));
        from_right = lesser(from_right, ss_distance(at, ss_xy(SS_FIELD_X, 0)));
    }
    double keeper = ss_on_field(robots[0].position) ? robots[0].position.x : 0;
    return 2 * (from_right - from_left) - keeper - (present ? SS_TEAM_SIZE * sum / present : 0);
}

/* Above 0 if our goal seems to be on the left, where a team's own frame has it. */
static inline double side_evidence(const frame *seen)
{
    return leftness(seen->robots) - leftness(&seen->robots[SS_TEAM_SIZE]);
}

#endif
