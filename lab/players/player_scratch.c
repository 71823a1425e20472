/* The temporary folder of a player. */
#include <stdlib.h>

#include "os/files.h"
#include "os/system.h"
#include "players/transport.h"
#include "text/text.h"

bool make_scratch(player *self, error *problem)
{
    self->scratch = self->scratch ? self->scratch : make_scratch_folder();
    return self->scratch || FAIL(problem, "cannot make a temporary folder: %s", system_cause());
}

bool move_to_copy(player *self, error *problem)
{
    if (!make_scratch(self, problem))
        return false;
    free(self->path);
    self->path = format_text("%s/%s", self->scratch, file_name(self->team->path));
    return is_file(self->path) || restore_files(self->team->files, self->scratch, problem);
}
