#include "episodes.h"

#include <stdlib.h>

#include "game/state.h"
#include "os/files.h"
#include "os/output.h"
#include "os/system.h"
#include "recordings/ssr.h"
#include "training/recipe.h"

curriculum usual_curriculum(void)
{
    recipe usual = usual_recipe();
    return (curriculum){usual.small_games, usual.handicaps, usual.habits, usual.replays};
}

struct episode_recorder {
    environment *source;
    int game;
    output log;
    ssr_writer *writer;
};

static void write_cycle(void *writer, const record *cycle)
{
    ssr_write(writer, cycle);
}

episode_recorder *episode_recorder_open(environment *source, int game, const char *path,
                                        const char *const names[2], error *problem)
{
    output log;
    forget_input(path); /* A program may read an episode, and record the next in its place. */
    if (!output_open(&log, path, RECORDING_FILE, problem))
        return NULL;
    episode_recorder *self = allocate(1, sizeof *self);
    *self = (episode_recorder){
        source, game, log, ssr_begin(log.file, &environment_game(source, game)->settings, names)};
    environment_watch(source, game, write_cycle, self->writer);
    return self;
}

bool episode_recorder_finish(episode_recorder *self, bool abandoned, error *problem)
{
    const ss_game *game = environment_game(self->source, self->game);
    match_ending ending = {true, abandoned, game->score};
    for (int i = 0; i < game->event_count; i++)
        list_event(&ending.events, &game->events[i]);
    environment_watch(self->source, self->game, NULL, NULL);
    if (ssr_finish(self->writer, &ending))
        output_commit(&self->log, problem);
    else
        set_error(problem, "%s: cannot write: %s", self->log.path, system_cause());
    output_discard(&self->log);
    free(self);
    return !failed(problem);
}
