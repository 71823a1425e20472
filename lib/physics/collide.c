#include "physics/collide.h"

/* A corner this near to a face may be pressed on to it when the other corner is pushed out. */
#define SECOND_CORNER_GAP 1.0

/* Resolve an edge of `robot` against the face of `other` whose points have normal . p = level. */
static inline void press_edge(const ss_physics *physics, const surface *material, contact touch,
                              const ss_vec ends[2], double level, double elapsed)
{
    contact touches[2] = {touch, touch};
    for (int i = 0; i < 2; i++) {
        touches[i].point = ends[i];
        touches[i].depth = level - ss_dot(touch.normal, ends[i]);
    }
    if (touches[0].depth <= 0)
        return;
    if (touches[1].depth > -lesser(touches[0].depth, SECOND_CORNER_GAP))
        ss_resolve_contact_pair(physics, material, touches, 0, elapsed);
    else
        ss_resolve_contact(physics, material, touches, elapsed);
}

/* An endless wall at `distance` from the centre spot. */
static inline void press_wall(const ss_physics *physics, body *robot, body *ground, ss_vec normal,
                              double distance, double elapsed)
{
    double level = physics->wall.margin - distance;
    if (ss_dot(normal, robot->motion->position) - half_width(robot, normal) >= level)
        return;
    ss_vec ends[2];
    leading_edge(robot->motion->position, robot->axis, HALF_SIDE, normal, ends);
    press_edge(physics, &physics->wall, (contact){.a = robot, .b = ground, .normal = normal}, ends,
               level, elapsed);
}

/* The block beside a goal: its end wall, its goal side, and the goalpost where they meet. */
static void press_goalpost(const ss_physics *physics, body *robot, body *ground, ss_vec outward,
                           double elapsed)
{
    ss_vec centre = robot->motion->position;
    ss_vec goalpost = {outward.x * (SS_FIELD_X - physics->wall.margin),
                       outward.y * (SS_GOAL_Y - physics->wall.margin)};
    ss_vec to_goalpost = ss_sub(goalpost, centre);
    double width = half_width(robot, ss_xy(1, 0));
    double into_end = width - to_goalpost.x * outward.x;
    double into_side = width - to_goalpost.y * outward.y;
    if (lesser(into_end, into_side) <= 0)
        return;

    /* The side that it came from stops it, which is the one with the least overlap a moment ago.
     * Otherwise a fast keeper would slip past a goalpost that it only just catches. */
    ss_vec moved = ss_scale(robot->motion->velocity, elapsed);
    into_end -= greater(0, moved.x * outward.x);
    into_side -= greater(0, moved.y * outward.y);

    /* A face of the robot can rest on the goalpost only if it looks into the block. */
    ss_vec face = robot->axis;
    for (int i = 0; i < 4; i++, face = ss_left(face)) {
        double face_depth = HALF_SIDE - ss_dot(face, to_goalpost);
        if (face.x * outward.x > 0 && face.y * outward.y > 0 &&
            face_depth - greater(0, ss_dot(moved, face)) < lesser(into_end, into_side)) {
            contact touch = {robot, ground, turned(face), goalpost, face_depth};
            if (face_depth > 0)
                ss_resolve_contact(physics, &physics->wall, &touch, elapsed);
            return;
        }
    }
    ss_vec normal = into_end < into_side ? ss_xy(-outward.x, 0) : ss_xy(0, -outward.y);
    ss_vec along = into_end < into_side ? ss_xy(0, outward.y) : ss_xy(outward.x, 0);
    ss_vec ends[2];
    leading_edge(robot->motion->position, robot->axis, HALF_SIDE, normal, ends);
    if (clip_edge(ends, along, ss_dot(along, goalpost), 1e9))
        press_edge(physics, &physics->wall, (contact){.a = robot, .b = ground, .normal = normal},
                   ends, ss_dot(normal, goalpost), elapsed);
}

void ss_collide_with_walls(const ss_physics *physics, body *robot, body *ground, double elapsed)
{
    ss_vec centre = robot->motion->position;
    ss_vec outward = {sign_of(centre.x), sign_of(centre.y)};
    double reach = HALF_DIAGONAL + physics->wall.margin;
    double x = fabs(centre.x);
    double y = fabs(centre.y);
    double cut = (SS_FIELD_X + SS_FIELD_Y - physics->corner_cut[centre.x > 0]) * HALF_ROOT_2;

    if (y > SS_FIELD_Y - reach)
        press_wall(physics, robot, ground, ss_xy(0, -outward.y), SS_FIELD_Y, elapsed);
    if ((x + y) * HALF_ROOT_2 > cut - reach)
        press_wall(physics, robot, ground, ss_scale(outward, -HALF_ROOT_2), cut, elapsed);
    if (x < SS_FIELD_X - reach)
        return;
    if (y > SS_GOAL_Y + reach) {
        press_wall(physics, robot, ground, ss_xy(-outward.x, 0), SS_FIELD_X, elapsed);
        return;
    }
    if (y > SS_GOAL_Y - reach)
        press_goalpost(physics, robot, ground, outward, elapsed);
    press_wall(physics, robot, ground, ss_xy(-outward.x, 0), SS_FIELD_X + physics->goal_depth,
               elapsed);
}

void ss_collide_robots(const ss_physics *physics, body *a, body *b, double elapsed)
{
    ss_vec offset = ss_sub(a->motion->position, b->motion->position);
    ss_vec of_a;
    ss_vec of_b;
    double along_a = facing(a->axis, turned(offset), &of_a);
    double along_b = facing(b->axis, offset, &of_b);
    double margin = physics->robot.margin;
    if (greater(along_a, along_b) >= HALF_SIDE + half_width(a, b->axis) + margin)
        return;

    /* The face with the least overlap takes the other robot's edge. */
    contact touch = along_b > along_a ? (contact){.a = a, .b = b, .normal = of_b}
                                      : (contact){.a = b, .b = a, .normal = of_a};
    ss_vec centre = touch.b->motion->position;
    ss_vec along = ss_left(touch.normal);
    double middle = ss_dot(along, centre);
    ss_vec ends[2];
    leading_edge(touch.a->motion->position, touch.a->axis, HALF_SIDE, touch.normal, ends);
    if (clip_edge(ends, along, middle - HALF_SIDE, middle + HALF_SIDE))
        press_edge(physics, &physics->robot, touch, ends,
                   ss_dot(touch.normal, centre) + HALF_SIDE + margin, elapsed);
}
