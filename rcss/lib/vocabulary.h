/* What the protocol's words mean. */
#ifndef SS_RCSS_VOCABULARY_H
#define SS_RCSS_VOCABULARY_H

#include "protocol.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

rcss_side rcss_side_named(const char *word);

rcss_mode rcss_mode_named(const char *word, rcss_side *side);

/* Plain words for those of an error or warning, or else the same ones. */
const char *rcss_explain(const char *words);

/* How many commands of a text are limited to one in a cycle. */
typedef struct command_count {
    int body, neck;
} command_count;

command_count rcss_count_commands(const char *text);

/* Whether a text, after any blanks, starts with "(name" as a whole word. */
bool rcss_is_command(const char *text, const char *name);

#endif
