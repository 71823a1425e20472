#define THIS_KERNEL ss_base_observer
#include "network/observe_body.h"

#define PLACE_OF(robot)                                                                            \
    robot "_from_ball_x " robot "_from_ball_y " robot "_along_way " robot "_across_way "
#define MOTION_OF(robot) robot "_near " robot "_vx " robot "_vy "
#define AXIS_OF(robot) robot "_double_axis_x " robot "_double_axis_y "

/* clang-format off */
const char ss_input_names[] =
    "ball_x ball_y ball_vx ball_vy ball_slip_x ball_slip_y ball_at_side_wall ball_at_end_wall "
    "ball_past_post ball_near_their_goal ball_near_our_goal our_crossing_y their_crossing_y "
    "rules_v5 kick kick_haste delay "
    "x y vx vy axis_x axis_y double_axis_x double_axis_y turn_rate speed at_side_wall at_end_wall "
    "is_keeper in_our_goal_area in_our_penalty_area in_their_goal_area "
    "to_ball_x to_ball_y ball_near ball_distance ball_ahead ball_aside ball_soon_ahead "
    "ball_soon_aside closing_ahead closing_aside way_x way_y axis_along_way axis_across_way "
    "velocity_along_way velocity_across_way ball_velocity_along_way ball_velocity_across_way "
    "shot_along_way shot_across_way shot_ahead shot_aside our_goal_along_way our_goal_across_way "
    "meeting_dx meeting_dy meeting_time lead_on_opponent lead_on_mate is_nearest "
    "is_among_two_nearest lead_on_keeper keeper_y keeper_off_shot keeper_near "
    PLACE_OF("mate1") MOTION_OF("mate1") PLACE_OF("mate2") PLACE_OF("mate3")
    PLACE_OF("mate4") MOTION_OF("mate4") "mates_in_our_penalty_area mate_in_their_goal_area "
    PLACE_OF("opponent1") MOTION_OF("opponent1") "opponent1_still " AXIS_OF("opponent1")
    PLACE_OF("opponent2") MOTION_OF("opponent2") "opponent2_still "
    PLACE_OF("opponent3") PLACE_OF("opponent4")
    PLACE_OF("opponent5") MOTION_OF("opponent5") "opponent5_still " AXIS_OF("opponent5")
    MOTION_OF("mate2") MOTION_OF("opponent3") MOTION_OF("opponent4") AXIS_OF("mate1")
    "opponent1_ahead opponent1_aside opponent1_turn_rate "
    "opponent5_ahead opponent5_aside opponent5_turn_rate "
    "near_shot_room far_shot_room ball_path_room pass_room pass_along_way pass_across_way "
    "ball_from_post_x ball_from_post_y keeper_off_crossing "
    "stall territory ball_in_their_penalty_area in_their_penalty_area "
    "mates_in_their_penalty_area mate_in_our_goal_area ";
/* clang-format on */

const observer *ss_observer(void)
{
#ifdef HAS_AVX2
    if (ss_best_isa() >= AVX2_ISA)
        return &ss_avx2_observer;
#endif
    return &ss_base_observer;
}

void ss_put_state(wide_states *to, int lane, const play_state *from)
{
    ss_put_world(&to->worlds, lane, &from->world, from->playing);
    for (int robot = 0; robot < SS_ROBOTS; robot++) {
        bool plays = has(from->playing, robot);
        bool keeps = plays && (robot >= SS_TEAM_SIZE ? from->kick >= 0 : from->kick <= 0) &&
                     (from->kick || robot == from->keepers[robot / SS_TEAM_SIZE]);
        robot_traits *is = &to->traits[robot];
        lanes_of(&is->playing)[lane] = plays;
        lanes_of(&is->keeper)[lane] = keeps;
        lanes_of(&is->liveliness)[lane] = (float)from->liveliness[robot];
        lanes_of(&is->number)[lane] = (float)(plays ? robot : NOBODY);
    }
    lanes_of(&to->game.v5)[lane] = from->rules == SS_RULES_V5 ? 1.0F : 0.0F;
    lanes_of(&to->game.kick)[lane] = (float)from->kick;
    lanes_of(&to->game.kick_cycles)[lane] = (float)from->kick_cycles;
    lanes_of(&to->game.delay)[lane] = (float)from->delay;
    lanes_of(&to->game.territory)[lane] = (float)from->territory;
    lanes_of(&to->game.stall)[lane] = (float)from->stall;
    lanes_of(&to->game.stalled_at.x)[lane] = (float)from->stalled_at.x;
    lanes_of(&to->game.stalled_at.y)[lane] = (float)from->stalled_at.y;
}

void ss_spread_state(wide_states *to, const play_state *from)
{
    ss_put_state(to, 0, from);
    for (wide *member = (wide *)to; member < (wide *)(to + 1); member++)
        *member = splat(*lanes_of(member));
}
