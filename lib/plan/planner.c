/* The skills that the planner drives, and the ways to steer it. */
#include <string.h>

#include <simurosot/arc.h>

#include "plan/feint.h"
#include "plan/keeping.h"
#include "plan/memory.h"

#define CLOSING_SECONDS 60 /* In these, a lead is defended and a deficit is chased. */
#define CLOSING_CAUTION 1.5
#define SAFE_LEAD 3 /* Goals. Then the last minute changes nothing. */

#define IMPATIENT_TRUST 0.1
#define IMPATIENT_NOISE 1.0
#define END_WALL_X 100.0

#define BEHIND_CYCLES 4.0 /* What it is worth to come from behind the ball. */
#define AIMERS_ROOM 35.0
#define PASS_SPEED 2.0
#define ON_LINE 0.95 /* A cosine. */
#define DRAWN_AIM 30.0

enum {
    LATEST_SHOT = 28,
    LATEST_CONTEST = 6, /* A shooter may be so much later than their first robot. */
    UNOPPOSED_CYCLES = 12,
    PENALTY_CYCLES = 30,
    PRECISE_WORK = 4 /* For a feint, or an aim that the author gave. */
};

static double caution_for(const situation *now)
{
    const ss_score *score = &now->view.score;
    int lead = score->goals[0] - score->goals[1];
    bool closing = now->view.score_known && score->period >= SS_SECOND_HALF &&
                   score->cycles_left > 0 &&
                   score->cycles_left < CLOSING_SECONDS * now->physics->cycles_per_second;
    if (!closing || lead == 0 || lead >= SAFE_LEAD)
        return now->tuning.caution;
    return now->tuning.caution * (lead > 0 ? CLOSING_CAUTION : 1 / CLOSING_CAUTION);
}

static void follow_the_ball(ss_skills *skills)
{
    const situation *now = ss_survey(skills, &skills->now.view);
    ss_strike *strike = &skills->shot.strike;
    if (strike->cycles > 0)
        strike->meeting = now->forecast.path[strike->cycles];
}

/* Of those that can soon meet the ball in shooting range, the one that is best placed behind it. */
static int choose_shooter(const ss_skills *skills, unsigned robots)
{
    const situation *now = &skills->now;
    int shooter = NOBODY;
    double least = now->their_arrival + LATEST_CONTEST;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_vec meeting = meeting_of(now, i);
        double behind = ss_dot(ss_unit(ss_sub(meeting, robot_of(now, i)->position)),
                               ss_unit(ss_sub(THEIR_GOAL, meeting)));
        double cost = now->arrivals[i] - BEHIND_CYCLES * behind -
                      (i == skills->shot.robot) * (skills->shot.followed ? NEVER : 1);
        bool in_range = skills->wishes.aims || ss_distance(meeting, THEIR_GOAL) < now->tuning.range;
        if (has(robots, i) && in_range && now->arrivals[i] < LATEST_SHOT && cost < least) {
            least = cost;
            shooter = i;
        }
    }
    return shooter;
}

/* An aim that the author gave, or the shot that follows a feint. */
static bool has_purpose(const ss_skills *skills)
{
    return skills->wishes.aims || skills->luring > 0;
}

static strike_work work_for(const ss_skills *skills, int shooter)
{
    const situation *now = &skills->now;
    bool feints = !has_purpose(skills) && may_feint(now, shooter);
    double batches = now->tuning.shot_effort * (now->tuning.effort - 1) *
                     (now->their_arrival > now->arrivals[shooter] + UNOPPOSED_CYCLES ? 2 : 1) *
                     (has_purpose(skills) || feints ? PRECISE_WORK : 1);
    return (strike_work){(int)greater(1, batches), feints};
}

/* What a strike must be worth to be followed. */
static double bar_for_a_strike(const ss_skills *skills)
{
    if (skills->wishes.aims)
        return -HUGE_VAL;
    /* After a feint there is no second chance, so a goal in sight beats a hoped-for one. */
    return (skills->luring > 0 ? 0 : greater(0, skills->latest.value)) +
           skills->now.tuning.shot_margin * (skills->shot.followed ? 0.5 : 1);
}

/* The networks have practised the long run-up, and from there a strike scores less often. */
static bool is_practised_kick(const ss_skills *skills, int shooter)
{
    const situation *now = &skills->now;
    const ss_view *view = &now->view;
    bool penalty = view->restart.kind == SS_PENALTY && view->restart.ours &&
                   view->restart_age < PENALTY_CYCLES && !their_keeper_roams(skills);
    return (now->state.kick > 0 || penalty) && !has_purpose(skills) && !skills->shot.followed &&
           !may_feint(now, shooter);
}

static void look_for_a_shot(ss_skills *skills, const play_state *seen, unsigned robots)
{
    const situation *now = &skills->now;
    decision *made = &skills->latest;
    follow_the_ball(skills);
    int shooter = choose_shooter(skills, robots);
    if (shooter != skills->shot.robot || shooter == NOBODY)
        skills->shot = (strike_plan){shooter};
    if (shooter == NOBODY || is_practised_kick(skills, shooter))
        return;
    rollouts asked = {skills->network, seen, now->physics, &skills->wishes};
    for (int lane = 0; lane < LANES; lane++)
        memcpy(asked.orders[lane], made->orders, sizeof made->orders);
    /* Second thoughts in the middle of a feint's touch would only spoil it. */
    if (!skills->shot.followed || !skills->shot.feints || skills->shot.strike.cycles > 0)
        ss_improve_strike(&skills->shot, now, &asked, work_for(skills, shooter), &skills->random,
                          &skills->counts);
    skills->shot.followed = skills->shot.value > bar_for_a_strike(skills);
    if (skills->shot.followed)
        *made = (decision){.leader = shooter,
                           .judged = true,
                           .value = skills->shot.value,
                           .ball = skills->shot.ball};
    memcpy(made->orders, asked.orders[0], sizeof made->orders);
    if (skills->luring > 0 && !skills->shot.followed)
        made->orders[shooter] = (order){{0, 0}};
}

/* The policy knows nothing of an aim, so the others would play the ball their own way. */
static void make_room_for_the_aim(ss_skills *skills, unsigned robots)
{
    const situation *now = &skills->now;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (has(robots, i) && ss_distance(robot_of(now, i)->position, now->ball) < AIMERS_ROOM)
            skills->latest.orders[i] = (order){{0, 0}};
}

/* A second touch could only spoil it. */
static bool is_on_its_way(const ss_skills *skills)
{
    ss_vec velocity = skills->now.view.world.ball.velocity;
    ss_vec line = ss_unit(ss_sub(skills->wishes.aim, skills->now.ball));
    return skills->wishes.aims &&
           ss_dot(velocity, line) > greater(PASS_SPEED, ON_LINE * ss_length(velocity));
}

static ss_wheels strike_on(ss_skills *skills)
{
    const situation *now = &skills->now;
    follow_the_ball(skills);
    ss_strike strike = skills->shot.strike;
    const ss_robot *robot = robot_of(now, skills->shot.robot);
    ss_vec aim = ss_along(strike.meeting, strike.direction, DRAWN_AIM);
    ss_vec target;
    if (now->view.canvas && strike.cycles > 0) {
        ss_draw_point(now->view.canvas, strike.meeting, "ball");
        if (ss_arc_target(robot->position, strike.meeting, aim, &target) && ss_on_field(target)) {
            ss_draw_point(now->view.canvas, target, "target");
            ss_draw_arc(now->view.canvas, robot->position,
                        (ss_pose){strike.meeting, ss_angle(strike.direction)});
        }
    }
    ss_wheels wheels = ss_strike_step(now->physics, robot, &strike);
    skills->shot.strike.direction = strike.direction;
    return wheels;
}

/* Field players that somebody else drives are left out, so that no robot waits for them. */
static void decide_for(ss_skills *skills, unsigned robots, int keeper)
{
    const situation *now = &skills->now;
    const skill_parameters *tuning = &now->tuning;
    play_state seen = now->state;
    seen.keepers[0] = keeper;
    seen.playing &= robots | ~ALL_OURS | (keeper == NOBODY ? 0 : 1U << keeper);
    skills->wishes.caution = caution_for(now);
    skills->wishes.charge_cost = tuning->charge_cost;
    skills->wishes.wariness = tuning->wariness;
    search_settings settings = {(int)tuning->effort - 1, (int)tuning->horizon, (int)tuning->answers,
                                tuning->trust};
    /* The value is content to hold a ball that goes nowhere, and the same actions fail again. */
    double impatience = ss_clamp(skills->ball_headway.cycles / tuning->stall_cycles - 1, 0, 1);
    /* The search can also wait for ever at a place that the value happens to like. */
    double restlessness = ss_clamp(skills->ball_rest / tuning->stall_cycles - 1, 0, 1);
    /* Along their end wall, a short rollout does not see that a push will wedge the ball. */
    bool at_end_wall = now->ball.x > END_WALL_X && fabs(now->ball.y) > SS_GOAL_Y;
    settings.trust += IMPATIENT_TRUST * greater(restlessness, at_end_wall);
    settings.logit_noise = IMPATIENT_NOISE * impatience;
    if (settings.batches == 0 && (skills->wishes.aims || skills->wishes.term))
        settings.batches = 1;
    skills->latest = ss_search(skills->network, &seen, now->physics, robots, &settings,
                               &skills->wishes, &skills->random, &skills->counts);
    bool may_strike = !at_end_wall || skills->shot.followed || skills->wishes.aims;
    unsigned field_players = robots & ~(keeper == NOBODY ? 0 : 1U << keeper);
    bool passing = is_on_its_way(skills);
    if (passing && skills->shot.strike.cycles > 0)
        skills->shot = (strike_plan){NOBODY};
    if (settings.batches > 0 && tuning->shot_effort > 0 && may_strike && !passing)
        look_for_a_shot(skills, &seen, field_players);
    if (passing || (skills->wishes.aims && skills->shot.followed))
        make_room_for_the_aim(skills, field_players);
    skills->decided = robots;
    skills->age = 0;
}

/* One decision serves all the robots that were asked for in the last cycle. */
static ss_wheels planned_wheels(ss_skills *skills, int robot, bool keeps_goal)
{
    const situation *now = &skills->now;
    if (!is_ours(robot) || !plays(now, robot))
        return (ss_wheels){0, 0};
    if (has(skills->asked, robot))
        return skills->wheels[robot];
    if (robot == now->keeper && skills->keeper_is_out == keeps_goal) {
        skills->keeper_is_out = !keeps_goal;
        skills->decided = 0;
    }
    if (!has(skills->decided, robot))
        decide_for(skills, skills->asked_before | skills->asked | 1U << robot,
                   skills->keeper_is_out ? NOBODY : now->keeper);
    skills->asked |= 1U << robot;
    if (skills->shot.followed && robot == skills->shot.robot)
        skills->wheels[robot] = strike_on(skills);
    else if (!keeps_goal || robot != now->keeper || !ss_make_a_save(now, &skills->wheels[robot]))
        skills->wheels[robot] =
            ss_obey(now->physics, robot_of(now, robot), &skills->latest.orders[robot]);
    if (robot == skills->latest.leader && skills->latest.judged)
        ss_draw_line(now->view.canvas, now->ball, skills->latest.ball.position);
    return skills->wheels[robot];
}

void ss_play_team(ss_skills *skills, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    const situation *now = ss_look_at(skills, view);
    unsigned robots = now->state.playing & ALL_OURS & ~skills->taken;
    if (robots != skills->decided)
        skills->decided = 0;
    skills->asked_before = robots;
    skills->keeper_is_out = is_alone_up_the_field(skills, robots);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (!has(skills->taken, i))
            wheels[i] = planned_wheels(skills, i, !skills->keeper_is_out);
}

ss_wheels ss_play_ball(ss_skills *skills, const ss_view *view, int robot)
{
    ss_look_at(skills, view);
    return planned_wheels(skills, robot, false);
}

ss_wheels ss_keep_goal(ss_skills *skills, const ss_view *view)
{
    return planned_wheels(skills, ss_look_at(skills, view)->keeper, true);
}

void ss_take_robot(ss_skills *skills, int robot, bool taken)
{
    if (is_ours(robot))
        skills->taken = (skills->taken & ~(1U << robot)) | (unsigned)taken << robot;
}

void ss_choose_keeper(ss_skills *skills, int robot)
{
    if (!is_ours(robot) || robot == skills->now.keeper)
        return;
    skills->now.keeper = robot;
    skills->decided = 0;
}

void ss_aim_at(ss_skills *skills, const ss_vec *point)
{
    skills->wishes.aims = point && ss_on_field(*point);
    if (skills->wishes.aims)
        skills->wishes.aim = *point;
}

void ss_add_to_value(ss_skills *skills, ss_value_term *term, void *context)
{
    skills->wishes.term = term;
    skills->wishes.context = context;
}

ss_plan ss_chosen_plan(const ss_skills *skills)
{
    const decision *made = &skills->latest;
    ss_plan plan = {skills->decided ? made->leader : NOBODY, made->judged, made->value, made->ball};
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        plan.directions[i] = has(skills->decided, i) ? made->orders[i].direction : ss_xy(0, 0);
    return plan;
}
