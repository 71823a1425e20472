#include "wording.h"

#include "text/text.h"

/* A character is about twice as tall as it is wide. */
enum {
    MAP_COLUMNS = 57,
    MAP_ROWS = 15
};

static void describe_direction(FILE *out, double direction)
{
    if (fabs(direction) < 0.5)
        fputs("straight ahead", out);
    else
        fprintf(out, "%.0f degrees %s", fabs(direction), direction < 0 ? "left" : "right");
}

static void describe_place(FILE *out, const rcss_object *object)
{
    if (!isnan(object->distance))
        fprintf(out, "%.1f m, ", object->distance);
    describe_direction(out, object->direction);
}

static void describe_glance(FILE *out, const rcss_see *see, const rcss_state *me)
{
    int players = 0;
    for (int i = 0; i < see->count; i++)
        players += see->objects[i]->kind == RCSS_PLAYER;
    if (me->position_age == 0)
        fprintf(out, "at (%.1f, %.1f) facing %.0f; ", me->position.x, me->position.y,
                me->face_direction);
    fputs(see->ball ? "ball " : "no ball", out);
    if (see->ball)
        describe_place(out, see->ball);
    fprintf(out, "; %d player%s", players, players == 1 ? "" : "s");
}

static void describe_speech(FILE *out, const rcss_hear *hear)
{
    static const char *const speakers[] = {"referee",     "you",      "team-mate",
                                           "an opponent", "a player", "coach"};
    fputs(speakers[hear->speaker], out);
    if (hear->number)
        fprintf(out, " %d", hear->number);
    if (!isnan(hear->direction)) {
        fputs(", ", out);
        describe_direction(out, hear->direction);
    }
    fprintf(out, ": %s", hear->text);
}

static void describe_body(FILE *out, const rcss_body *body)
{
    static const char *const widths[] = {"narrow", "normal", "wide"};
    fprintf(out, "stamina %.0f, speed %.2f, %s view", body->stamina, body->speed,
            widths[body->view_width]);
    if (!isnan(body->head_angle))
        fprintf(out, ", neck %.0f", body->head_angle);
    fprintf(out, "; kicks %d, dashes %d, turns %d", body->kicks, body->dashes, body->turns);
}

void describe_message(FILE *out, const rcss_message *message, const rcss_state *me)
{
    if (message->time >= 0)
        fprintf(out, "[%d] ", message->time);
    if (message->welcome)
        fprintf(out, "You are player %d of %s, on the %s.", me->number, me->team,
                me->side == RCSS_LEFT ? "left" : "right");
    else if (message->see)
        describe_glance(out, message->see, me);
    else if (message->hear)
        describe_speech(out, message->hear);
    else if (message->body)
        describe_body(out, message->body);
    else if (message->score)
        fprintf(out, "score: we %d, they %d", message->score->ours, message->score->theirs);
    else
        fputs(message->text, out);
}

static void mark(char map[MAP_ROWS][MAP_COLUMNS + 1], ss_vec place, char sign)
{
    if (isnan(place.x))
        return;
    double across = ss_clamp(place.x / PITCH_X, -1, 1), down = ss_clamp(place.y / PITCH_Y, -1, 1);
    map[lround((down + 1) / 2 * (MAP_ROWS - 1))][lround((across + 1) / 2 * (MAP_COLUMNS - 1))] =
        sign;
}

static char sign_of(const rcss_object *player, const rcss_state *me)
{
    return (char)(!*player->team ? '?' : strcmp(player->team, me->team) == 0 ? 'T' : 'X');
}

static void draw_map(FILE *out, const rcss_state *me, rcss_pose pose)
{
    char map[MAP_ROWS][MAP_COLUMNS + 1] = {0};
    for (int row = 0; row < MAP_ROWS; row++) {
        bool edge = row == 0 || row == MAP_ROWS - 1;
        bool goal = row >= MAP_ROWS / 2 - 1 && row <= MAP_ROWS / 2 + 1;
        memset(map[row], edge ? '-' : ' ', MAP_COLUMNS);
        map[row][0] = map[row][MAP_COLUMNS - 1] = (char)(edge ? '+' : goal ? '#' : '|');
        map[row][MAP_COLUMNS / 2] = edge ? '+' : ':';
    }
    for (int i = 0; i < me->see->count; i++) {
        const rcss_object *object = me->see->objects[i];
        if (object->kind == RCSS_PLAYER)
            mark(map, rcss_position_of(object, pose), sign_of(object, me));
    }
    if (me->see->ball)
        mark(map, rcss_position_of(me->see->ball, pose), 'o');
    mark(map, pose.position, "<^>v<"[lround(pose.face / 90) + 2]);
    static const char *const legend[MAP_ROWS] = {
        [1] = "  > you, attacking", [2] = "    to the right", [3] = "  o the ball",
        [4] = "  T team-mate",      [5] = "  X opponent",     [6] = "  ? either"};
    for (int row = 0; row < MAP_ROWS; row++)
        fprintf(out, "%s%s\n", map[row], legend[row] ? legend[row] : "");
}

static void describe_object(FILE *out, const rcss_object *object, const rcss_state *me)
{
    char name[60] = "ball";
    bool own_goal = (strcmp(object->name, "g l") == 0) == (me->side == RCSS_LEFT);
    if (object->kind == RCSS_GOAL)
        snprintf(name, sizeof name, "%s goal", object->behind ? "a" : own_goal ? "our" : "their");
    if (object->kind == RCSS_PLAYER)
        snprintf(name, sizeof name, "%.15s %.0d%s", *object->team ? object->team : "a player",
                 object->number, object->goalie ? " (goalie)" : "");
    fprintf(out, "  %-22s ", plain(name).text);
    describe_place(out, object);
    fputs(object->tackling ? ", tackling" : object->kicked ? ", kicking" : "", out);
    fputs(object == me->see->ball && me->ball_kickable ? ", within kicking reach\n" : "\n", out);
}

void describe_sight(FILE *out, const rcss_state *me)
{
    rcss_pose pose;
    if (rcss_locate(me->see, me->side, &pose)) {
        draw_map(out, me, pose);
        fprintf(out, "You are at (%.1f, %.1f), facing %ld degrees. You see:\n", pose.position.x,
                pose.position.y, lround(pose.face));
    } else {
        fprintf(out, "%s to tell where you are. You see:\n",
                me->body->low_quality ? "The view is too poor"
                                      : "There are too few flags in sight");
    }
    int marks = me->see->count;
    static const rcss_object_kind order[] = {RCSS_BALL, RCSS_GOAL, RCSS_PLAYER};
    for (int place = 0; place < LENGTH_OF(order); place++)
        for (int i = 0; i < me->see->count; i++)
            if (me->see->objects[i]->kind == order[place]) {
                describe_object(out, me->see->objects[i], me);
                marks--;
            }
    fprintf(out, "  %d flags and lines%s\n", marks, me->see->ball ? "" : ", and no ball");
}
