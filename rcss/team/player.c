#include "player.h"

#include "rcss/program.h"

enum {
    /* The first in which a narrow view comes in every cycle unasked. Servers 18 and 19 speak it. */
    PROTOCOL_VERSION = 18
};

atomic_bool called_off;

static rcss_status send_order(rcss_client *client, order next)
{
    switch (next.what) {
    case DO_MOVE:
        return rcss_move(client, next.place.x, next.place.y);
    case DO_DASH:
        return rcss_dash(client, next.power, next.direction);
    case DO_TURN:
        return rcss_turn(client, next.direction);
    case DO_KICK:
        return rcss_kick(client, next.power, next.direction);
    case DO_CATCH:
        return rcss_catch(client, next.direction);
    case DO_TACKLE:
        return rcss_tackle(client, next.direction, false);
    default:
        return RCSS_OK;
    }
}

static rcss_status act(player *self)
{
    rcss_client *client = self->client;
    self->mind.laws = client->world.laws;
    order next = play_cycle(&self->mind);
    rcss_status status = send_order(client, next);
    if (status == RCSS_OK)
        status = rcss_turn_neck(client, next.neck);
    if (status == RCSS_OK && self->mind.me->body->view_width != RCSS_NARROW)
        status = rcss_change_view(client, RCSS_NARROW, false);
    bool refused = status == RCSS_BAD_CALL || status == RCSS_ALREADY_ACTED;
    self->command_errors += refused;
    return refused ? RCSS_OK : status;
}

/* Every cycle's commands end with a turn_neck, which the server counts once in a cycle at most. */
static void keep_count(const rcss_message *message, void *context)
{
    player *self = context;
    self->command_errors += message->kind == RCSS_MSG_ERROR || message->kind == RCSS_MSG_WARNING;
    const rcss_hear *call = message->hear;
    if (call && call->mode == RCSS_SHOOT_OUT && begins(self->mind.me->mode_name, "penalty_score"))
        ++*(is_ours(self->mind.me) ? &self->penalties_for : &self->penalties_against);
    if (!message->body || (self->cycles == 0 && message->body->neck_turns == 0))
        return;
    self->cycles++;
    self->missed_cycles = self->cycles - message->body->neck_turns;
}

static void *play(void *context)
{
    player *self = context;
    const rcss_state *me = self->mind.me;
    if (me->mode != RCSS_BEFORE_KICK_OFF)
        rcss_ask_score(self->client);
    while (self->status == RCSS_OK && !stop_signal() && !called_off) {
        self->status = rcss_next_cycle(self->client);
        if (self->status != RCSS_OK || me->mode == RCSS_TIME_OVER)
            break;
        self->status = act(self);
    }
    if (self->status == RCSS_OK || self->status == RCSS_INTERRUPTED)
        rcss_bye(self->client);
    return NULL;
}

rcss_status player_start(player *self, const char *team)
{
    self->mind.me = rcss_state_of(self->client);
    rcss_status status = rcss_init(self->client, team, PROTOCOL_VERSION, self->mind.role == GOALIE);
    if (status != RCSS_OK)
        return status;
    rcss_on_message(self->client, keep_count, self);
    if (pthread_create(&self->thread, NULL, play, self) != 0)
        return rcss_fail(&self->client->line, RCSS_BAD_CALL, "cannot start a thread");
    return RCSS_OK;
}
