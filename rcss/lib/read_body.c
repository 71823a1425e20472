#include "parser.h"

static int count_of(const node *list, const char *name)
{
    return rcss_whole(rcss_field(list, name), 1, 0);
}

bool rcss_read_body(rcss_parser *parser, const node *root)
{
    const node *view = rcss_field(root, "view_mode"), *stamina = rcss_field(root, "stamina");
    const node *speed = rcss_field(root, "speed"), *tackle = rcss_field(root, "tackle");
    const node *collision = rcss_field(root, "collision"), *foul = rcss_field(root, "foul");
    parser->body = (rcss_body){
        .view_width = rcss_has_word(view, "narrow", 1) ? RCSS_NARROW
                      : rcss_has_word(view, "wide", 1) ? RCSS_WIDE
                                                       : RCSS_NORMAL,
        .low_quality = rcss_has_word(view, "low", 1),
        .stamina = rcss_real(stamina, 1),
        .effort = rcss_real(stamina, 2),
        .capacity = rcss_real(stamina, 3),
        .speed = rcss_real(speed, 1),
        .speed_direction = rcss_real(speed, 2),
        .head_angle = rcss_real(rcss_field(root, "head_angle"), 1),
        .kicks = count_of(root, "kick"),
        .dashes = count_of(root, "dash"),
        .turns = count_of(root, "turn"),
        .says = count_of(root, "say"),
        .neck_turns = count_of(root, "turn_neck"),
        .catches = count_of(root, "catch"),
        .moves = count_of(root, "move"),
        .view_changes = count_of(root, "change_view"),
        .tackles = count_of(tackle, "count"),
        .tackle_cycles = count_of(tackle, "expires"),
        .foul_cycles = count_of(foul, "charged"),
        .hit_ball = rcss_field(collision, "ball"),
        .hit_player = rcss_field(collision, "player"),
        .hit_post = rcss_field(collision, "post"),
        .yellow_card = rcss_has_word(rcss_field(foul, "card"), "yellow", 1),
        .red_card = rcss_has_word(rcss_field(foul, "card"), "red", 1),
    };
    parser->message.body = &parser->body;
    return true;
}
