#include "parser.h"

#include <stdlib.h>

rcss_parser *rcss_parser_new(void)
{
    rcss_parser *parser = calloc(1, sizeof *parser);
    if (parser)
        parser->plain_numbers = newlocale(LC_NUMERIC_MASK, "C", (locale_t)0);
    if (parser && parser->plain_numbers)
        return parser;
    free(parser);
    return NULL;
}

void rcss_parser_free(rcss_parser *parser)
{
    if (parser)
        freelocale(parser->plain_numbers);
    free(parser);
}

static bool read_welcome(rcss_parser *parser, const node *root)
{
    bool numbered = parser->message.kind == RCSS_MSG_INIT;
    rcss_welcome *welcome = &parser->welcome;
    *welcome = (rcss_welcome){.side = rcss_side_named(rcss_word(root, 1)),
                              .number = numbered ? rcss_whole(root, 2, 0) : 0,
                              .mode_name = rcss_word(root, 2 + numbered)};
    welcome->mode = rcss_mode_named(welcome->mode_name, &welcome->mode_side);
    parser->message.welcome = welcome;
    if (welcome->side && *welcome->mode_name && (welcome->number || !numbered))
        return true;
    return REFUSE(parser, "the %s message lacks its side, number or play mode", rcss_word(root, 0));
}

static bool read_type_change(rcss_parser *parser, const node *root)
{
    parser->type_change = (rcss_type_change){rcss_whole(root, 1, 0), rcss_whole(root, 2, -1)};
    parser->message.type_change = &parser->type_change;
    return parser->type_change.number ||
           REFUSE(parser, "the change_player_type message names no player");
}

static bool read_score(rcss_parser *parser, const node *root)
{
    parser->score = (rcss_score){rcss_whole(root, 2, -1), rcss_whole(root, 3, -1)};
    parser->message.score = &parser->score;
    return (parser->score.ours >= 0 && parser->score.theirs >= 0) ||
           REFUSE(parser, "the score message lacks a team's goals");
}

static bool read_notice(rcss_parser *parser, const node *root)
{
    const char *head = rcss_word(root, 0);
    const char *start = strstr(parser->text, head) + strlen(head);
    start += strspn(start, " ");
    snprintf(parser->phrase, sizeof parser->phrase, "%.*s", (int)(strrchr(start, ')') - start),
             start);
    parser->notice = (rcss_notice){parser->phrase, rcss_explain(parser->phrase)};
    parser->message.notice = &parser->notice;
    return true;
}

static bool read_list(rcss_parser *parser)
{
    static const struct {
        const char *head;
        rcss_message_kind kind;
        bool timed;
        bool (*read)(rcss_parser *parser, const node *root);
    } readers[] = {
        {"see", RCSS_MSG_SEE, true, rcss_read_see},
        {"sense_body", RCSS_MSG_SENSE_BODY, true, rcss_read_body},
        {"think", RCSS_MSG_THINK, false, NULL},
        {"fullstate", RCSS_MSG_FULLSTATE, true, rcss_read_fullstate},
        {"init", RCSS_MSG_INIT, false, read_welcome},
        {"reconnect", RCSS_MSG_RECONNECT, false, read_welcome},
        {"server_param", RCSS_MSG_SERVER_PARAM, false, rcss_read_settings},
        {"player_param", RCSS_MSG_PLAYER_PARAM, false, rcss_read_settings},
        {"player_type", RCSS_MSG_PLAYER_TYPE, false, rcss_read_settings},
        {"change_player_type", RCSS_MSG_CHANGE_PLAYER_TYPE, false, read_type_change},
        {"score", RCSS_MSG_SCORE, true, read_score},
        {"ok", RCSS_MSG_OK, false, read_notice},
        {"warning", RCSS_MSG_WARNING, false, read_notice},
        {"error", RCSS_MSG_ERROR, false, read_notice},
    };
    const node *root = parser->nodes;
    /* A coach's welcome, which is no player's. */
    if (strcmp(rcss_word(root, 0), "init") == 0 && rcss_has_word(root, "ok", 1))
        return true;
    for (int i = 0; i < LENGTH_OF(readers); i++) {
        if (strcmp(rcss_word(root, 0), readers[i].head) != 0)
            continue;
        parser->message.kind = readers[i].kind;
        if (readers[i].timed)
            parser->message.time = rcss_whole(root, 1, -1);
        if (readers[i].timed && parser->message.time < 0)
            return REFUSE(parser, "the %s message names no cycle", readers[i].head);
        return !readers[i].read || readers[i].read(parser, root);
    }
    return true;
}

static bool read_message(rcss_parser *parser, const char *text, size_t length)
{
    if (length > LONGEST_MESSAGE)
        return REFUSE(parser, "the message is longer than the protocol's %d bytes",
                      LONGEST_MESSAGE);
    memmove(parser->text, length ? text : "", length);
    parser->text[length] = '\0';
    parser->message = (rcss_message){.time = -1, .text = parser->text};
    if (begins(parser->text, "(hear "))
        return rcss_read_hear(parser);
    return rcss_read_tree(parser) && read_list(parser);
}

const rcss_message *rcss_parse(rcss_parser *parser, const char *text, size_t length)
{
    return read_message(parser, text, length) ? &parser->message : NULL;
}

const char *rcss_parser_error(const rcss_parser *parser)
{
    return parser->error;
}
