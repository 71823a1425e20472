/* A module that runs in this process. */
#include <stdatomic.h>
#include <stdlib.h>

#include <simurosot/module.h>

#include "players/library.h"
#include "players/transport.h"

typedef struct local {
    guest module;
    void *library;
} local;

static bool exchange(player *self, const request *asked)
{
    guest *module = &((local *)self->channel)->module;
    /* A module that leaves another rounding mode behind must not change the physics. */
    ss_detail_host_state ours;
    bool may_change_floats = !module->module.link;
    if (may_change_floats)
        ss_detail_enter(&ours);
    guest_serve(module, asked, &self->answer);
    if (may_change_floats)
        ss_detail_leave(&ours);
    return true;
}

static void disconnect(player *self)
{
    local *channel = self->channel;
    if (channel->library)
        library_close(channel->library);
    free((void *)channel->module.network.bytes);
    free(channel);
}

bool connect_in_process(player *self, error *problem)
{
    local *channel = allocate(1, sizeof *channel);
    self->channel = channel;
    self->exchange = exchange;
    self->disconnect = disconnect;

    /* Two threads must not both find that a file is not loaded yet. */
    static atomic_flag loading = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&loading))
        continue;
    /* A file that is loaded twice would share its globals with itself, so the second is a copy. */
    bool shares_globals = !self->team->built_in && library_is_open(self->path);
    if (!shares_globals || move_to_copy(self, problem)) {
        char cause[1024];
        ss_detail_host_state
            ours; /* Loading a module that was built with -ffast-math changes it. */
        ss_detail_enter(&ours);
        channel->library = library_open(self->path, &channel->module, cause, sizeof cause);
        ss_detail_leave(&ours);
        if (!channel->library)
            set_error(problem, "%s", cause);
    }
    atomic_flag_clear(&loading);
    return !failed(problem);
}
