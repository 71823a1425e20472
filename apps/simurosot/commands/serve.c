#include "commands/commands.h"
#include "os/udp.h"
#include "players/rpc_server.h"
#include "recordings/ssr.h"
#include "sensing/sensing.h"

static void answer_requests(rpc_server *server, udp *listener)
{
    while (!interrupted() && !has_faulted(&server->team->incidents)) {
        datagram in;
        const datagram *out = udp_receive(listener, 0.2, &in) ? rpc_answer(server, &in) : NULL;
        if (out)
            udp_send(listener, out);
    }
}

typedef struct tape {
    output log;
    ssr_writer *writer;
    bool is_cut_off;
} tape;

/* The match matters more than its recording, so the team plays on. */
static void warn_of_cut(tape *kept)
{
    if (!kept->is_cut_off)
        fprintf(stderr, "simurosot: %s: cannot write: %s. The recording ends here\n",
                plain(kept->log.path).text, system_cause());
    kept->is_cut_off = true;
}

/* A host may send anything, and a recording holds only finite numbers. */
static void keep_tick(void *context, const record *tick)
{
    tape *kept = context;
    record sane = *tick;
    sane.poses.ball = ss_on_field(sane.poses.ball) ? sane.poses.ball : ss_xy(0, 0);
    for (int i = 0; i < SS_ROBOTS; i++)
        if (!ss_on_field(sane.poses.robots[i].position) ||
            !finite_number(sane.poses.robots[i].heading))
            sane.poses.robots[i] = ss_sane_pose(sane.poses.robots[i], i);
    record_detail detail = {ss_world_at_rest(&sane.poses), {.period = tick->period}};
    if (tick->begins_period)
        list_event(&detail.events,
                   &(ss_event){SS_EVENT_PERIOD, SS_PERIOD_START, .robot = SS_NO_ROBOT});
    sane.detail = &detail;
    if (!ssr_write(kept->writer, &sane))
        warn_of_cut(kept);
}

/* A real match cannot be played again, so its start is worth keeping, though not in place of a
 * whole recording. */
static void keep_start(tape *kept, error *problem)
{
    char *path = kept->log.path;
    if (is_file(path)) {
        kept->log.path =
            format_text("%.*s-cut-off.ssr", (int)(strlen(path) - strlen(".ssr")), path);
        free(path);
    }
    plain_text name = plain(kept->log.path);
    if (fseek(kept->log.file, 0, SEEK_END) != 0 || ftell(kept->log.file) == 0)
        fputs("simurosot: nothing of the recording could be kept\n", stderr);
    else if (output_commit(&kept->log, problem))
        fprintf(stderr, "simurosot: the start of the recording is kept as %s\n", name.text);
}

static void end_recording(const rpc_server *server, tape *kept, const char *path, error *problem)
{
    match_ending forfeit = {true};
    snprintf(forfeit.faults[YELLOW], sizeof forfeit.faults[YELLOW], "%s",
             server->team->incidents.first[INCIDENT_FAULT].cause);
    if (!ssr_finish(kept->writer, interrupted() ? NULL : &forfeit))
        warn_of_cut(kept);
    if (server->ticks == 0)
        fprintf(stderr, "simurosot: %s: not written, since no host played\n", plain(path).text);
    else if (kept->is_cut_off)
        keep_start(kept, problem);
    else if (output_commit(&kept->log, problem))
        fprintf(stderr, "To measure the host: simurosot fidelity %s\n", plain(path).text);
}

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_settings_under(given, SS_RULES_V5, problem);
    settings.hosting.outlives_errors = true;
    const char *log = flag_output(given, "record", problem);
    const char *address = flag_text(given, "address") ? flag_text(given, "address") : "127.0.0.1";
    SCOPED_TEXT port =
        format_text("%d", (int)flag_integer(given, "port", 20000, 0, 65535, problem));
    if (log && !ends_with(log, ".ssr"))
        set_error(problem, "%s: the name of this recording must end in .ssr", log);
    SCOPED(roster) named = parse_teams(given->words, 1, problem);
    const team_spec *team = named.teams;
    tape kept = {0};
    rpc_server server = {.setup = {BLUE, settings.game.rules, settings.game.seed},
                         .on_tick = log ? keep_tick : NULL,
                         .context = &kept};
    catch_interrupts();
    udp *listener = failed(problem) ? NULL : udp_open(address, port, true, problem);
    settings.hosting.show_output |= team->kind == PYTHON_TEAM;
    if (listener)
        server.team = player_open(team, &settings.hosting, &server.setup, problem);
    if (server.team && log && output_open(&kept.log, log, RECORDING_FILE, problem))
        kept.writer = ssr_begin_served(kept.log.file, settings.game.rules, team->label);
    if (server.team && !failed(problem)) {
        printf("Serving %s on udp://%s:%d under rules %s. Ctrl-C stops.\n", plain(team->label).text,
               plain(address).text, udp_port(listener), rules_names[settings.game.rules]);
        fflush(stdout);
        answer_requests(&server, listener);
        if (!interrupted())
            warn_of_incidents(team->label, &server.team->incidents);
        if (log)
            end_recording(&server, &kept, log, problem);
    }
    output_discard(&kept.log);
    udp_close(listener);
    player_close(server.team);
    return EXIT_NEGATIVE;
}

const command serve_command = {
    "serve",
    "TEAM",
    "Serve a team to Simuro5v5 over V5RPC",
    "Simuro5v5 looks for blue on port 20000 and for yellow on 20001. The protocol has no\n"
    "authentication, so listen beyond this computer only on a network that you trust.",
    run,
    {{"port", "N", "the UDP port (default 20000; 0 picks a free one)"},
     {"address", "IP", "where to listen (default 127.0.0.1)"},
     {"rules", "middle|v5", "the physics that the team should expect (default v5)"},
     {"record", "FILE.ssr", "keep what the host reports and the team answers"},
     FORCE_FLAG,
     SEED_FLAG,
     HOSTING_FLAGS},
};
