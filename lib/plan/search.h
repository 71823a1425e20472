/* Improving one robot's plan, given the plans of the others. A plan is kept from cycle to cycle
 * and improved a little in each. Work is counted in steps of the physics, so no clock has a say. */
#ifndef SS_PLAN_SEARCH_H
#define SS_PLAN_SEARCH_H

#include "plan/memory.h"

/* Says what a robot is for in this cycle, and whether it takes part in the search. */
void ss_give_duty(ss_skills *skills, int robot, duty job, bool searches);

/* `share` is the robot's part of the work that a cycle may do. */
void ss_improve_plan(ss_skills *skills, int robot, double share);

/* This cycle's wheels from the robot's plan. */
ss_wheels ss_follow_plan(ss_skills *skills, int robot);

#endif
