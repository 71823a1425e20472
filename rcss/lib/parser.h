/* What the readers of the different messages share. */
#ifndef SS_RCSS_PARSER_H
#define SS_RCSS_PARSER_H

#include "tree.h"

/* A server of today shows at most 80 objects and 22 players, and has about 200 settings. */
enum {
    MOST_OBJECTS = 256,
    MOST_PLAYERS = 64,
    MOST_SETTINGS = 1024,
    NAME_SIZE = 16
};

struct rcss_parser {
    rcss_message message;
    char text[LONGEST_MESSAGE + 1];
    char error[ERROR_SIZE];
    tree tree;
    union {
        rcss_welcome welcome;
        rcss_body body;
        rcss_type_change type_change;
        rcss_score score;
        struct {
            rcss_hear hear;
            rcss_notice notice;
            char phrase[LONGEST_MESSAGE + 1];
        };
        struct {
            rcss_see see;
            rcss_object objects[MOST_OBJECTS];
            const rcss_object *object_list[MOST_OBJECTS];
            char names[MOST_OBJECTS][NAME_SIZE];
        };
        struct {
            rcss_settings settings;
            rcss_setting setting_store[MOST_SETTINGS];
            const rcss_setting *setting_list[MOST_SETTINGS];
        };
        struct {
            rcss_fullstate fullstate;
            rcss_full_player players[MOST_PLAYERS];
            const rcss_full_player *player_list[MOST_PLAYERS];
        };
    };
};

/* Sets the parser's error, and gives false. */
FORMAT_AT(2) bool rcss_parser_fail(rcss_parser *parser, const char *format, ...);

bool rcss_read_see(rcss_parser *parser, const node *root);
bool rcss_read_body(rcss_parser *parser, const node *root);
bool rcss_read_fullstate(rcss_parser *parser, const node *root);
bool rcss_read_settings(rcss_parser *parser, const node *root);

/* From the text, because speech need not have balanced brackets. */
bool rcss_read_hear(rcss_parser *parser);

#endif
