#include "parser.h"

static ss_vec vector_at(const node *entry, int index)
{
    return ss_xy(rcss_real(entry, index), rcss_real(entry, index + 1));
}

/* (p l 3 [g] [TYPE]) from version 8, and l_3 before. */
static bool read_identity(const rcss_parser *parser, const node *entry, rcss_full_player *player)
{
    const node *label = rcss_item(entry, 0);
    const char *word = rcss_word(entry, 0);
    *player = (rcss_full_player){.type = -1};
    if (strcmp(rcss_word(label, 0), "p") == 0) {
        player->side = rcss_side_named(rcss_word(label, 1));
        player->number = rcss_whole(label, 2, 0);
        player->goalie = rcss_has_word(label, "g", 3);
        player->type = rcss_whole(label, 3 + player->goalie, -1);
    } else if (*word && word[1] == '_') {
        player->side = rcss_side_named((char[]){*word, '\0'});
        player->number = (int)ss_clamp(rcss_number_in(parser, word + 2), 0, 1e9);
    }
    return player->side && player->number;
}

bool rcss_read_fullstate(rcss_parser *parser, const node *root)
{
    rcss_fullstate *full = &parser->fullstate;
    *full = (rcss_fullstate){.mode_name = rcss_word(rcss_field(root, "pmode"), 1),
                             .players = parser->player_list};
    full->mode = rcss_mode_named(full->mode_name, &full->mode_side);
    const node *ball = rcss_field(root, "ball");
    for (const node *entry = rcss_item(root, 2); entry; entry = entry->next) {
        rcss_full_player player;
        if (strcmp(rcss_word(rcss_item(entry, 0), 0), "b") == 0)
            ball = entry;
        if (!read_identity(parser, entry, &player))
            continue;
        if (full->count == MOST_PLAYERS)
            return REFUSE(parser, "the fullstate message has more than %d players", MOST_PLAYERS);
        const node *named = rcss_field(entry, "stamina"), *list = named ? named : entry;
        int first = named ? 1 : 7;
        player.position = vector_at(entry, 1);
        player.velocity = vector_at(entry, 3);
        player.body_direction = rcss_real(entry, 5);
        player.head_angle = rcss_real(entry, 6);
        player.stamina = rcss_real(list, first);
        player.effort = rcss_real(list, first + 1);
        player.recovery = rcss_real(list, first + 2);
        player.capacity = rcss_real(list, first + 3);
        parser->players[full->count] = player;
        parser->player_list[full->count] = &parser->players[full->count];
        full->count++;
    }
    full->ball_position = vector_at(ball, 1);
    full->ball_velocity = vector_at(ball, 3);
    parser->message.fullstate = full;
    return true;
}
