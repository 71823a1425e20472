/* The bracketed lists that every message is made of. */
#ifndef SS_RCSS_TREE_H
#define SS_RCSS_TREE_H

#include <locale.h>

#include "protocol.h"

enum {
    DEEPEST_NESTING = 32
};

/* A word, or a list if it has no text. */
typedef struct node {
    const char *text;
    double number; /* NAN unless the text is a finite number without quotes. */
    struct node *first, *next;
} node;

/* Every node takes a byte of the message, and its text at most one more, so neither can run out. */
typedef struct tree {
    node nodes[LONGEST_MESSAGE];
    char words[2 * LONGEST_MESSAGE + 1];
    locale_t plain_numbers;
} tree;

/* The outer list of a text that is within the size limit, or NULL with the reason in `error`. */
const node *rcss_tree_read(tree *store, const char *text, char error[ERROR_SIZE]);

/* The number that is the whole of a text, or NAN. */
double rcss_tree_number(const tree *store, const char *text);

/* These take NULL for a node that is not there. */
const node *rcss_item(const node *list, int index);
const char *rcss_word(const node *list, int index); /* "" if there is none. */
double rcss_real(const node *list, int index);
int rcss_whole(const node *list, int index, int otherwise); /* From 0 to a billion. */
const node *rcss_field(const node *list, const char *name); /* The inner list (name ...). */
bool rcss_has_word(const node *list, const char *word, int from);

#endif
