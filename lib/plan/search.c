#include "plan/search.h"

#include <simurosot/arc.h>

#include "plan/ideas.h"

#define USUAL_WORK 130.0     /* In a cycle, at an effort of 2. */
#define WORK_PER_EFFORT 0.75 /* The share that each further step of effort adds. */
#define FAST_SHARE 0.5       /* At an effort of 1, which is for long series of matches. */
#define MOST_WORK 900.0      /* This bounds the slowest cycle. */
#define FAR_SHARE 0.4        /* Of the work, while the ball is still far off. */
#define SCORING_RANGE 62.0
#define STAKES_WORK 2.0 /* Times the work for finishing, once a goal is in sight. */
#define FEW_MOVES 0.1   /* Of the new plans; the others are strikes. */
#define MANY_MOVES 0.5
#define DRAWN_AIM 30.0

enum {
    NEAR_CYCLES = 16,
    STRUGGLE_CYCLES = 6
};

void ss_give_duty(ss_skills *skills, int robot, duty job, bool searches)
{
    unsigned planned = (skills->planned & ~(1U << robot)) | (unsigned)searches << robot;
    skills->judged &= planned == skills->planned && job == skills->intents[robot].duty;
    skills->planned = planned;
    skills->intents[robot].duty = job;
    if (!searches)
        skills->intents[robot].plan = (routine){.first.kind = REFLEX};
}

static bool is_before_a_goal(ss_vec ball)
{
    return square(SS_FIELD_X - fabs(ball.x)) + 2 * square(ball.y) < square(SCORING_RANGE);
}

/* Most work goes where it decides most: just before a touch, and in front of the goals. */
static double work_for(const ss_skills *skills, int robot)
{
    const situation *now = &skills->now;
    double work = USUAL_WORK;
    if (now->view.restart_age == 0 || now->unhurried)
        work = MOST_WORK;
    else if (fabs(skills->best.value) > now->tuning.high_stakes)
        work *= STAKES_WORK * now->tuning.finishing;
    else if (is_before_a_goal(meeting_of(now, robot)))
        work *= now->tuning.finishing;
    if (now->arrivals[robot] > NEAR_CYCLES && work < MOST_WORK)
        work *= FAR_SHARE;
    return greater(FAST_SHARE, 1 + WORK_PER_EFFORT * (now->tuning.effort - 2)) *
           lesser(work, MOST_WORK);
}

static routine fresh_plan(const situation *now, int robot, duty job, ss_random *random)
{
    bool struggling =
        now->their_arrival < STRUGGLE_CYCLES || now->their_arrival < now->arrivals[robot];
    double moves_share = job == KEEP_GOAL ? (struggling ? 1 - FEW_MOVES : MANY_MOVES)
                                          : (struggling ? MANY_MOVES : FEW_MOVES);
    return by_chance(random, moves_share) ? ss_fresh_moves(now, robot, random)
                                          : ss_fresh_strike(now, robot, random);
}

static verdict judge(ss_skills *skills, int robot)
{
    verdict found =
        ss_play_through(&skills->now, &skills->others, skills->intents, skills->planned);
    skills->credits[robot] -= found.work;
    return found;
}

/* Takes the plan if it gains more than `margin`. */
static verdict try_plan(ss_skills *skills, int robot, const routine *plan, double margin,
                        bool *taken)
{
    intent *own = &skills->intents[robot];
    routine before = own->plan;
    own->plan = *plan;
    verdict tried = judge(skills, robot);
    *taken = tried.value > skills->best.value + margin;
    if (*taken)
        skills->best = tried;
    else
        own->plan = before;
    return tried;
}

void ss_improve_plan(ss_skills *skills, int robot, double share)
{
    const situation *now = &skills->now;
    ss_random *random = &skills->random;
    const intent *own = &skills->intents[robot];
    double *work = &skills->credits[robot];
    *work = lesser(*work, 0) + share * work_for(skills, robot);
    if (*work <= 0)
        return;
    bool taken;
    if (!skills->judged)
        skills->best = judge(skills, robot);
    skills->judged = true;
    if (own->duty == PLAY_BALL && is_reflex(&own->plan)) {
        routine shot = ss_plain_shot(now, robot);
        try_plan(skills, robot, &shot, 0, &taken);
    } else if (own->duty != PLAY_BALL && !is_reflex(&own->plan)) {
        try_plan(skills, robot, &(routine){.first.kind = REFLEX}, -0.5 * now->tuning.eagerness,
                 &taken);
    }
    do {
        routine plan = own->plan;
        bool fresh = is_reflex(&plan) || !by_chance(random, now->tuning.refining);
        double margin = own->duty != PLAY_BALL && is_reflex(&plan) ? now->tuning.eagerness
                                                                   : fresh * now->tuning.steadiness;
        if (fresh)
            plan = fresh_plan(now, robot, own->duty, random);
        else if (is_striking(&plan))
            ss_vary_strike(&plan.strike, now, random);
        else
            ss_vary_moves(&plan, now, robot, random);
        verdict tried = try_plan(skills, robot, &plan, margin, &taken);
        /* Few strikes are on target by luck, so a near miss gets its aim corrected. */
        if (fresh && is_striking(&plan) && tried.toucher == robot &&
            ss_aim_at_corner(&plan.strike, &tried, random))
            try_plan(skills, robot, &plan, taken ? 0 : margin, &taken);
    } while (*work > 0);
}

static void draw_strike(ss_canvas *canvas, const ss_robot *robot, const ss_strike *plan)
{
    ss_vec aim = ss_along(plan->meeting, plan->direction, DRAWN_AIM);
    ss_vec target;
    ss_draw_point(canvas, plan->meeting, "ball");
    ss_draw_line(canvas, plan->meeting, aim);
    if (ss_arc_target(robot->position, plan->meeting, aim, &target) && ss_on_field(target)) {
        ss_draw_point(canvas, target, "target");
        ss_draw_arc(canvas, robot->position, (ss_pose){plan->meeting, ss_angle(plan->direction)});
    }
}

ss_wheels ss_follow_plan(ss_skills *skills, int robot)
{
    const situation *now = &skills->now;
    intent own = skills->intents[robot];
    if (now->view.canvas && is_striking(&own.plan) && own.plan.strike.cycles > 0)
        draw_strike(now->view.canvas, robot_of(now, robot), &own.plan.strike);
    instant present = {now, &now->view.world.ball, 0, false,
                       now->their_keeper == NOBODY ? NULL : robot_of(now, now->their_keeper)};
    ss_wheels wheels = ss_intent_step(&own, &present, robot, robot_of(now, robot));
    skills->next[robot] = own.plan;
    skills->searched |= skills->planned & 1U << robot;
    return wheels;
}
