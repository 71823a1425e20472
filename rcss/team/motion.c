/* From a choice to this cycle's command. */
#include "mind.h"

#define CATCH_REACH 1.22
#define STEADY_POWER 33.0
#define LAST_RESERVE 14000.0

enum {
    HALF_CYCLES = 3000,
    CATCH_BAN = 6,
    LOOK_AROUND = 12, /* Cycles before a restart is taken. */
    BARRED_CYCLES = 40
};

static order turn_by(const mind *self, double angle)
{
    double moment = angle * turn_slowing(&self->laws, self->me->velocity);
    return (order){DO_TURN, .direction = ss_clamp(moment, -180, 180)};
}

static double power_for(const mind *self, action what)
{
    const rcss_state *me = self->me;
    double cycles_left = HALF_CYCLES - me->time % HALF_CYCLES;
    /* By this much the capacity is ahead of a steady pace that would last the half. */
    double spare =
        me->body->capacity + me->body->stamina - LAST_RESERVE - STEADY_POWER * cycles_left;
    bool urgent = what >= CLOSE_IN;
    if (me->body->stamina < (urgent ? 2700 : 4200))
        return me->body->stamina > 2600 ? 30 : 10;
    if (urgent || isnan(spare) || spare > 6000)
        return what == WAIT ? 40 : what == RUN ? 70 : 100;
    return spare > 0 ? 50 : spare > -4000 ? 25 : 0;
}

static order run_to(const mind *self, choice aim)
{
    const rcss_state *me = self->me;
    ss_vec rest = ss_along(me->position, me->velocity, 1 / (1 - self->laws.player_decay));
    double distance = ss_distance(rest, aim.target);
    double angle = rcss_angle_to(rest, me->body_direction, aim.target);
    double close_enough = aim.what >= CHASE      ? 0.7
                          : aim.what == CLOSE_IN ? 0.4
                                                 : 1 + 0.06 * me->ball_distance;
    double power = fmin(power_for(self, aim.what), 100 * distance);
    if (distance < close_enough)
        return turn_by(self, me->ball_direction);
    /* A step sideways is slower, but saves turning away from the ball. */
    if (distance < (self->role == GOALIE ? 2.5 : 1.2) && fabs(angle) > 30)
        return fabs(me->ball_direction) > 70 && me->ball_distance > 10
                   ? turn_by(self, me->ball_direction)
                   : (order){DO_DASH, power_for(self, aim.what), angle};
    if (fabs(angle) > fmax(12, atan2(close_enough, distance) / DEGREE))
        return turn_by(self, angle);
    return (order){DO_DASH, power};
}

/* The goalie stands side on, so that it can run along its line at once, in either direction. */
static order guard_line(const mind *self, choice aim)
{
    const rcss_state *me = self->me;
    ss_vec rest = ss_along(me->position, me->velocity, 1 / (1 - self->laws.player_decay));
    ss_vec way = ss_sub(aim.target, rest);
    double side_on = copysign(90, me->body_direction);
    bool shot = me->ball_velocity.x < -1 && me->ball_distance < 25;
    if (!shot && (fabs(way.x) > 1.5 || me->ball_distance > 40))
        return run_to(self, aim);
    if (fabs(me->body_direction - side_on) > (shot ? 40 : 12))
        return turn_by(self, side_on - me->body_direction);
    if (fabs(way.y) < 0.25)
        return fabs(way.x) < 0.4 || shot
                   ? (order){DO_NOTHING}
                   : (order){DO_DASH, 100,
                             wrap_degrees(degrees_of(ss_xy(way.x, 0)) - me->body_direction)};
    bool ahead = way.y * side_on > 0;
    if (!ahead && fabs(way.y) > 3)
        return turn_by(self, wrap_degrees(-side_on - me->body_direction));
    return (order){DO_DASH, fmin(100, 150 * fabs(way.y)), ahead ? 0 : 180};
}

/* Keeps the line and gives up speed. If too little is left, it first sets the ball up. */
static order kick_to(const mind *self, choice aim)
{
    const rcss_state *me = self->me;
    double rate = kick_rate(&self->laws, me->ball_distance, me->ball_direction), most = 100 * rate;
    ss_vec way = ss_unit(ss_sub(aim.target, me->ball_position));
    double across = ss_cross(way, me->ball_velocity);
    double best = ss_dot(way, me->ball_velocity) + sqrt(fmax(most * most - across * across, 0));
    ss_vec velocity = ss_scale(way, ss_clamp(best, 0, aim.ball_speed));
    ss_vec next = ss_add(me->position, me->velocity);
    bool weak = best < 0.7 * aim.ball_speed && room_at(self, OPPONENT, me->ball_position) > 1.5;
    bool rebounds = ss_distance(ss_add(me->ball_position, velocity), next) < 0.5;
    if (me->mode == RCSS_PLAY_ON && (weak || rebounds))
        velocity = ss_sub(ss_along(next, way, 0.65), me->ball_position);
    ss_vec change = ss_sub(velocity, me->ball_velocity);
    return (order){DO_KICK, fmin(ss_length(change) / rate, 100),
                   wrap_degrees(degrees_of(change) - me->body_direction)};
}

static order play_ball(mind *self)
{
    const rcss_state *me = self->me;
    if (is_restart(me) && self->cycles_in_mode < LOOK_AROUND * (1 + self->holding))
        return turn_by(self, -me->body_direction);
    if (is_restart(me))
        self->barred = BARRED_CYCLES;
    self->cycles_to_choice = 0;
    self->chosen = choose_on_ball(self);
    return kick_to(self, self->chosen);
}

static bool can_catch(const mind *self)
{
    const rcss_state *me = self->me;
    return self->role == GOALIE && !self->catch_ban && me->ball_age <= 1 &&
           me->ball_distance < CATCH_REACH && fabs(me->ball_direction) < 110;
}

static order catch_ball(mind *self)
{
    self->catch_ban = CATCH_BAN;
    return (order){DO_CATCH, .direction = ss_clamp(self->me->ball_direction, -90, 90)};
}

/* A tackle reaches 2 m ahead and 1.25 m aside, and is all but sure within three quarters of that.
 */
static bool can_tackle(const mind *self)
{
    const rcss_state *me = self->me;
    ss_vec ball = polar(me->ball_distance, me->ball_direction);
    return me->mode == RCSS_PLAY_ON && me->ball_age == 0 && ball.x > 0 && ball.x < 1.5 &&
           fabs(ball.y) < 0.9 && fabs(me->body_direction) < 110 &&
           room_at(self, OPPONENT, me->ball_position) < 1.1;
}

/* Both teams shoot at the goal in the ball's half. The referee puts whoever is idle aside. */
static order play_shoot_out(mind *self)
{
    const rcss_state *me = self->me;
    bool taken = begins(me->mode_name, "penalty_taken"),
         live = taken || begins(me->mode_name, "penalty_ready");
    bool taker = is_ours(me) && self->role == TEAM_SIZE - (self->penalties - 1) % TEAM_SIZE;
    bool keeper = !is_ours(me) && self->role == GOALIE;
    bool in_area = in_own_area(ss_xy(-fabs(me->ball_position.x), me->ball_position.y), 0.5);
    double forward = copysign(1, me->ball_position.x);
    ss_vec meeting;
    intercept(self, me->position, &meeting);
    if (keeper && taken && in_area)
        return can_catch(self) ? catch_ball(self) : run_to(self, (choice){CHASE, meeting});
    if (keeper)
        return run_to(self, (choice){CLOSE_IN, {forward * (PITCH_X - 6), 0}});
    if (taker && live)
        return me->ball_kickable ? kick_to(self, choose_on_ball(self))
                                 : run_to(self, (choice){CHASE, meeting});
    if (taker && begins(me->mode_name, "penalty_setup"))
        return run_to(self, (choice){CLOSE_IN, ss_sub(me->ball_position, ss_xy(1.5 * forward, 0))});
    return turn_by(self, me->ball_direction);
}

static order line_up(const mind *self)
{
    const rcss_state *me = self->me;
    ss_vec place = line_up_place(self);
    if (me->position_age == NEVER || ss_distance(me->position, place) > 1.5)
        return (order){DO_MOVE, .place = place};
    return turn_by(self, rcss_angle_to(me->position, me->body_direction, ss_xy(0, 0)));
}

static order move_body(mind *self)
{
    const rcss_state *me = self->me;
    if (me->mode == RCSS_BEFORE_KICK_OFF || me->mode == RCSS_AFTER_GOAL)
        return line_up(self);
    if (me->body->tackle_cycles > 0 || me->body->foul_cycles > 0)
        return (order){DO_NOTHING};
    if (self->holding)
        return play_ball(self);
    if (self->ball_lost)
        return turn_by(self, 55);
    if (me->mode == RCSS_SHOOT_OUT)
        return play_shoot_out(self);
    if (me->mode == RCSS_PLAY_ON && can_catch(self) && in_own_area(me->ball_position, 0.5) &&
        !self->mate_touched_last && !self->barred)
        return catch_ball(self);
    bool may_kick = me->mode == RCSS_PLAY_ON || (is_restart(me) && is_ours(me) &&
                                                 (self->role == GOALIE || !is_goalies_kick(me)));
    /* The ball of a goal kick is not in play until it has left the area. */
    bool leaving = me->mode == RCSS_GOAL_KICK && ss_length(me->ball_velocity) > 0.5;
    if (me->ball_kickable && may_kick && !self->barred && !leaving) {
        self->mate_touched_last = true;
        return play_ball(self);
    }
    if (--self->cycles_to_choice <= 0 || self->role == GOALIE) {
        self->chosen = choose_off_ball(self);
        self->cycles_to_choice = self->period;
    }
    if (self->chosen.what == TACKLE && can_tackle(self))
        return (order){DO_TACKLE, .direction = ss_clamp(-me->body_direction, -60, 60)};
    return self->role == GOALIE && self->chosen.what == CLOSE_IN ? guard_line(self, self->chosen)
                                                                 : run_to(self, self->chosen);
}

order play_cycle(mind *self)
{
    const rcss_state *me = self->me;
    observe(self);
    order next = move_body(self);
    double body = me->body_direction +
                  (next.what == DO_TURN) * next.direction / turn_slowing(&self->laws, me->velocity);
    double neck = ss_clamp(wrap_degrees(where_to_look(self, body) - body), -90, 90);
    next.neck = ss_clamp(neck - me->body->head_angle, -180, 180);
    return next;
}
