#include "tree.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

double rcss_tree_number(const tree *store, const char *text)
{
    /* strtod would also take "nan" and hexadecimal, which are team names. */
    if (!*text || text[strspn(text, "0123456789+-.eE")])
        return NAN;
    char *end;
    double value = strtod_l(text, &end, store->plain_numbers);
    return *end || fabs(value) > 1e15 ? NAN : value;
}

static const node *refuse(char *error, const char *cause, ptrdiff_t offset)
{
    snprintf(error, ERROR_SIZE, "%s, at byte %td", cause, offset + 1);
    return NULL;
}

const node *rcss_tree_read(tree *store, const char *text, char error[ERROR_SIZE])
{
    node *root = NULL, *unused = store->nodes;
    node **tails[DEEPEST_NESTING + 1] = {&root};
    char *words = store->words;
    const char *at = text + strspn(text, BLANKS);
    if (*at != '(')
        return refuse(error, "the message does not start with '('", at - text);

    int depth = 0;
    do {
        if (!*at)
            return refuse(error, "the message is cut short: ')' is missing", at - text);
        if (*at == ')') {
            depth--;
            at++;
        } else {
            node *item = unused++;
            *item = (node){.number = NAN};
            *tails[depth] = item;
            tails[depth] = &item->next;
            if (*at == '(') {
                if (depth == DEEPEST_NESTING)
                    return refuse(error, "the message is nested more than 32 deep", at - text);
                tails[++depth] = &item->first;
                at++;
            } else {
                bool quoted = *at == '"';
                size_t length = strcspn(at + quoted, quoted ? "\"" : "()" BLANKS);
                if (quoted && !at[length + 1])
                    return refuse(error, "the message is cut short: a quote is open", at - text);
                item->text = memcpy(words, at + quoted, length);
                words[length] = '\0';
                words += length + 1;
                at += quoted ? length + 2 : length;
                if (!quoted)
                    item->number = rcss_tree_number(store, item->text);
            }
        }
        at += strspn(at, BLANKS);
    } while (depth > 0);
    return *at ? refuse(error, "there is text after the message's last ')'", at - text) : root;
}

const node *rcss_item(const node *list, int index)
{
    const node *item = list ? list->first : NULL;
    for (; item && index > 0; index--)
        item = item->next;
    return item;
}

const char *rcss_word(const node *list, int index)
{
    const node *item = rcss_item(list, index);
    return item && item->text ? item->text : "";
}

double rcss_real(const node *list, int index)
{
    const node *item = rcss_item(list, index);
    return item ? item->number : NAN;
}

int rcss_whole(const node *list, int index, int otherwise)
{
    double value = rcss_real(list, index);
    return value >= 0 && value <= 1e9 && value == floor(value) ? (int)value : otherwise;
}

const node *rcss_field(const node *list, const char *name)
{
    const node *item = rcss_item(list, 0);
    while (item && strcmp(rcss_word(item, 0), name) != 0)
        item = item->next;
    return item;
}

bool rcss_has_word(const node *list, const char *word, int from)
{
    for (const node *item = rcss_item(list, from); item; item = item->next)
        if (item->text && strcmp(item->text, word) == 0)
            return true;
    return false;
}
