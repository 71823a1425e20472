#include "experiments/diagnosis/sources.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "experiments/series_play.h"
#include "formats/game_settings.h"
#include "formats/recording.h"
#include "os/files.h"

static bool holds(const char *name, const char *part)
{
    for (; *name; name++)
        if (strncasecmp(name, part, strlen(part)) == 0)
            return true;
    return false;
}

/* A name that is in every file, if there is just one. To be freed. */
static char *shared_name(const char *const *paths, int count, error *problem)
{
    recording_info first = {0};
    bool shared[2] = {true, true};
    recording log;
    for (int i = 0; i < count && recording_open(&log, paths[i], problem); i++) {
        first = i == 0 ? log.info : first;
        for (colour side = YELLOW; side <= BLUE; side++)
            shared[side] &=
                first.names[side][0] && (strcmp(first.names[side], log.info.names[YELLOW]) == 0 ||
                                         strcmp(first.names[side], log.info.names[BLUE]) == 0);
        recording_close(&log);
    }
    return shared[YELLOW] != shared[BLUE] ? format_text("%s", first.names[shared[BLUE]]) : NULL;
}

/* A whole name counts for more than a part of one. */
static colour chosen_side(const recording_info *info, side_choice choice, error *problem)
{
    int fits[2] = {0, 0};
    for (colour side = YELLOW; side <= BLUE && choice.name; side++)
        fits[side] = holds(info->names[side], choice.name) +
                     (strcasecmp(info->names[side], choice.name) == 0);
    if (choice.name && fits[YELLOW] + fits[BLUE] == 0)
        set_error(problem, "no team in it is called '%s'; yellow is '%s', and blue is '%s'",
                  choice.name, info->names[YELLOW], info->names[BLUE]);
    return fits[YELLOW] == fits[BLUE] ? choice.side : (colour)(fits[BLUE] > fits[YELLOW]);
}

static void take_in(diagnosis *team, const review *notes, colour side, const char *path, int number)
{
    const char *opponent = notes->play.info.names[other_side(side)];
    json_t *causes = json_causes(notes);
    json_t *evidence = json_evidence(notes, number < CLIPS_IN_A_ROW ? CLIPS_IN_A_ROW : 1);
    json_t *origin =
        json_pack("{so so so*}", "title", json_text(file_name(path)), "recording", json_text(path),
                  "opponent", is_built_in_team(opponent) ? json_text(opponent) : NULL);
    diagnosis_count(team, causes, side, &(error){0});
    diagnosis_illustrate(team, evidence, side, number, origin);
    json_decref(origin);
    json_decref(evidence);
    json_decref(causes);
}

diagnosis *diagnose_files(const char *const *paths, int count, side_choice choice,
                          void (*on_read)(const char *path, const clip *play), error *problem)
{
    char *shared = choice.name || choice.side_is_given || count == 1
                       ? NULL
                       : shared_name(paths, count, problem);
    choice.name = shared ? shared : choice.name;
    diagnosis *team = NULL;
    review *notes;
    for (int i = 0; i < count && !failed(problem) && (notes = review_recording(paths[i], problem));
         i++) {
        const recording_info *info = &notes->play.info;
        colour side = chosen_side(info, choice, problem);
        bool is_named = choice.name || (count == 1 && info->names[side][0]);
        team = team ? team
                    : diagnosis_new(is_named ? info->names[side] : colour_name(side),
                                    info->game.rules);
        if (team->rules != info->game.rules)
            set_error(problem, "it was played under other rules than %s", paths[0]);
        if (failed(problem)) {
            set_error(problem, "%s: %s", paths[i], problem->text);
        } else {
            on_read(paths[i], &notes->play);
            take_in(team, notes, side, paths[i], i);
        }
        review_free(notes);
    }
    free(shared);
    if (!failed(problem))
        return team;
    diagnosis_free(team);
    return NULL;
}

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

static match_settings settings_of(const series *run, const hosting *how, error *problem)
{
    const json_t *header = run->header;
    ss_rules rules = (ss_rules)stored_choice(header, "rules", rules_names, RULE_SETS, problem);
    match_settings settings = {ss_game_defaults(rules), *how};
    settings.game.half_cycles = (int)stored_whole(header, "half", 1, 1000000, problem);
    settings.game.noise = stored_truth(header, "noise", problem);
    stored_physics(header, &settings.game, problem);
    return settings;
}

/* Marks all but the wanted games as played, and gives the number of the wanted. */
static long choose_games(series *again, const series_review *seen, long most)
{
    long chosen = 0;
    for (long i = 0; i < again->count; i++) {
        const int *pair = pairing_of(again, i)->teams;
        bool wanted = chosen < most && seen->run->games[i].played &&
                      (pair[0] == seen->illustrated || pair[1] == seen->illustrated);
        again->games[i].played = !wanted;
        chosen += wanted;
    }
    return chosen;
}

bool review_again(series_review *seen, const hosting *how, int workers, long most, error *problem)
{
    const series *run = seen->run;
    match_settings settings = settings_of(run, how, problem);
    team_spec *teams = allocate((size_t)run->team_count, sizeof *teams);
    for (int i = 0; i < run->team_count && !failed(problem); i++)
        team_spec_parse(&teams[i], series_team(run, i), problem);
    series again = {0};
    if (!failed(problem) && physics_is_current(run->header, problem) &&
        series_init(&again, json_incref(run->header), problem)) {
        long chosen = choose_games(&again, seen, most);
        again.observer = &seen->observer;
        series_play(&again, teams, &settings, &(series_plan){.workers = workers}, problem);
        if (chosen == 0)
            set_error(problem, "it has no match of %s", series_team(run, seen->illustrated));
        else if (seen->unrepeated > 0)
            set_error(
                problem,
                "%ld of %ld matches went differently when played again, so a team has changed "
                "or does not repeat itself; 'compare --report' needs no second playing",
                seen->unrepeated, chosen);
    }
    series_free(&again);
    for (int i = 0; i < run->team_count; i++)
        team_spec_free(&teams[i]);
    free(teams);
    return !failed(problem);
}
