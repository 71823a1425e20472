/* A module that runs in this process. */
#include <stdatomic.h>
#include <stdlib.h>

#include "os/files.h"
#include "os/output.h"
#include "os/system.h"
#include "players/library.h"
#include "players/player.h"

typedef struct local {
    guest module;
    void *library;
    char *scratch;
} local;

static bool exchange(player *self, const request *asked)
{
    guest_serve(&((local *)self->channel)->module, asked, &self->answer);
    return true;
}

static void disconnect(player *self)
{
    local *channel = self->channel;
    if (channel->library)
        library_close(channel->library);
    if (channel->scratch)
        remove_tree(channel->scratch);
    free(channel->scratch);
    free(channel);
}

/* A file that is loaded twice would share its globals with itself, so the second is a copy. */
static char *private_copy(local *channel, const char *path, error *problem)
{
    channel->scratch = make_scratch_folder();
    if (!channel->scratch) {
        set_error(problem, "cannot make a temporary folder for a second copy");
        return NULL;
    }
    char *copy = format_text("%s/%s", channel->scratch, file_name(path));
    copy_file(path, copy, LARGEST_MODULE, problem);
    return copy;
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
    const char *path = self->team->path;
    bool shares_globals = !self->team->built_in && library_is_open(path);
    char *copy = shares_globals ? private_copy(channel, path, problem) : NULL;
    char cause[1024];
    if (!failed(problem)) {
        channel->library = library_open(copy ? copy : path, &channel->module, cause, sizeof cause);
        if (!channel->library)
            set_error(problem, "%s", cause);
    }
    atomic_flag_clear(&loading);
    free(copy);
    return !failed(problem);
}
