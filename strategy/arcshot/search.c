#include "search.h"

#include "ideas.h"
#include "value.h"

#define CROWD_DISTANCE 24.0
#define SCRUM_DISTANCE 13.0
#define NEW_PLAN_MARGIN 0.002

enum {
    LARGEST_CROWD = 4,
    CHECKED_WITHIN = 14
};

/* The striker, and the robots near enough to take part in the play. */
typedef struct crowd {
    ss_robot robots[LARGEST_CROWD];
    ss_wheels wheels[LARGEST_CROWD];
    int count;
    unsigned members;
} crowd;

typedef struct candidate {
    ss_strike plan;
    double value;
    bool can_aim;
    ss_strike aimed; /* The plan, corrected for its miss. */
} candidate;

/* An opponent that faces the ball drives at it; anyone else keeps its speed. */
static ss_wheels expected_wheels(const situation *now, int robot)
{
    const ss_robot *body = &now->robots[robot];
    double facing = ss_dot(now->axes[robot], ss_unit(ss_sub(now->ball, body->position)));
    double speed = ss_dot(now->axes[robot], body->velocity);
    bool charges = robot >= SS_TEAM_SIZE && robot != now->their_keeper && fabs(facing) > 0.7 &&
                   facing * speed > -0.2;
    double command = charges ? 100 * side_of(facing) : 26 * speed;
    return (ss_wheels){command, command};
}

static crowd gather_crowd(const situation *now, int striker, double distance)
{
    crowd near = {.robots[0] = now->robots[striker], .count = 1};
    ss_vec meeting = now->forecast.path[now->arrivals[striker]];
    for (int i = SS_ROBOTS - 1; i >= 0 && near.count < LARGEST_CROWD; i--) {
        ss_vec at = drifted(&now->robots[i], now->arrivals[striker]);
        if (i == striker || !now->present[i] || i == now->their_keeper ||
            (ss_distance(at, meeting) >= distance &&
             ss_distance(now->robots[i].position, near.robots[0].position) >= 0.8 * distance))
            continue;
        near.members |= 1U << i;
        near.wheels[near.count] = expected_wheels(now, i);
        near.robots[near.count++] = now->robots[i];
    }
    return near;
}

static candidate rehearse(search *self, const situation *now, const crowd *with, ss_strike plan)
{
    ss_rehearsal result;
    /* What a crowd does can be foreseen only briefly. */
    bool crowded = with->count > 1 && plan.cycles <= CHECKED_WITHIN;
    ss_strike_rehearse(now->physics, &now->forecast, with->robots, with->wheels,
                       crowded ? with->count : 1, &plan, &result);
    candidate tried = {
        plan, value_of_strike(now, self->robot, crowded ? with->members : 0, &result), false, plan};
    if (now->unhurried && plan.flick_at > plan.end && tried.value > WORTHLESS)
        tried.value -= now->tuning->flick_risk;
    tried.can_aim = result.first_touch >= 0 && aim_at_corner(&tried.aimed, &result, &self->random);
    return tried;
}

static bool plan_still_holds(const search *self, const situation *now, int robot)
{
    return self->robot == robot && self->cycle == now->view->cycle && now->view->restart_age > 0 &&
           self->plan.cycles > self->plan.end;
}

/* Most work goes where it decides most: just before the touch, and when there is no good plan. */
static int rehearsals_for(const search *self, const situation *now, const candidate *current)
{
    int effort = (int)now->tuning->effort;
    if (now->view->restart_age == 0)
        return 20 * effort;
    if (now->unhurried && current->value < 0.65)
        return 12 * effort;
    /* A ball that crosses in front of their goal is the best chance there is. */
    int arrival = now->arrivals[self->robot];
    ss_vec meeting = now->forecast.path[arrival];
    if (meeting.x > 50 && meeting.x < 102 && fabs(meeting.y) < 35 && arrival < 14 &&
        current->value < 0.7)
        return (int)now->tuning->finishing * effort;
    if (current->value < self->value - 0.1 || current->value <= WORTHLESS)
        return 4 * effort;
    if (now->open_goal)
        return 6 * effort; /* Only speed counts, and the first cycles decide it. */
    return current->plan.cycles > 16 ? (effort + 2) / 3 : effort;
}

static void search_strikes(search *self, const situation *now, int robot, bool has_plan)
{
    bool checks = now->tuning->lookahead > 1 && now->arrivals[robot] <= CHECKED_WITHIN;
    /* In a scrum the cheap model says nothing, so every rehearsal includes the neighbours. */
    crowd scrum = gather_crowd(now, robot, checks && now->arrivals[robot] < 4 ? SCRUM_DISTANCE : 0);
    candidate current =
        has_plan ? rehearse(self, now, &scrum, self->plan) : (candidate){self->plan, WORTHLESS};
    int tries = rehearsals_for(self, now, &current) / scrum.count;

    candidate best = current;
    if (best.value <= WORTHLESS)
        best = rehearse(self, now, &scrum, plain_shot(now, robot));
    while (tries-- > 0) {
        bool fresh = best.value <= WORTHLESS || ss_random_bits(&self->random) % 2;
        candidate next = rehearse(self, now, &scrum,
                                  fresh ? fresh_idea(now, robot, &self->random)
                                        : variation_of(now, best.plan, &self->random));
        /* Few strikes are on target by luck, so a near miss gets its aim corrected. */
        if (fresh && next.value <= best.value && next.can_aim) {
            next = rehearse(self, now, &scrum, next.aimed);
            tries--;
        }
        if (next.value > best.value + (fresh ? NEW_PLAN_MARGIN : 0))
            best = next;
    }
    if (checks && scrum.count == 1 && current.value > WORTHLESS && best.value > current.value) {
        crowd near = gather_crowd(now, robot, CROWD_DISTANCE);
        if (near.count > 1 && rehearse(self, now, &near, best.plan).value + best.value <
                                  rehearse(self, now, &near, current.plan).value + current.value)
            best = current;
    }
    self->plan = best.plan;
    self->value = best.value;
}

void search_improve(search *self, const situation *now, int robot)
{
    bool has_plan = plan_still_holds(self, now, robot);
    self->robot = robot;
    if (has_plan && self->plan.cycles > 0)
        self->plan.meeting = now->forecast.path[self->plan.cycles];
    if (now->tuning->lookahead > 0) {
        search_strikes(self, now, robot, has_plan);
    } else if (!has_plan || self->plan.cycles > 3) {
        self->plan = plain_shot(now, robot);
        self->value = 0;
    }
}

ss_wheels search_play(search *self, const situation *now)
{
    const ss_robot *robot = &now->robots[self->robot];
    const ss_strike *plan = &self->plan;
    ss_canvas *canvas = now->view->canvas;
    ss_vec target;
    if (canvas && plan->cycles > 0) {
        ss_vec aim = ss_along(plan->meeting, plan->direction, 30);
        ss_draw_point(canvas, plan->meeting, "ball");
        ss_draw_line(canvas, plan->meeting, aim);
        if (ss_arc_target(robot->position, plan->meeting, aim, &target) && ss_on_field(target)) {
            ss_draw_point(canvas, target, "target");
            ss_draw_arc(canvas, robot->position,
                        (ss_pose){plan->meeting, ss_angle(plan->direction)});
        }
    }
    self->cycle = now->view->cycle + 1;
    return ss_strike_step(now->physics, robot, &self->plan);
}
