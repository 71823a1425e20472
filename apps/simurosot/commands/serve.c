#include <stdlib.h>

#include "cli/roster.h"
#include "commands/commands.h"
#include "os/system.h"
#include "os/udp.h"
#include "players/rpc_server.h"
#include "reports/report.h"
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

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    const char *address = flag_text(given, "address") ? flag_text(given, "address") : "127.0.0.1";
    char *port = format_text("%d", (int)flag_integer(given, "port", 20000, 0, 65535, problem));
    team_spec *team = parse_teams(given->words, 1, problem);
    rpc_server *server = allocate(1, sizeof *server);
    server->setup =
        (player_setup){.side = BLUE,
                       .rules = flag_text(given, "rules") ? settings.game.rules : SS_RULES_V5,
                       .seed = settings.game.seed};
    catch_interrupts();
    udp *listener = failed(problem) ? NULL : udp_open(address, port, true, problem);
    if (listener)
        server->team = player_open(team, &settings.hosting, &server->setup, problem);
    if (server->team) {
        printf("Serving %s on udp://%s:%d. Ctrl-C stops.\n", plain(team->label).text,
               plain(address).text, udp_port(listener));
        fflush(stdout);
        answer_requests(server, listener);
        if (!interrupted())
            warn_of_incidents(team->label, &server->team->incidents);
    }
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
     SEED_FLAG,
     HOSTING_FLAGS},
};
