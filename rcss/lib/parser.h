/* What the readers of the different messages share. */
#ifndef SS_RCSS_PARSER_H
#define SS_RCSS_PARSER_H

#include <locale.h>
#include <stdio.h>

#include "protocol.h"

/* A server of today shows at most 80 objects and 22 players, and has about 200 settings. */
enum {
    MOST_OBJECTS = 256,
    MOST_PLAYERS = 64,
    MOST_SETTINGS = 1024,
    NAME_SIZE = 16,
    DEEPEST_NESTING = 32
};

/* Every message is a bracketed list. A node is a word, or a list if it has no text. */
typedef struct node {
    const char *text;
    double number; /* NAN unless the text is a finite number without quotes. */
    struct node *first, *next;
} node;

struct rcss_parser {
    rcss_message message;
    char text[LONGEST_MESSAGE + 1];
    char error[ERROR_SIZE];
    locale_t plain_numbers;
    /* A node takes a byte of the message, and its text at most one more, so neither can run out. */
    node nodes[LONGEST_MESSAGE];
    char words[2 * LONGEST_MESSAGE + 1];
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
#define REFUSE(parser, ...) (snprintf((parser)->error, ERROR_SIZE, __VA_ARGS__), false)

/* Reads the parser's text into its nodes, of which the first is the outer list. */
bool rcss_read_tree(rcss_parser *parser);

/* The number that is the whole of a text, or NAN. */
double rcss_number_in(const rcss_parser *parser, const char *text);

/* These take NULL for a node that is not there. */
const node *rcss_item(const node *list, int index);
const char *rcss_word(const node *list, int index); /* "" if there is none. */
double rcss_real(const node *list, int index);
int rcss_whole(const node *list, int index, int otherwise); /* From 0 to a billion. */
const node *rcss_field(const node *list, const char *name); /* The inner list (name ...). */
bool rcss_has_word(const node *list, const char *word, int from);

bool rcss_read_see(rcss_parser *parser, const node *root);
bool rcss_read_body(rcss_parser *parser, const node *root);
bool rcss_read_fullstate(rcss_parser *parser, const node *root);
bool rcss_read_settings(rcss_parser *parser, const node *root);

/* From the text, because speech need not have balanced brackets. */
bool rcss_read_hear(rcss_parser *parser);

#endif
