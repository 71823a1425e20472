#include <stdlib.h>

#include "cli/roster.h"
#include "commands/commands.h"
#include "commands/recorder.h"
#include "os/system.h"
#include "os/udp.h"
#include "players/rpc_server.h"
#include "reports/report.h"
#include "sensing/sensing.h"
#include "text/text.h"

static void answer_requests(rpc_server *server, udp *listener)
{
    while (!interrupted() && !has_faulted(&server->team->incidents)) {
        datagram in;
        const datagram *out = udp_receive(listener, 0.2, &in) ? rpc_answer(server, &in) : NULL;
        if (out)
            udp_send(listener, out);
    }
}

/* A host may send anything, and a recording holds only finite numbers. */
static void keep_tick(void *context, const record *tick)
{
    record kept = *tick;
    kept.poses.ball = ss_on_field(kept.poses.ball) ? kept.poses.ball : ss_xy(0, 0);
    for (int i = 0; i < SS_ROBOTS; i++)
        if (!ss_on_field(kept.poses.robots[i].position) ||
            !finite_number(kept.poses.robots[i].heading))
            kept.poses.robots[i] = ss_sane_pose(kept.poses.robots[i], i);
    record_detail detail = {ss_world_at_rest(&kept.poses)};
    kept.detail = &detail;
    recorder_add(context, &kept);
}

static void begin_recording(rpc_server *server, recorder *tape, const char *path, error *problem)
{
    if (!ends_with(path, ssr_format.suffix))
        set_error(problem, "%s: the name of this recording must end in .ssr", path);
    else if (output_open(&tape->log, path, RECORDING_FILE, problem))
        tape->own_format =
            ssr_begin_served(tape->log.file, server->setup.rules, server->team->team->label);
    server->on_tick = keep_tick;
    server->context = tape;
}

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_settings_under(given, SS_RULES_V5, problem);
    settings.hosting.outlives_errors = true;
    const char *log = flag_output(given, "record", problem);
    recorder tape = {0};
    const char *address = flag_text(given, "address") ? flag_text(given, "address") : "127.0.0.1";
    char *port = format_text("%d", (int)flag_integer(given, "port", 20000, 0, 65535, problem));
    team_spec *team = parse_teams(given->words, 1, problem);
    rpc_server *server = allocate(1, sizeof *server);
    server->setup =
        (player_setup){.side = BLUE, .rules = settings.game.rules, .seed = settings.game.seed};
    catch_interrupts();
    udp *listener = failed(problem) ? NULL : udp_open(address, port, true, problem);
    settings.hosting.show_output |= team && team->kind == PYTHON_TEAM;
    if (listener)
        server->team = player_open(team, &settings.hosting, &server->setup, problem);
    if (server->team && log)
        begin_recording(server, &tape, log, problem);
    if (team && server->team && !failed(problem)) {
        printf("Serving %s on udp://%s:%d. Ctrl-C stops.\n", plain(team->label).text,
               plain(address).text, udp_port(listener));
        fflush(stdout);
        answer_requests(server, listener);
        if (!interrupted())
            warn_of_incidents(team->label, &server->team->incidents);
        if (log && server->ticks > 0 && recorder_finish_log(&tape, NULL, problem))
            fprintf(stderr, "To measure the host: simurosot fidelity %s\n", plain(log).text);
    }
    recorder_close(&tape);
    udp_close(listener);
    player_close(server->team);
    free_teams(team, 1);
    free(server);
    free(port);
    return EXIT_NEGATIVE;
}

const command serve_command = {
    "serve",
    "TEAM",
    "Serve a team to Simuro5v5 over V5RPC",
    "Simuro5v5 looks for blue on port 20000 and for yellow on 20001. The protocol has no\n"
    "authentication, so listen beyond this computer only on a network that you trust.",
    1,
    1,
    run,
    {{"port", "N", "the UDP port (default 20000; 0 picks a free one)"},
     {"address", "IP", "where to listen (default 127.0.0.1)"},
     {"rules", "middle|v5", "the physics that the team should expect (default v5)"},
     {"record", "FILE.ssr", "keep what the host reports and the team answers, for 'fidelity'"},
     FORCE_FLAG,
     SEED_FLAG,
     HOSTING_FLAGS},
};
