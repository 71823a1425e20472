#include "abi/retired.h"

#include <string.h>

bool ss_is_retired_option(const char *name)
{
    static const char retired[] =
        " block_depth bump charge_blur contest cover_blur cover_gap danger daring doubt eagerness"
        " end_gap feint finishing flick_risk foul_cost haste help_within helping high_stakes hurry"
        " keeper_blur keeper_room keeper_shadow lane lookahead loyalty lunge mark_range pass"
        " pass_run passing patience poach_gap poach_x poach_y possession post_charge predictor"
        " press pressure ramp_tilt range refining scrum_depth scrum_reach settle steadiness"
        " stray_cost territory their_delay their_speed threat wedge wedge_lead wedge_room"
        " wrong_side ";
    size_t length = strlen(name);
    for (const char *at = retired; length > 0 && (at = strstr(at + 1, name));)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}
