/* The skills that the planner drives, and the ways to steer it. */
#include <simurosot/draw.h>

#include "plan/keeping.h"
#include "plan/memory.h"

enum {
    CLEAR_LEAD = 6 /* Cycles. */
};

static bool is_unopposed(const situation *now, unsigned robots)
{
    bool first = false;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        first |= has(robots, i) && now->arrivals[i] + CLEAR_LEAD < now->their_arrival;
    return first && !in_our_penalty_area(now->ball, 2 * SS_ROBOT_SIDE);
}

/* Field players that somebody else drives are left out, so that no robot waits for them. */
static void decide_for(ss_skills *skills, unsigned robots, int keeper)
{
    const situation *now = &skills->now;
    const skill_parameters *tuning = &now->tuning;
    play_state seen = now->state;
    seen.keepers[0] = keeper;
    seen.playing &= robots | ~ALL_OURS | (keeper == NOBODY ? 0 : 1U << keeper);
    skills->wishes.caution = tuning->caution;
    skills->wishes.charge_cost = tuning->charge_cost;
    skills->wishes.wariness = tuning->wariness;
    skills->wishes.unopposed =
        skills->wishes.aims && is_unopposed(ss_survey(skills, &now->view), robots);
    search_settings settings = {(int)tuning->effort - 1, (int)tuning->horizon, (int)tuning->answers,
                                tuning->trust};
    /* The policy has practised shoot-out kicks and pushes at our goalpost in the exact physics. The
     * search would only spoil them. */
    if (now->state.kick > 0 || (now->ball.x < 0 && is_beside_a_goal(now->ball)))
        settings.batches = 0;
    if (settings.batches == 0 && skills->wishes.term)
        settings.batches = 1;
    skills->latest = ss_search(skills->network, &seen, now->physics, robots, &settings,
                               &skills->wishes, &skills->guessed, &skills->counts);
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
    bool saves = keeps_goal && robot == now->keeper && !now->state.kick &&
                 ss_make_a_save(now, &skills->wheels[robot]);
    if (!saves)
        skills->wheels[robot] =
            ss_obey(now->physics, robot_of(now, robot), &skills->latest.orders[robot]);
    ss_draw_role(now->view.canvas, robot,
                 ss_action_word(saves ? ACTION_GUARD : skills->latest.actions[robot]));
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
