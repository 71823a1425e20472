/**
 * @file
 * The planner that arcshot is made of. ss_play_team drives all five robots, and you can steer it.
 * The other skills drive one robot each, for a team that gives out roles and posts itself.
 *
 * They share one memory, which also holds their plans. Make it when your team is created, and
 * call a skill once a cycle for each robot that it drives. No call allocates or reads a clock.
 */
#ifndef SIMUROSOT_SKILLS_H
#define SIMUROSOT_SKILLS_H

#include "skill_parameters.h"
#include "team.h"

SS_BEGIN_DECLS

/** What the skills remember between cycles. */
typedef struct ss_skills ss_skills;

/** The jobs that ss_assign_roles gives out. */
typedef enum ss_role {
    SS_ROLE_NONE,     /**< The robot is off the field, or may not move. */
    SS_ROLE_KEEPER,   /**< Robot 0, unless you chose another. */
    SS_ROLE_STRIKER,  /**< Plays the ball. */
    SS_ROLE_DEFENDER, /**< Blocks the line of a shot. */
    SS_ROLE_COVER,    /**< Waits behind the ball for what comes loose. */
    SS_ROLE_POACHER   /**< Waits in front of their goal for passes and rebounds. */
} ss_role;

/** What the planner chose last. */
typedef struct ss_plan {
    int robot;    /**< Its field player that is nearest to the ball, or -1. */
    bool judged;  /**< Whether it made rollouts. With an effort of 1, the next two say nothing. */
    double value; /**< In goals: 1 is a goal for us now, and -1 a goal against. */
    ss_ball ball; /**< At the end of the plan. */
    ss_vec directions[SS_TEAM_SIZE]; /**< Where each robot drives; zero for a spin or a stop. */
} ss_plan;

/** What the end of a plan is worth to you, in goals. It is called some 120 times in a cycle. */
typedef double ss_value_term(void *context, const ss_world *end);

/** A memory with arcshot's default numbers, and the setup's network. NULL if memory runs out. */
SS_API ss_skills *ss_skills_new(const ss_setup *setup);

/** Free it, or do nothing with NULL. */
SS_API void ss_skills_free(ss_skills *skills);

/**
 * Change one of the numbers of skill_parameters.h, such as "effort".
 * The value is clamped to its range. False if there is no such name.
 */
SS_API bool ss_skills_set(ss_skills *skills, const char *name, double value);

/** The wheels of all the robots that you have not taken. The others are left as they are. */
SS_API void ss_play_team(ss_skills *skills, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE]);

/** Take a robot out of the planner and the roles, to drive it yourself, or give it back. */
SS_API void ss_take_robot(ss_skills *skills, int robot, bool taken);

/** Make any robot the keeper. The Middle League calls a foul on any keeper but robot 0. */
SS_API void ss_choose_keeper(ss_skills *skills, int robot);

/**
 * Prefer plans that send the ball towards a point, to shoot or to pass. NULL ends that.
 * The preference is strong while no opponent is about to reach the ball, and slight otherwise.
 */
SS_API void ss_aim_at(ss_skills *skills, const ss_vec *point);

/** Add a term of your own to the value of every plan. NULL removes it. */
SS_API void ss_add_to_value(ss_skills *skills, ss_value_term *term, void *context);

/** The plan that the latest wheels came from. */
SS_API ss_plan ss_chosen_plan(const ss_skills *skills);

/** Give each robot a role. A robot keeps its role until another is clearly better placed. */
SS_API void ss_assign_roles(ss_skills *skills, const ss_view *view, ss_role roles[SS_TEAM_SIZE]);

/** The wheels for the keeper. It also clears a ball that stays in the goal area. */
SS_API ss_wheels ss_keep_goal(ss_skills *skills, const ss_view *view);

/** The wheels for a robot that plays the ball. It searches for the best shot, pass or tackle. */
SS_API ss_wheels ss_play_ball(ss_skills *skills, const ss_view *view, int robot);

/** Where the defender, the cover or the poacher should be now. Other roles get the cover's post. */
SS_API ss_pose ss_post_of(ss_skills *skills, const ss_view *view, ss_role role);

/** Drive to a post and stay there, keeping clear of the ball and of other robots. */
SS_API ss_wheels ss_go_to_post(ss_skills *skills, const ss_view *view, int robot, ss_pose post);

/** The same, but near the ball the robot leaves its post when a shot, a block or a push is better.
 */
SS_API ss_wheels ss_support(ss_skills *skills, const ss_view *view, int robot, ss_pose post);

/**
 * Change the commands that would be fouls: crowding an area, charging their keeper, pushing in
 * pairs along a wall, and moving in a shoot-out. Call it last.
 */
SS_API void ss_avoid_fouls(ss_skills *skills, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE]);

/** Improve the default formation for a restart. Call it from your team's place function. */
SS_API void ss_place_robots(const ss_skills *skills, const ss_placement *placement,
                            ss_formation *formation);

/**
 * Move what stands where it may not, as the referee would. So a set piece needs to place only the
 * robots that matter. Gives a bit for each robot that it moved, and bit 5 for the ball.
 */
SS_API unsigned ss_make_legal(const ss_skills *skills, const ss_placement *placement,
                              ss_formation *formation);

SS_END_DECLS

#endif
