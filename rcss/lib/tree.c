/* The bracketed lists that every message is made of. */
#include <stdlib.h>

#include "parser.h"

double rcss_number_in(const rcss_parser *parser, const char *text)
{
    /* strtod would also take "nan" and hexadecimal, which are team names. */
    if (!*text || text[strspn(text, "0123456789+-.eE")])
        return NAN;
    char *end;
    double value = strtod_l(text, &end, parser->plain_numbers);
    return *end || fabs(value) > 1e15 ? NAN : value;
}

static bool refuse_at(rcss_parser *parser, const char *at, const char *cause)
{
    return REFUSE(parser, "%s, at byte %td", cause, at - parser->text + 1);
}

bool rcss_read_tree(rcss_parser *parser)
{
    node *root, *unused = parser->nodes, **tails[DEEPEST_NESTING + 1] = {&root};
    char *words = parser->words;
    const char *at = parser->text + strspn(parser->text, BLANKS);
    if (*at != '(')
        return refuse_at(parser, at, "the message does not start with '('");
    for (int depth = 0; depth > 0 || unused == parser->nodes; at += strspn(at, BLANKS)) {
        bool quoted = *at == '"';
        size_t length = strcspn(at + quoted, quoted ? "\"" : "()" BLANKS);
        if (!*at)
            return refuse_at(parser, at, "the message is cut short: ')' is missing");
        if (quoted && !at[length + 1])
            return refuse_at(parser, at, "the message is cut short: a quote is open");
        if (*at == '(' && depth == DEEPEST_NESTING)
            return refuse_at(parser, at, "the message is nested more than 32 deep");
        if (*at == ')' && depth > 0) {
            depth--;
            at++;
            continue;
        }
        node *item = *tails[depth] = unused++;
        *item = (node){.number = NAN};
        tails[depth] = &item->next;
        if (*at == '(') {
            tails[++depth] = &item->first;
            at++;
            continue;
        }
        item->text = memcpy(words, at + quoted, length);
        words[length] = '\0';
        words += length + 1;
        at += quoted ? length + 2 : length;
        item->number = quoted ? NAN : rcss_number_in(parser, item->text);
    }
    return !*at || refuse_at(parser, at, "there is text after the message's last ')'");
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
