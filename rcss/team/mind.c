#include "mind.h"

#define HALF_VIEW 30.0
#define NECK_REACH 90.0
#define SECTOR_WIDTH (360.0 / SECTORS)

enum {
    MEMORY_CYCLES = 15,
    BALL_MEMORY_CYCLES = 6
};

const known_player *nearest_to(const mind *self, allegiance team, ss_vec place)
{
    const known_player *nearest = NULL;
    for (const known_player *one = self->others; one < self->others + self->other_count; one++)
        if (one->team == team &&
            (!nearest || ss_distance(one->position, place) < ss_distance(nearest->position, place)))
            nearest = one;
    return nearest;
}

double room_at(const mind *self, allegiance team, ss_vec place)
{
    const known_player *nearest = nearest_to(self, team, place);
    return nearest ? ss_distance(nearest->position, place) : 100;
}

static bool in_view(const rcss_state *me, ss_vec place, double margin)
{
    return fabs(rcss_angle_to(me->position, me->face_direction, place)) < HALF_VIEW - margin;
}

static bool seen_again(const known_player *old, const known_player *fresh, int count)
{
    for (int i = 0; i < count; i++) {
        bool numbered = old->number && fresh[i].number;
        if (numbered ? old->team == fresh[i].team && old->number == fresh[i].number
                     : ss_distance(old->position, fresh[i].position) < 1.5 + 0.3 * old->age)
            return true;
    }
    return false;
}

static known_player recognise(const mind *self, const rcss_object *object)
{
    const rcss_state *me = self->me;
    ss_vec place = rcss_position_of(object, (rcss_pose){me->position, me->face_direction});
    known_player one = {strcmp(object->team, me->team) == 0 ? MATE : OPPONENT, place,
                        object->number, 0, object->goalie};
    /* One who is only felt is whoever was there before. */
    if (object->behind && room_at(self, MATE, place) < fmin(2, room_at(self, OPPONENT, place)))
        one.team = MATE;
    return one;
}

static void remember_players(mind *self)
{
    const rcss_state *me = self->me;
    known_player known[MOST_KNOWN];
    int count = 0;
    for (int i = 0; me->see_age == 0 && i < me->see->count && count < MOST_KNOWN; i++) {
        const rcss_object *object = me->see->objects[i];
        if (object->kind == RCSS_PLAYER && !isnan(object->distance))
            known[count++] = recognise(self, object);
    }
    for (int i = 0, fresh = count; i < self->other_count && count < MOST_KNOWN; i++) {
        known_player old = self->others[i];
        bool gone = me->see_age == 0 && in_view(me, old.position, 3);
        if (++old.age < MEMORY_CYCLES && !gone && !seen_again(&old, known, fresh))
            known[count++] = old;
    }
    memcpy(self->others, known, (size_t)count * sizeof *known);
    self->other_count = count;
}

static void watch_ball(mind *self)
{
    const rcss_state *me = self->me;
    bool missing = me->see_age == 0 && me->ball_age > 2 && in_view(me, me->ball_position, 5);
    self->ball_lost =
        me->ball_age > 0 && (self->ball_lost || missing || me->ball_age > BALL_MEMORY_CYCLES);
    double mate = room_at(self, MATE, me->ball_position);
    double opponent = room_at(self, OPPONENT, me->ball_position);
    if (me->ball_age == 0 && fmin(mate, opponent) < 1.5)
        self->mate_touched_last = mate < opponent && opponent > 1.5;
    if (self->barred > 0)
        self->barred = me->ball_distance > 4 && fmin(mate, opponent) < 0.7 ? 0 : self->barred - 1;
}

void observe(mind *self)
{
    const rcss_state *me = self->me;
    remember_players(self);
    watch_ball(self);
    for (int i = 0; i < SECTORS; i++) {
        bool seen = fabs(wrap_degrees(i * SECTOR_WIDTH - me->face_direction)) < HALF_VIEW;
        self->sector_ages[i] = seen && me->see_age == 0 ? 0 : self->sector_ages[i] + 1;
    }
    bool changed = me->mode != self->mode;
    self->mode = me->mode;
    self->cycles_in_mode = changed ? 0 : self->cycles_in_mode + 1;
    if (changed && me->mode != RCSS_PLAY_ON)
        self->barred = 0;
    bool setting_up = begins(me->mode_name, "penalty_setup") && is_ours(me);
    self->penalties += setting_up && !self->setting_up;
    self->setting_up = setting_up;
    self->catch_ban -= self->catch_ban > 0;
    self->holding = me->mode == RCSS_FREE_KICK && is_ours(me) &&
                    (self->holding || me->body->catches > self->catches_seen);
    self->catches_seen = me->body->catches;
    if (changed || me->body->hit_ball || me->body->hit_player || me->body->hit_post)
        self->cycles_to_choice = 0;
}

/* At the ball, unless it has just been seen and can be spared for a look around. */
double where_to_look(const mind *self, double body_direction)
{
    const rcss_state *me = self->me;
    ss_vec place = ss_add(me->position, me->velocity);
    ss_vec ball = ss_add(me->ball_position, me->ball_velocity);
    bool urgent = me->ball_distance < 12 && me->ball_distance > 2 &&
                  (ss_length(me->ball_velocity) > 1 || room_at(self, OPPONENT, ball) < 2.5 ||
                   self->role == GOALIE);
    bool due = me->ball_age > (me->ball_distance > 25) || urgent;
    if (self->ball_lost)
        return body_direction;
    if (due)
        return degrees_of(ss_sub(ball, place));
    double stalest = body_direction, most = -1;
    for (int i = 0; i < SECTORS; i++) {
        double direction = (i + 0.5) * SECTOR_WIDTH;
        double worth = (self->sector_ages[i] + self->sector_ages[(i + 1) % SECTORS]) *
                       (2 + cos(direction * DEGREE));
        if (worth > most && fabs(wrap_degrees(direction - body_direction)) < NECK_REACH + 15) {
            most = worth;
            stalest = direction;
        }
    }
    return stalest;
}
