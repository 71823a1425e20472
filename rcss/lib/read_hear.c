#include "parser.h"

/* Cuts off the next word. */
static char *take_word(char **rest)
{
    char *word = *rest;
    *rest += strcspn(word, " ");
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

static int take_whole(const rcss_parser *parser, char **rest)
{
    double value = rcss_number_in(parser, take_word(rest));
    return value >= 0 && value <= 1e9 ? (int)value : -1;
}

/* Speech cannot hold a quote, so one shows that "our" or "opp" is not itself what was said. */
static void read_player(const rcss_parser *parser, rcss_hear *hear, const char *who, char **rest)
{
    bool labelled = strchr(*rest, '"') && (begins(*rest, "our ") || begins(*rest, "opp "));
    if (!isnan(hear->direction) && labelled)
        who = take_word(rest);
    if (strcmp(who, "our") == 0) {
        int number = take_whole(parser, rest);
        hear->speaker = RCSS_TEAM_MATE;
        hear->number = number > 0 ? number : 0;
    } else if (strcmp(who, "opp") == 0) {
        hear->speaker = RCSS_OPPONENT;
    }
}

bool rcss_read_hear(rcss_parser *parser)
{
    size_t length = strlen(parser->text);
    while (strchr(BLANKS, parser->text[length - 1]))
        length--;
    if (parser->text[length - 1] != ')')
        return REFUSE(parser, "the message is cut short: ')' is missing, at byte %zu", length + 1);
    char *rest = memcpy(parser->phrase, parser->text, length);
    rest[length - 1] = '\0';
    take_word(&rest);
    parser->message.time = take_whole(parser, &rest);
    const char *who = take_word(&rest);
    if (parser->message.time < 0 || !*who)
        return REFUSE(parser, "the hear message names no cycle or no speaker");

    rcss_hear *hear = &parser->hear;
    *hear = (rcss_hear){RCSS_SOME_PLAYER, .direction = rcss_number_in(parser, who)};
    if (strcmp(who, "referee") == 0) {
        hear->speaker = RCSS_REFEREE;
        hear->mode = rcss_mode_named(rest, &hear->side);
    } else if (strcmp(who, "self") == 0) {
        hear->speaker = RCSS_SELF;
    } else if (strstr(who, "coach")) {
        hear->speaker = RCSS_COACH;
        hear->side = strstr(who, "left") ? RCSS_LEFT : strstr(who, "right") ? RCSS_RIGHT : 0;
    } else {
        read_player(parser, hear, who, &rest);
    }
    if (*rest == '"') {
        char *end = strrchr(++rest, '"');
        if (!end)
            return REFUSE(parser, "the message is cut short: a quote is open");
        *end = '\0';
    }
    hear->text = rest;
    parser->message.kind = RCSS_MSG_HEAR;
    parser->message.hear = hear;
    return true;
}
