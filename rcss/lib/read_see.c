#include "parser.h"

enum {
    MOST_VALUES = 7
};

static const char *const kind_names[] = {
    [RCSS_FLAG] = "flag", [RCSS_GOAL] = "goal",     [RCSS_LINE] = "line",
    [RCSS_BALL] = "ball", [RCSS_PLAYER] = "player",
};

/* "flag", "f", and with a capital for what is behind. */
static bool read_kind(const char *word, rcss_object *object)
{
    for (int kind = 0; kind < LENGTH_OF(kind_names); kind++) {
        const char *name = kind_names[kind];
        object->kind = (rcss_object_kind)kind;
        object->behind = *word == *name - 'a' + 'A';
        if ((object->behind || *word == *name) && (!word[1] || strcmp(word + 1, name + 1) == 0))
            return true;
    }
    return false;
}

static bool read_name(const node *label, rcss_object *object, char name[NAME_SIZE])
{
    if (!read_kind(rcss_word(label, 0), object))
        return false;
    object->name = name;
    int length = snprintf(name, NAME_SIZE, "%.1s", kind_names[object->kind]);
    if (object->kind == RCSS_PLAYER) {
        object->team = rcss_word(label, 1);
        object->number = rcss_whole(label, 2, 0);
        object->goalie = rcss_has_word(label, "goalie", 2);
        return true;
    }
    for (const node *part = rcss_item(label, 1); part && length < NAME_SIZE; part = part->next)
        if (part->text)
            length += snprintf(name + length, (size_t)(NAME_SIZE - length), " %s", part->text);
    return length < NAME_SIZE;
}

/* Only their count says what the numbers are. */
static bool read_values(const node *entry, rcss_object *object)
{
    double values[MOST_VALUES] = {NAN, NAN, NAN, NAN, NAN, NAN, NAN};
    int count = 0;
    for (const node *item = rcss_item(entry, 1); item && count < MOST_VALUES; item = item->next) {
        if (isnan(item->number))
            break;
        values[count++] = item->number;
    }
    bool player = object->kind == RCSS_PLAYER;
    object->distance = count == 1 ? NAN : values[0];
    object->direction = values[count == 1 ? 0 : 1];
    object->distance_change = count == 3 ? NAN : values[2];
    object->direction_change = values[3];
    object->body_direction = player ? values[4] : NAN;
    object->head_direction = player ? values[5] : NAN;
    object->pointing_direction = player ? values[count == 3 ? 2 : 6] : NAN;
    object->tackling = rcss_has_word(entry, "t", 1);
    object->kicked = rcss_has_word(entry, "k", 1);
    return count > 0;
}

bool rcss_read_see(rcss_parser *parser, const node *root)
{
    rcss_see *see = &parser->see;
    *see = (rcss_see){.objects = parser->object_list};
    for (const node *entry = rcss_item(root, 2); entry; entry = entry->next) {
        if (see->count == MOST_OBJECTS)
            return REFUSE(parser, "the see message has more than %d objects", MOST_OBJECTS);
        rcss_object *object = &parser->objects[see->count];
        *object = (rcss_object){.team = ""};
        if (!read_name(rcss_item(entry, 0), object, parser->names[see->count]))
            continue;
        if (!read_values(entry, object))
            return REFUSE(parser, "a %s in the see message has no direction",
                          kind_names[object->kind]);
        if (object->kind == RCSS_BALL)
            see->ball = object;
        parser->object_list[see->count++] = object;
    }
    parser->message.see = see;
    return true;
}
