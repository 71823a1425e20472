#include "parser.h"

/* Version 7 sends bare values in these orders. Its half is in cycles, where later ones have
 * half_time in seconds. The places without a name are always -1. */
/* clang-format off */
static const char *const server_names[] = {
    "goal_width", "inertia_moment", "player_size", "player_decay", "player_rand", "player_weight",
    "player_speed_max", "player_accel_max", "stamina_max", "stamina_inc_max", "recover_init",
    "recover_dec_thr", "recover_min", "recover_dec", "effort_init", "effort_dec_thr", "effort_min",
    "effort_dec", "effort_inc_thr", "effort_inc", "kick_rand", "team_actuator_noise",
    "prand_factor_l", "prand_factor_r", "kick_rand_factor_l", "kick_rand_factor_r", "ball_size",
    "ball_decay", "ball_rand", "ball_weight", "ball_speed_max", "ball_accel_max", "dash_power_rate",
    "kick_power_rate", "kickable_margin", "control_radius", "control_radius_width", "maxpower",
    "minpower", "maxmoment", "minmoment", "maxneckmoment", "minneckmoment", "maxneckang",
    "minneckang", "visible_angle", "visible_distance", "wind_dir", "wind_force", "wind_ang",
    "wind_rand", "kickable_area", "catchable_area_l", "catchable_area_w", "catch_probability",
    "goalie_max_moves", "ckick_margin", "offside_active_area_size", "wind_none", "wind_random",
    "say_coach_cnt_max", "say_coach_msg_size", "clang_win_size", "clang_define_win",
    "clang_meta_win", "clang_advice_win", "clang_info_win", "clang_mess_delay",
    "clang_mess_per_cycle", "half_time_cycles", "simulator_step", "send_step", "recv_step",
    "sense_body_step", "lcm_step", "say_msg_size", "hear_max", "hear_inc", "hear_decay",
    "catch_ban_cycle", "slow_down_factor", "use_offside", "forbid_kick_off_offside",
    "offside_kick_margin", "audio_cut_dist", "quantize_step", "quantize_step_l", NULL, NULL, NULL,
    NULL, NULL, NULL, NULL, "coach", "coach_w_referee", "old_coach_hear", "send_vi_step",
    "start_goal_l", "start_goal_r", "fullstate_l", "fullstate_r", "drop_ball_time",
};
static const char *const player_names[] = {
    "player_types", "subs_max", "pt_max", "player_speed_max_delta_min",
    "player_speed_max_delta_max", "stamina_inc_max_delta_factor", "player_decay_delta_min",
    "player_decay_delta_max", "inertia_moment_delta_factor", "dash_power_rate_delta_min",
    "dash_power_rate_delta_max", "player_size_delta_factor", "kickable_margin_delta_min",
    "kickable_margin_delta_max", "kick_rand_delta_factor", "extra_stamina_delta_min",
    "extra_stamina_delta_max", "effort_max_delta_factor", "effort_min_delta_factor",
};
static const char *const type_names[] = {
    "id", "player_speed_max", "stamina_inc_max", "player_decay", "inertia_moment",
    "dash_power_rate", "player_size", "kickable_margin", "kick_rand", "extra_stamina", "effort_max",
    "effort_min",
};
/* clang-format on */

static const char *name_at(rcss_message_kind kind, int place)
{
    if (kind == RCSS_MSG_SERVER_PARAM)
        return place < LENGTH_OF(server_names) ? server_names[place] : NULL;
    if (kind == RCSS_MSG_PLAYER_PARAM)
        return place < LENGTH_OF(player_names) ? player_names[place] : NULL;
    return place < LENGTH_OF(type_names) ? type_names[place] : NULL;
}

bool rcss_read_settings(rcss_parser *parser, const node *root)
{
    int count = 0, place = 0;
    for (const node *entry = rcss_item(root, 1); entry; entry = entry->next, place++) {
        const char *name = entry->text ? name_at(parser->message.kind, place) : rcss_word(entry, 0);
        const node *value = entry->text ? entry : rcss_item(entry, 1);
        if (!name || !*name || !value || !value->text)
            continue;
        if (count == MOST_SETTINGS)
            return REFUSE(parser, "the %s message has more than %d settings", rcss_word(root, 0),
                          MOST_SETTINGS);
        parser->setting_store[count] = (rcss_setting){name, value->text, value->number};
        parser->setting_list[count] = &parser->setting_store[count];
        count++;
    }
    parser->settings = (rcss_settings){count, parser->setting_list};
    parser->message.settings = &parser->settings;
    return true;
}
