/* Reading a command line by a table of flags, which also gives its help. */
#ifndef LAB_TEXT_ARGUMENTS_H
#define LAB_TEXT_ARGUMENTS_H

#include <stdint.h>

#include "text/error.h"

enum {
    MOST_FLAGS = 32
};

typedef struct flag {
    const char *name;
    const char *value; /* What the help calls it; NULL for a switch. */
    const char *help;
    char letter;
    const char *needs[4]; /* Flags, without one of which it would have no effect. */
} flag;

typedef struct given_flag {
    const char *name, *value;
    const flag *row;
} given_flag;

typedef struct arguments {
    char **words;
    int count;
    given_flag *flags;
    int flag_count;
} arguments;

typedef enum flag_spelling {
    WHOLE_FLAGS, /* Two dashes and the whole name. */
    LOOSE_FLAGS  /* Also one dash, as the RoboCup server's own programs take, and abbreviations. */
} flag_spelling;

/* Such a flag has a value like TEAM..., and is given once more by each word that follows it. */
bool takes_list(const flag *row);

/* `flags` ends with a NULL name; --help and -h are always known. No list takes the first
 * `least_words` words. Free the result even on failure. */
bool read_arguments(const flag *flags, flag_spelling spelling, int least_words, int argc,
                    char **argv, arguments *given, error *problem);
void arguments_free(arguments *given);
void print_flags(const flag *flags);

/* The last value given, "" for a switch, or NULL. */
const char *flag_text(const arguments *given, const char *name);

/* These leave an earlier error alone, so that a run of them needs one check. */
int64_t flag_integer(const arguments *given, const char *name, int64_t usual, int64_t low,
                     int64_t high, error *problem);
double flag_number(const arguments *given, const char *name, double usual, double low, double high,
                   error *problem);
int flag_choice(const arguments *given, const char *name, const char *const *names, int count,
                int usual, error *problem);

#endif
