#include "input.h"

static const team_info table = {.parameter_count = 3,
                                .parameters = {{"difficulty", "choice", "", 3, 1, 5},
                                               {"speed", "cm/cycle", "", 0.3, 0, 5},
                                               {"offset", "cm", "", 0, -1e9, 1e9}}};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *path = as_file(data, size);
    char *name = format_text("idle:@%s", path);
    error problem = {0};
    team_spec team;
    double values[SS_MAX_PARAMETERS];
    if (team_spec_locate(&team, name, &problem) &&
        team_spec_values(&team, &table, values, &problem)) {
        for (int i = 0; i < table.parameter_count; i++)
            if (!(values[i] >= table.parameters[i].low && values[i] <= table.parameters[i].high))
                abort();
    } else if (!strstr(problem.text, path)) {
        abort();
    }
    team_spec_free(&team);
    free(name);
    return 0;
}
