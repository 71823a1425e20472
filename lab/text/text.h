/* Users' text: reading numbers and names from it, and writing it so that it stays text. */
#ifndef LAB_TEXT_TEXT_H
#define LAB_TEXT_TEXT_H

#include <stdint.h>
#include <stdio.h>

#include "text/error.h"

const char *skip_bom(const char *text);

/* All of these ignore letter case. */
bool same_text(const char *one, const char *other);
bool ends_with(const char *text, const char *ending);
#define IS_ANY(text, ...) fits_any(same_text, text, (const char *const[]){__VA_ARGS__, NULL})
#define ENDS_WITH_ANY(text, ...) fits_any(ends_with, text, (const char *const[]){__VA_ARGS__, NULL})
bool fits_any(bool fits(const char *, const char *), const char *text, const char *const *list);

/* What follows the prefix, which may be in any letter case. NULL if the text starts otherwise. */
const char *after_prefix(const char *text, const char *prefix);

/* Both are allocated, and `more` is freed. */
void append_text(char **text, char *more);

/* The whole text must be one finite number. */
bool parse_number(const char *text, double *value, error *problem);
bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *value, error *problem);

/* The same for the value of something with a name, which the error gives. Gives `low` on an error.
 */
double number_within(const char *name, const char *text, double low, double high, bool whole,
                     error *problem);

/* For a format that we read up to version `newest`. */
bool check_version(int64_t version, int newest, error *problem);

/* The index of a name in any letter case, or -1 with an error that suggests and lists the valid
 * ones. `what` is the kind of thing, such as "option". */
int find_name(const char *name, const char *const *names, int count, const char *what,
              error *problem);

size_t utf8_size(char first); /* Of the character that starts with this byte. */

/* A valid UTF-8 copy in which control characters and stray bytes are question marks. */
typedef struct plain_text {
    char text[2048];
} plain_text;
plain_text plain(const char *text);

/* Write text as the content of an XML or HTML element or quoted attribute. */
void write_markup(FILE *out, const char *text);

#endif
