#include "environment/defences.h"

#include <simurosot/arc.h>
#include <simurosot/drive.h>

#include "environment/chance.h"
#include "plan/field.h"

#define NO_SHADE 1e4
#define COMING_SPEED 0.4
#define SPINNING_RANGE 7.5
#define MARKING_GAP 11.0

static plain_robot draw_robot(ss_random *random, habit does, double nearest, double farthest)
{
    plain_robot made = {does, ss_random_between(random, nearest, farthest)};
    made.width = ss_random_between(random, 12, 45);
    made.shade = by_chance(random, 0.5) ? NO_SHADE : ss_random_between(random, 20, 90);
    made.lead = by_chance(random, 0.4) ? 60 : ss_random_between(random, 0, 20);
    made.range = by_chance(random, 0.25) ? ss_random_between(random, 10, 25) : 0;
    made.spins = by_chance(random, 0.35);
    return made;
}

static plain_robot draw_keeper(ss_random *random)
{
    plain_robot made = draw_robot(random, by_chance(random, 0.06) ? PARKS : SLIDES, 4.3,
                                  by_chance(random, 0.75) ? 6 : 13);
    made.width = ss_random_between(random, 14, 23);
    made.range = by_chance(random, 0.08) ? ss_random_between(random, 25, 55) : made.range;
    return made;
}

/* Only two of them may stand in the penalty area, and none in the goal area. */
defence draw_defence(ss_random *random, double share)
{
    static const habit backs[] = {SLIDES, SLIDES, SLIDES, SLIDES, BLOCKS, BLOCKS, MARKS, RAMS};
    static const habit forwards[] = {RAMS, RAMS, SHOOTS, SHOOTS, SHOOTS, SLIDES, MARKS, PARKS};
    defence made = {{draw_keeper(random)}};
    made.wary_x = by_chance(random, 0.8) ? ss_random_between(random, -76, -55) : -SS_FIELD_X;
    for (int i = 1; i < SS_TEAM_SIZE; i++) {
        plain_robot *robot = &made.robots[i];
        if (i == 2 && by_chance(random, 0.6))
            *robot = made.robots[1];
        else if (i <= 2)
            *robot = draw_robot(random, backs[pick(random, COUNT_OF(backs))], 20, 34);
        else
            *robot = draw_robot(random, forwards[pick(random, COUNT_OF(forwards))], 42, 70);
        robot->offset = (i % 2 ? 1 : -1) * ss_random_between(random, 5, i <= 2 ? 11 : 25);
        if (i <= 2 && robot->does == SLIDES && by_chance(random, 0.12))
            *robot = (plain_robot){SLIDES, 5, copysign(38, robot->offset), 6, NO_SHADE};
    }
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        made.robots[i].does = by_chance(random, share) ? made.robots[i].does : NO_HABIT;
    return made;
}

ss_pose station_of(const plain_robot *self, const ss_world *world, int robot)
{
    const ss_ball *ball = &world->ball;
    double x = self->depth - SS_FIELD_X;
    if (self->does == BLOCKS) {
        ss_vec line = ss_unit(ss_sub(ball->position, OUR_GOAL));
        ss_vec at = ss_add(OUR_GOAL, from_frame(ss_xy(self->depth + 12, self->offset / 2), line));
        return (ss_pose){ss_inside_walls(at), ss_angle(ss_left(line))};
    }
    if (self->does == MARKS) {
        ss_vec marked = world->robots[SS_TEAM_SIZE + robot].position;
        if (ss_on_field(marked))
            return (ss_pose){{ss_clamp(marked.x - MARKING_GAP, x, 0), marked.y}, SS_PI / 2};
    }
    double run = greater(0, ball->position.x - x);
    double y =
        ball->velocity.x < -COMING_SPEED
            ? ball->position.y + ball->velocity.y * lesser(self->lead, run / -ball->velocity.x)
            : ball->position.y * self->shade / (self->shade + run);
    return (ss_pose){{x, limit(y, self->width) + self->offset}, SS_PI / 2};
}

ss_wheels plain_wheels(const defence *self, const ss_view *view, int robot)
{
    const plain_robot *own = &self->robots[robot];
    const ss_robot *body = &view->world.robots[robot];
    const ss_ball *ball = &view->world.ball;
    ss_vec to_ball = ss_sub(ball->position, body->position);
    if (own->does == PARKS)
        return (ss_wheels){0, 0};
    if (own->spins && ss_length(to_ball) < SPINNING_RANGE && ss_length(ball->velocity) < 1) {
        double spin = copysign(SS_WHEEL_MAX, to_ball.y);
        return (ss_wheels){spin, -spin};
    }
    ss_pose station = station_of(own, &view->world, robot);
    bool attacks = own->does >= RAMS && ball->position.x > self->wary_x;
    if (attacks && own->does == SHOOTS) {
        ss_shot shot = {THEIR_GOAL, ss_sub(ball->position, ball->velocity), own->lead / 2, 14, 12,
                        0.9};
        return ss_arc_shot(&shot, view, body);
    }
    if (attacks || (ss_distance(ball->position, station.position) < own->range && to_ball.x > 0))
        return ss_drive_along(view->physics, body, ss_along(to_ball, ball->velocity, own->lead / 8),
                              SS_FULL_SPEED);
    return ss_stand_at(view->physics, body, station);
}
