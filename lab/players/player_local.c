/* A module that runs in this process. */
#include <pthread.h>

#include <simurosot/module.h>

#include "players/library.h"
#include "players/transport.h"

typedef struct local {
    guest module;
    void *library;
} local;

/* Held to load and to unload, so that two threads cannot both find that something is not loaded. */
static pthread_mutex_t loading = PTHREAD_MUTEX_INITIALIZER;
static const player *state_sharer;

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
    pthread_mutex_lock(&loading);
    if (channel->library)
        library_close(channel->library);
    state_sharer = state_sharer == self ? NULL : state_sharer;
    pthread_mutex_unlock(&loading);
    free((void *)channel->module.network.bytes);
}

/* A process has one library of each name, so another team's would be taken for this one's. */
static bool would_meet_another(const binary *module)
{
    bool meets = module->shares_state && state_sharer;
    for (int i = 0; i < module->imports.count; i++)
        meets |= !is_system_library(module->imports.names[i]) &&
                 library_is_open(module->imports.names[i]);
    return meets;
}

static void load(player *self, error *problem)
{
    local *channel = self->channel = allocate(1, sizeof *channel);
    self->exchange = exchange;
    self->disconnect = disconnect;
    state_sharer = self->team->module.shares_state ? self : state_sharer;
    /* A file that is loaded twice would share its globals with itself, so the second is a copy. */
    if (!self->team->built_in && library_is_open(self->path) && !move_to_copy(self, problem))
        return;
    char cause[1024];
    /* Loading a module that was built with -ffast-math changes it. */
    ss_detail_host_state ours;
    ss_detail_enter(&ours);
    channel->library = library_open(self->path, &channel->module, cause, sizeof cause);
    ss_detail_leave(&ours);
    if (!channel->library)
        set_error(problem, "%s", cause);
}

bool connect_in_process(player *self, error *problem)
{
    pthread_mutex_lock(&loading);
    bool has_room = self->team->built_in || !would_meet_another(&self->team->module);
    if (has_room)
        load(self, problem);
    pthread_mutex_unlock(&loading);
    return has_room ? !failed(problem) : connect_child(self, problem);
}
