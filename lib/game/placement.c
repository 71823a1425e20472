#include "game/placement.h"

#include "core/rule_book.h"

static bool within_walls(ss_vec point)
{
    double x = fabs(point.x);
    double y = fabs(point.y);
    return y <= SS_FIELD_Y && (x <= SS_FIELD_X || (x <= SS_FIELD_X + 15 && y <= SS_GOAL_Y));
}

correction ss_correct_formation(ss_rules rules, const ss_placement *placement, placing_facts known,
                                ss_random *random, ss_formation *formation)
{
    ss_formation usual = ss_default_formation(&placement->restart);
    bool whole_bodies = ss_rule_book(rules)->tests_whole_bodies;
    unsigned outside = 0;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_pose *pose = &formation->robots[i];
        if (!(whole_bodies ? ss_on_field(pose->position) : within_walls(pose->position))) {
            pose->position = usual.robots[i].position;
            outside |= 1U << i;
        }
        pose->heading = ss_wrap(pose->heading);
    }
    if (placement->restart.kind != SS_GOAL_KICK || !placement->restart.ours)
        formation->ball = placement->restart.ball;

    correction result = whole_bodies ? ss_correct_v5(placement, known, formation)
                                     : ss_correct_middle(placement, random, formation);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (outside >> i & 1)
            note_fault(&result, i, OFF_THE_FIELD);
    return result;
}
