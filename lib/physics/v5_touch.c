/* Where Simuro5v5's robots, ball and walls touch. */
#include "physics/ball.h"
#include "physics/v5.h"

/* The wall beside a goal is a square block. Only its corner at the goalpost can be reached. */
#define BLOCK_HALF_SIDE 50.0
#define BALL_REACH (V5_HALF_DIAGONAL + V5_BALL_RADIUS + V5_TOUCH)

typedef struct box {
    int body;
    ss_vec centre, axis;
    double half_side;
} box;

static inline box robot_box(const v5_context *now, int robot)
{
    return (box){robot, now->bodies[robot]->position, now->axes[robot], V5_HALF_SIDE};
}

static inline box block_beside_goal(ss_vec outward)
{
    return (box){
        V5_WALL,
        {outward.x * (SS_FIELD_X + BLOCK_HALF_SIDE), outward.y * (SS_GOAL_Y + BLOCK_HALF_SIDE)},
        {1, 0},
        BLOCK_HALF_SIDE};
}

static inline void add_patch(v5_context *now, int a, int b, ss_vec normal, const ss_vec *points,
                             const double *gaps, int count)
{
    if (now->patch_count == V5_MOST_PATCHES)
        return;
    v5_patch *patch = &now->patches[now->patch_count++];
    patch->a = a;
    patch->b = b;
    patch->normal = normal;
    patch->count = count;
    for (int i = 0; i < count; i++)
        patch->points[i] =
            (v5_point){ss_cross(ss_sub(points[i], now->bodies[a]->position), normal),
                       ss_cross(ss_sub(points[i], now->bodies[b]->position), normal), gaps[i]};
}

/* The part of an edge of `a` that touches the face of `b` whose points have normal . p = level. */
static inline void press_edge(v5_context *now, int a, int b, ss_vec normal, double level,
                              ss_vec ends[2])
{
    double gaps[2] = {ss_dot(normal, ends[0]) - level, ss_dot(normal, ends[1]) - level};
    if (gaps[0] >= V5_TOUCH)
        return;
    if (gaps[1] > V5_TOUCH) {
        ends[1] =
            ss_along(ends[0], ss_sub(ends[1], ends[0]), (V5_TOUCH - gaps[0]) / (gaps[1] - gaps[0]));
        gaps[1] = V5_TOUCH;
    }
    add_patch(now, a, b, normal, ends, gaps, 2);
}

static inline void touch_boxes(v5_context *now, box a, box b)
{
    ss_vec offset = ss_sub(a.centre, b.centre);
    ss_vec of_a;
    ss_vec of_b;
    double gap_a =
        facing(a.axis, turned(offset), &of_a) - a.half_side - b.half_side * span(b.axis, a.axis);
    double gap_b = facing(b.axis, offset, &of_b) - b.half_side - a.half_side * span(b.axis, a.axis);
    if (greater(gap_a, gap_b) >= V5_TOUCH)
        return;

    /* The face with the least overlap takes the other box's edge. */
    const box *face = gap_b > gap_a ? &b : &a;
    const box *edge = gap_b > gap_a ? &a : &b;
    ss_vec normal = gap_b > gap_a ? of_b : of_a;
    ss_vec along = ss_left(normal);
    double middle = ss_dot(along, face->centre);
    ss_vec ends[2];
    leading_edge(edge->centre, edge->axis, edge->half_side, normal, ends);
    if (clip_edge(ends, along, middle - face->half_side, middle + face->half_side))
        press_edge(now, edge->body, face->body, normal,
                   ss_dot(normal, face->centre) + face->half_side, ends);
}

static inline void touch_ball_box(v5_context *now, box other)
{
    ss_vec centre = now->bodies[V5_BALL]->position;
    ss_vec normal;
    double gap =
        distance_to_square(ss_sub(centre, other.centre), other.axis, other.half_side, &normal) -
        V5_BALL_RADIUS;
    if (gap < V5_TOUCH)
        add_patch(now, V5_BALL, other.body, normal, &centre, &gap, 1);
}

/* An endless wall at `distance` from the centre spot. */
static inline void touch_wall(v5_context *now, int body, ss_vec normal, double distance)
{
    ss_vec centre = now->bodies[body]->position;
    double gap = ss_dot(normal, centre) + distance -
                 (body == V5_BALL ? V5_BALL_RADIUS : V5_HALF_SIDE * span(now->axes[body], normal));
    if (gap >= V5_TOUCH)
        return;
    if (body == V5_BALL) {
        add_patch(now, V5_BALL, V5_WALL, normal, &centre, &gap, 1);
        return;
    }
    ss_vec ends[2];
    leading_edge(centre, now->axes[body], V5_HALF_SIDE, normal, ends);
    press_edge(now, body, V5_WALL, normal, -distance, ends);
}

static inline void touch_walls(v5_context *now, int body, double reach)
{
    ss_vec centre = now->bodies[body]->position;
    ss_vec outward = {sign_of(centre.x), sign_of(centre.y)};
    double x = fabs(centre.x);
    double y = fabs(centre.y);
    double cut = (SS_FIELD_X + SS_FIELD_Y - now->physics->corner_cut[centre.x > 0]) * HALF_ROOT_2;

    if (y > SS_FIELD_Y - reach)
        touch_wall(now, body, ss_xy(0, -outward.y), SS_FIELD_Y);
    if ((x + y) * HALF_ROOT_2 > cut - reach)
        touch_wall(now, body, ss_scale(outward, -HALF_ROOT_2), cut);
    if (x < SS_FIELD_X - reach)
        return;
    if (y > SS_GOAL_Y - reach && body == V5_BALL)
        touch_ball_box(now, block_beside_goal(outward));
    else if (y > SS_GOAL_Y - reach)
        touch_boxes(now, robot_box(now, body), block_beside_goal(outward));
    touch_wall(now, body, ss_xy(-outward.x, 0), SS_FIELD_X + now->physics->goal_depth);
}

void ss_v5_find_patches(v5_context *now)
{
    ss_vec ball = now->bodies[V5_BALL]->position;
    now->patch_count = 0;
    for (int i = 0; i < now->pair_count; i++) {
        box a = robot_box(now, now->pairs[i][0]), b = robot_box(now, now->pairs[i][1]);
        if (squared_distance(a.centre, b.centre) < square(V5_ROBOTS_REACH))
            touch_boxes(now, a, b);
    }
    for (unsigned rest = now->present; rest;) {
        box robot = robot_box(now, take_lowest(&rest));
        if (squared_distance(robot.centre, ball) < square(BALL_REACH))
            touch_ball_box(now, robot);
    }
    for (unsigned rest = now->present | 1U << V5_BALL; rest;) {
        int i = take_lowest(&rest);
        double reach = (i == V5_BALL ? V5_BALL_RADIUS : V5_HALF_DIAGONAL) + V5_TOUCH;
        if (!clear_of_walls(now->bodies[i]->position, reach))
            touch_walls(now, i, reach);
    }
}
