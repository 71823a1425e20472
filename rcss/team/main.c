#include <jansson.h>
#include <stdlib.h>

#include "player.h"
#include "rcss/program.h"

static const int periods[] = {20, 12, 7, 3, 1};

static const program team_program = {
    "simurosot-rcssteam",
    "Put a team on a RoboCup 2D soccer server, and play until time is up.\n"
    "It then prints the score, and how many commands failed and cycles were missed.",
    "The server must be of release 18 or later, in real time or in synchronous mode.\n\n"
    "Exit status: 0 played to the end; 1 no server, or it refused or stopped; 2 bad arguments.",
    {{"name", "NAME", "up to 15 letters, digits, '-' and '_' (default Arcshot)"},
     {"difficulty", "N", "1 to 5: players choose every 20, 12, 7, 3 or 1 cycles (default 3)"},
     {"players", "N", "field only 1 to 11 players; the first is the goalie"},
     {"seed", "N", "the seed of the players' choices (default 1)"},
     {"json", NULL, "print the result as JSON"},
     SERVER_FLAGS},
};

/* A small side keeps the roles that it needs most. */
static int role_of(int index, int64_t players)
{
    static const int by_need[TEAM_SIZE] = {GOALIE, 11, 6, 2, 3, 7, 8, 9, 10, 4, 5};
    return players == TEAM_SIZE ? index + 1 : by_need[index];
}

static void report(const player *team, int count, const player *witness, bool json)
{
    const rcss_state *last = witness->mind.me;
    long cycles = 0, missed = 0, errors = 0, catches = 0;
    for (int i = 0; i < count; i++) {
        cycles += team[i].cycles;
        missed += team[i].missed_cycles;
        errors += team[i].command_errors;
        catches += team[i].mind.me->body->catches;
    }
    if (!json) {
        if (witness->mind.penalties > 0)
            printf("Shoot-out %d:%d.\n", witness->penalties_for, witness->penalties_against);
        printf("%s %d:%d after %d cycles. Command errors: %ld. Missed cycles: %ld of %ld.\n",
               last->team, last->our_goals, last->their_goals, last->time, errors, missed, cycles);
        return;
    }
    json_t *result = json_pack(
        "{si ss ss si si si si si sb sI sI sI sI}", "version", 1, "team", last->team, "side",
        last->side == RCSS_LEFT ? "left" : "right", "goals_for", last->our_goals, "goals_against",
        last->their_goals, "penalties_for", witness->penalties_for, "penalties_against",
        witness->penalties_against, "time", last->time, "finished", last->mode == RCSS_TIME_OVER,
        "catches", (json_int_t)catches, "command_errors", (json_int_t)errors, "player_cycles",
        (json_int_t)cycles, "missed_cycles", (json_int_t)missed);
    json_dumpf(result, stdout, JSON_INDENT(2));
    putchar('\n');
    json_decref(result);
}

/* One who was sent off stops early, so the last on the pitch knows how the match ended. */
static int conclude(const player *team, int count, bool json)
{
    const player *last = team;
    for (int i = 1; i < count; i++)
        if (team[i].mind.me->time > last->mind.me->time || team[i].mind.me->mode == RCSS_TIME_OVER)
            last = &team[i];
    report(team, count, last, json);
    bool fine = last->status == RCSS_OK || stop_signal();
    return fine ? EXIT_SUCCESS : complain(EXIT_NO_GAME, "%s", rcss_error(last->client));
}

int main(int argc, char **argv)
{
    const arguments *given = start_program(&team_program, argc, argv);
    error problem = {0};
    const char *name = flag_text(given, "name") ? flag_text(given, "name") : "Arcshot";
    int64_t difficulty = flag_integer(given, "difficulty", 3, 1, LENGTH_OF(periods), &problem);
    int64_t players = flag_integer(given, "players", TEAM_SIZE, 1, TEAM_SIZE, &problem);
    int64_t seed = flag_integer(given, "seed", 1, 0, INT64_MAX, &problem);
    bool json = flag_text(given, "json") != NULL;
    exit_on_mistake(&problem);

    static player team[TEAM_SIZE];
    int status = EXIT_SUCCESS, count = 0;
    for (int i = 0; i < players && !called_off; i++) {
        team[i] = (player){open_client(),
                           {.random = ss_random_start((uint64_t)seed, (uint64_t)i),
                            .period = periods[difficulty - 1],
                            .role = role_of(i, players)}};
        rcss_status joined = player_start(&team[i], name);
        count += joined == RCSS_OK;
        called_off = joined != RCSS_OK || stop_signal();
        if (called_off && !stop_signal())
            status = complain(joined == RCSS_BAD_CALL ? EXIT_BAD_USE : EXIT_NO_GAME,
                              "player %d cannot join: %s", i + 1, rcss_error(team[i].client));
    }
    if (!called_off && !json)
        printf("%s is on the pitch. Ctrl-C takes it off.\n", name);
    fflush(stdout);
    for (int i = 0; i < count; i++)
        pthread_join(team[i].thread, NULL);
    if (!called_off)
        status = conclude(team, count, json);
    for (int i = 0; i < TEAM_SIZE; i++)
        rcss_close(team[i].client);
    return final_status(status);
}
