#include "players/transport.h"

#include <stdarg.h>

#include "os/files.h"

bool report_incident(player *self, incident_kind kind, const char *format, ...)
{
    incident *first = &self->incidents.first[kind];
    if (first->happened)
        return false;
    *first = (incident){.happened = true, .cycle = self->cycle};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(first->cause, sizeof first->cause, format, arguments);
    va_end(arguments);
    return false;
}

bool make_scratch(player *self, error *problem)
{
    self->scratch = self->scratch ? self->scratch : make_scratch_folder();
    return self->scratch || FAIL(problem, "cannot make a temporary folder: %s", system_cause());
}

bool move_to_copy(player *self, error *problem)
{
    if (!make_scratch(self, problem))
        return false;
    SCOPED_TEXT folder = path_from(self->scratch, "team");
    free(self->path);
    self->path = path_from(folder, file_name(self->team->path));
    return !make_folder(folder) || restore_files(self->team->files, folder, problem);
}

bool converse(player *self, const v5_calls *calls, const request *asked)
{
    bool answered = v5_converse(calls, self, &self->field, asked, &self->answer);
    if (asked->kind == STEP) {
        self->answer.step.canvas.count = 0;
        self->answer.step.not_finite = 0;
    }
    return answered;
}

bool has_time(countdown *timer)
{
    double gap = seconds_now() - timer->looked;
    timer->looked += gap;
    timer->left -= gap < 3 * LONGEST_WAIT ? gap : 0;
    return timer->left > 0 && !interrupted();
}
