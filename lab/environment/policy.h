/* What a policy is shown, and what its answer does. The learning environments and every exported
 * team compile this same file, so a policy plays as it was trained. */
#ifndef POLICY_H
#define POLICY_H

#include <simurosot/simurosot.h>

#define POLICY_WHOLE_TEAM (-1)
#define POLICY_LIMIT 5        /* No observation is larger than this. */
#define POLICY_LENGTH 100.0   /* Lengths are given in metres. */
#define POLICY_TURN_RATE 0.25 /* Radians a cycle, for an action of 1. */

/* What a robot's two numbers mean. Each lies in -1..1. */
typedef enum policy_action {
    POLICY_SPEEDS, /* Speed and turn rate. */
    POLICY_WHEELS  /* Left and right. */
} policy_action;

typedef struct policy_layout {
    int robot;       /* The one that is driven, or POLICY_WHOLE_TEAM. */
    unsigned others; /* With one robot: a bit for each other robot that it is shown. */
    int repeat;      /* Cycles for which an action holds. */
    policy_action action;
    int effort; /* With one robot: that of the planner, which drives the other four. 0 for none. */
} policy_layout;

/* For ss_play_team and then ss_skills_free. NULL if the layout has no planner. */
static inline ss_skills *policy_planner(const policy_layout *layout, const ss_setup *setup)
{
    ss_skills *skills = layout->effort > 0 ? ss_skills_new(setup) : 0;
    if (skills) {
        ss_skills_set(skills, "effort", layout->effort);
        ss_take_robot(skills, layout->robot, true);
    }
    return skills;
}

static inline float *policy_number(float *out, double value, double unit)
{
    *out = (float)ss_clamp(value * (1 / unit), -POLICY_LIMIT, POLICY_LIMIT);
    return out + 1;
}

static inline float *policy_pair(float *out, ss_vec value, double unit)
{
    return policy_number(policy_number(out, value.x, unit), value.y, unit);
}

/* Along the unit vector `axis`, and to its left. */
static inline ss_vec policy_local(ss_vec value, ss_vec axis)
{
    return ss_xy(ss_dot(value, axis), ss_cross(axis, value));
}

static inline float *policy_observe_team(const ss_world *world, float *out)
{
    out = policy_pair(out, world->ball.position, POLICY_LENGTH);
    out = policy_pair(out, world->ball.velocity, SS_FULL_SPEED);
    for (const ss_robot *robot = world->robots; robot < world->robots + SS_ROBOTS; robot++) {
        out = policy_pair(out, robot->position, POLICY_LENGTH);
        out = policy_pair(out, ss_direction(robot->heading), 1);
        out = policy_pair(out, robot->velocity, SS_FULL_SPEED);
        out = policy_number(out, robot->turn_rate, 1);
    }
    return out;
}

/* Most of it is from the robot's own point of view, which spares a network the trigonometry. */
static inline float *policy_observe_robot(const policy_layout *layout, const ss_world *world,
                                          float *out)
{
    const ss_robot *self = &world->robots[layout->robot];
    ss_vec axis = ss_direction(self->heading);
    ss_vec to_ball = ss_sub(world->ball.position, self->position);
    ss_vec aim = ss_unit(ss_sub(ss_xy(SS_FIELD_X, 0), world->ball.position));
    out = policy_pair(out, self->position, POLICY_LENGTH);
    out = policy_pair(out, axis, 1);
    out = policy_number(out, ss_dot(self->velocity, axis), SS_FULL_SPEED);
    out = policy_number(out, self->turn_rate, POLICY_TURN_RATE);
    out = policy_pair(out, world->ball.position, POLICY_LENGTH);
    out = policy_number(out, ss_length(to_ball), POLICY_LENGTH);
    out = policy_pair(out, policy_local(to_ball, axis), POLICY_LENGTH / 4);
    out = policy_pair(out, policy_local(ss_unit(to_ball), axis), 1);
    out = policy_pair(out, policy_local(world->ball.velocity, axis), SS_FULL_SPEED);
    out = policy_pair(out, policy_local(aim, axis), 1);
    out = policy_pair(out, policy_local(to_ball, aim), POLICY_LENGTH / 4);
    out = policy_pair(out, policy_local(world->ball.velocity, aim), SS_FULL_SPEED);
    for (int i = 0; i < SS_ROBOTS; i++) {
        if (!(layout->others >> i & 1))
            continue;
        const ss_robot *other = &world->robots[i];
        ss_vec to_other = ss_sub(other->position, self->position);
        out = policy_pair(out, other->position, POLICY_LENGTH);
        out = policy_pair(out, policy_local(to_other, axis), POLICY_LENGTH);
        out = policy_pair(out, policy_local(other->velocity, axis), SS_FULL_SPEED);
    }
    return out;
}

#define POLICY_MOST_INPUTS 75

static inline int policy_inputs(const policy_layout *layout)
{
    int count = layout->robot == POLICY_WHOLE_TEAM ? 4 + 7 * SS_ROBOTS : 21;
    for (int i = 0; i < SS_ROBOTS && layout->robot != POLICY_WHOLE_TEAM; i++)
        count += layout->others >> i & 1 ? 6 : 0;
    return count;
}

/* Gives how many numbers it wrote. */
static inline int policy_observe(const policy_layout *layout, const ss_world *world, float *out)
{
    const float *end = layout->robot == POLICY_WHOLE_TEAM
                           ? policy_observe_team(world, out)
                           : policy_observe_robot(layout, world, out);
    return (int)(end - out);
}

/* Whether the policy chooses a new action in this cycle. */
static inline bool policy_decides(const policy_layout *layout, const ss_view *view)
{
    return view->restart_age % layout->repeat == 0;
}

/* Call it every cycle. The wheels of robots that the policy does not drive stay as they are. */
static inline void policy_drive(const policy_layout *layout, const ss_view *view,
                                const float *actions, ss_wheels *wheels)
{
    int first = layout->robot == POLICY_WHOLE_TEAM ? 0 : layout->robot;
    int last = layout->robot == POLICY_WHOLE_TEAM ? SS_TEAM_SIZE - 1 : layout->robot;
    for (int i = first; i <= last; i++, actions += 2) {
        double one = ss_clamp(actions[0], -1, 1);
        double two = ss_clamp(actions[1], -1, 1);
        if (layout->action == POLICY_WHEELS)
            wheels[i] = (ss_wheels){one * SS_WHEEL_MAX, two * SS_WHEEL_MAX};
        else
            wheels[i] = ss_wheels_for(view->physics, &view->world.robots[i], one * SS_FULL_SPEED,
                                      two * POLICY_TURN_RATE);
    }
}

#endif
