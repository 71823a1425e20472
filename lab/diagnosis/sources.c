#include "diagnosis/sources.h"

#include <string.h>

#include "series/series_play.h"
#include "settings/game_settings.h"

bool is_built_in_team(const char *text)
{
    size_t length = strcspn(text, ":");
    for (int i = 0; i < BUILT_IN_TEAMS; i++)
        if (strlen(built_in_teams[i]) == length && strncmp(text, built_in_teams[i], length) == 0)
            return true;
    return false;
}

const char *first_stranger(const series *run)
{
    for (int i = 0; i < run->team_count; i++)
        if (!is_built_in_team(series_team(run, i)))
            return series_team(run, i);
    return NULL;
}

match_settings settings_of(const series *run, const hosting *how, error *problem)
{
    const json_t *header = run->header;
    match_settings settings = {stored_game(header, problem), *how};
    settings.game.half_cycles = (int)stored_whole(header, "half", 1, 1000000, problem);
    settings.is_knockout = run->is_knockout;
    return settings;
}

/* Marks all but the wanted games as played, and gives the number of the wanted. */
static long choose_games(series *again, const series_review *seen, long most)
{
    long chosen = 0;
    for (long i = 0; i < again->count; i++) {
        const int *pair = pairing_of(again, i)->teams;
        bool wanted = chosen < most && seen->run->games[i].played &&
                      !seen->games[i].is_illustrated &&
                      (pair[0] == seen->illustrated || pair[1] == seen->illustrated);
        again->games[i].played = !wanted;
        chosen += wanted;
    }
    return chosen;
}

bool review_again(series_review *seen, const team_spec *teams, const match_settings *settings,
                  int workers, long most, error *problem)
{
    series again = {0};
    if (series_init(&again, json_incref(seen->run->header), problem)) {
        long chosen = choose_games(&again, seen, most);
        again.observer = &seen->observer;
        if (chosen > 0)
            series_play(&again, teams, settings, &(series_plan){.workers = workers}, problem);
        if (seen->unrepeated > 0)
            set_error(
                problem,
                "%ld of %ld matches went differently when played again, so a team has changed "
                "or does not repeat itself",
                seen->unrepeated, chosen);
    }
    series_free(&again);
    return !failed(problem);
}
