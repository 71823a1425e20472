/* The formation, and the choices of a player who cannot kick. */
#include "mind.h"

#define FAR_FROM_BALL 25.0
#define GOALIE_X (-49.0)
#define RUNNING_SPEED 0.9

enum {
    HORIZON = 50
};

const character *character_of(int role)
{
    /* 4-3-3, with the ball on the centre spot. */
    static const character team[TEAM_SIZE] = {
        {{-50, 0}, 0.1, 0.5, 0.0, 0.9, 0.0},  {{-22, -6}, 0.3, 0.9, 0.3, 0.8, 0.1},
        {{-22, 6}, 0.3, 0.9, 0.3, 0.8, 0.1},  {{-20, -18}, 0.4, 0.8, 0.4, 0.8, 0.3},
        {{-20, 18}, 0.4, 0.8, 0.4, 0.8, 0.3}, {{-11, 0}, 0.6, 0.7, 0.6, 0.9, 0.3},
        {{-4, -11}, 0.7, 0.6, 0.7, 0.8, 0.5}, {{-4, 11}, 0.7, 0.6, 0.7, 0.8, 0.5},
        {{12, -19}, 0.8, 0.4, 0.8, 0.6, 0.9}, {{12, 19}, 0.8, 0.4, 0.8, 0.6, 0.9},
        {{14, 0}, 0.9, 0.4, 0.9, 0.5, 0.8},
    };
    return &team[role - 1];
}

ss_vec line_up_place(const mind *self)
{
    ss_vec home = character_of(self->role)->home;
    ss_vec place = {home.x > 0 ? -2 : fmax(home.x - 8, -50), home.y};
    /* The referee throws the other side out of the centre circle. */
    return ss_length(place) < 10 ? ss_xy(-10, 0) : place;
}

int intercept(const mind *self, ss_vec from, ss_vec *meeting)
{
    ss_vec velocity = self->me->ball_velocity;
    *meeting = self->me->ball_position;
    for (int cycles = 0; cycles < HORIZON; cycles++) {
        /* A cycle goes on turning and getting up to speed. */
        if (ss_distance(from, *meeting) < 0.8 + RUNNING_SPEED * fmax(cycles - 1, 0))
            return cycles;
        *meeting = ss_add(*meeting, velocity);
        velocity = ss_scale(velocity, self->laws.ball_decay);
    }
    return (int)(ss_distance(from, *meeting) / RUNNING_SPEED) + 1;
}

/* The same for this player, whose speed and direction are known. */
static int own_intercept(const mind *self, double reach, ss_vec *meeting)
{
    const rcss_state *me = self->me;
    ss_vec ball_velocity = me->ball_velocity, place = me->position, velocity = me->velocity;
    *meeting = me->ball_position;
    for (int cycles = 0; cycles < HORIZON; cycles++) {
        double gap = ss_distance(place, *meeting) - reach;
        double angle = fabs(rcss_angle_to(place, me->body_direction, *meeting));
        bool turns = angle > fmax(12, atan2(0.7, gap + reach) / DEGREE);
        int dashes =
            cycles - turns - (turns && angle * turn_slowing(&self->laws, me->velocity) > 180);
        if (gap < (dashes > 0 ? dashes - 0.65 + 0.25 / dashes : 0))
            return cycles;
        *meeting = ss_add(*meeting, ball_velocity);
        place = ss_add(place, velocity);
        ball_velocity = ss_scale(ball_velocity, self->laws.ball_decay);
        velocity = ss_scale(velocity, self->laws.player_decay);
    }
    return intercept(self, me->position, meeting);
}

static int soonest(const mind *self, allegiance team)
{
    int best = NEVER;
    for (const known_player *one = self->others; one < self->others + self->other_count; one++) {
        ss_vec meeting;
        /* What was seen long ago should not talk a player out of going. */
        int cycles = intercept(self, one->position, &meeting) + one->age / 4;
        if (one->team == team && !one->goalie && cycles < best)
            best = cycles;
    }
    return best;
}

static double offside_line(const mind *self)
{
    double line = fmax(self->me->ball_position.x, 0);
    for (const known_player *one = self->others; one < self->others + self->other_count; one++) {
        bool in_goal = one->goalie || (one->position.x > 44 && fabs(one->position.y) < 8);
        if (one->team == OPPONENT && !in_goal)
            line = fmax(line, one->position.x);
    }
    return line - 2;
}

static choice go(const mind *self, action what, ss_vec place)
{
    const rcss_state *me = self->me;
    double front = me->mode == RCSS_GOAL_KICK && !is_ours(me) ? PENALTY_AREA_X - 2 : 47;
    place =
        ss_xy(ss_clamp(place.x, -48, fmin(front, offside_line(self))), ss_clamp(place.y, -32, 32));
    ss_vec away = ss_sub(place, me->ball_position);
    if (is_restart(me) && !is_ours(me) && ss_length(away) < 10)
        place = ss_along(me->ball_position, ss_unit(away), 10);
    return (choice){what, place};
}

static choice keep_goal(const mind *self, int cycles, ss_vec meeting)
{
    const rcss_state *me = self->me;
    ss_vec goal = {-PITCH_X, 0}, ball = me->ball_position;
    bool allowed = !self->barred && (me->mode == RCSS_PLAY_ON || is_ours(me));
    bool first = cycles < soonest(self, OPPONENT) && cycles <= soonest(self, MATE) + 1;
    double cycles_to_line = (me->position.x - ball.x) / me->ball_velocity.x;
    double crossing = ball.y + cycles_to_line * me->ball_velocity.y;
    bool is_shot = ss_length(me->ball_velocity) > 1.3 && cycles_to_line > 0 &&
                   cycles_to_line < 12 && fabs(crossing) < 9;
    if (is_shot)
        return (choice){CLOSE_IN, {me->position.x, crossing}};
    if (is_goalies_kick(me) ||
        (allowed && in_own_area(meeting, 1) && meeting.x > -PITCH_X && (first || cycles < 3)))
        return (choice){CHASE, meeting};
    /* On the line that halves the angle between the goalposts. */
    ss_vec halving =
        ss_add(ss_unit(ss_sub(ss_xy(goal.x, 7), ball)), ss_unit(ss_sub(ss_xy(goal.x, -7), ball)));
    double x = fmin(GOALIE_X, fmax(ball.x - 3, -51.5));
    return (choice){
        CLOSE_IN,
        {x, ss_clamp(ball.y + halving.y * (x - ball.x) / fmin(halving.x, -0.1), -6.5, 6.5)}};
}

static choice take_position(mind *self, bool attacking)
{
    const rcss_state *me = self->me;
    const character *traits = character_of(self->role);
    ss_vec ball = me->ball_position;
    ss_vec home = {traits->home.x + 0.65 * ball.x,
                   traits->home.y * (1 - fabs(ball.x) / 110) + 0.3 * ball.y};
    if (traits->home.x < -15)
        home.x = fmax(fmin(home.x, fmin(ball.x - 6, -3)), fmin(-42, ball.x));
    if (me->ball_distance > FAR_FROM_BALL)
        return go(self,
                  chance(&self->random, traits->keenness, me->ball_distance / 100) ? RUN : WAIT,
                  home);
    if (attacking && traits->home.x > -15 && chance(&self->random, traits->keenness, 0.3))
        return go(self, RUN_AHEAD, ss_add(home, ss_xy(4, 0)));
    return go(self, SUPPORT, home);
}

choice choose_off_ball(mind *self)
{
    const rcss_state *me = self->me;
    ss_vec meeting;
    int cycles = own_intercept(self, self->role == GOALIE ? 1.1 : 0.85, &meeting);
    if (self->role == GOALIE)
        return keep_goal(self, cycles, meeting);
    int mate = soonest(self, MATE), opponent = soonest(self, OPPONENT);
    bool allowed =
        me->mode == RCSS_PLAY_ON || (is_restart(me) && is_ours(me) && !is_goalies_kick(me));
    if (me->mode == RCSS_KICK_OFF && (!allowed || self->role != TEAM_SIZE))
        return (choice){WAIT, line_up_place(self)};
    if (!allowed || self->barred || (cycles > mate + 1 && me->mode != RCSS_KICK_OFF))
        return take_position(self, mate <= opponent);
    if (opponent >= cycles - 1 || me->mode != RCSS_PLAY_ON)
        return (choice){CHASE, meeting};
    if (chance(&self->random, character_of(self->role)->tackling, me->ball_distance / 20))
        return (choice){TACKLE, meeting};
    ss_vec homeward = ss_unit(ss_sub(ss_xy(-PITCH_X, 0), meeting));
    return (choice){CLOSE_IN, ss_along(meeting, homeward, fmin(0.3 * me->ball_distance, 4))};
}
