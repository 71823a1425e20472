#include "diagnosis/sources.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "os/files.h"
#include "recordings/recording.h"
#include "series/series_play.h"
#include "settings/game_settings.h"
#include "text/hash.h"

static bool holds(const char *name, const char *part)
{
    for (; *name; name++)
        if (strncasecmp(name, part, strlen(part)) == 0)
            return true;
    return false;
}

/* The team that is in every file. Where two are, the first file's blue one. To be freed. */
static char *shared_name(const char *const *paths, int count, error *problem)
{
    recording_info first = {0};
    bool shared[2] = {true, true};
    recording log;
    for (int i = 0; i < count && recording_open(&log, paths[i], problem); i++) {
        first = i == 0 ? log.info : first;
        for (colour side = YELLOW; side <= BLUE; side++)
            shared[side] &= strcmp(first.names[side], log.info.names[YELLOW]) == 0 ||
                            strcmp(first.names[side], log.info.names[BLUE]) == 0;
        recording_close(&log);
        if (!shared[YELLOW] && !shared[BLUE]) {
            set_error(problem,
                      "%s: no team is in all the files up to this one; choose one with --team",
                      paths[i]);
            return NULL;
        }
    }
    return first.names[shared[BLUE]][0] ? format_text("%s", first.names[shared[BLUE]]) : NULL;
}

/* A whole name counts for more than a part of one. -1 if the team is not there. */
static int chosen_side(const recording_info *info, side_choice choice)
{
    int fits[2] = {!choice.name, !choice.name};
    for (colour side = YELLOW; side <= BLUE && choice.name; side++)
        fits[side] = holds(info->names[side], choice.name) +
                     (strcasecmp(info->names[side], choice.name) == 0);
    if (fits[YELLOW] != fits[BLUE])
        return fits[BLUE] > fits[YELLOW];
    return fits[BLUE] ? (int)choice.side : -1;
}

static void take_in(diagnosis *team, const review *notes, colour side, const char *path, int number)
{
    const char *opponent = notes->play.info.names[other_side(side)];
    json_t *causes = json_causes(notes);
    json_t *evidence = json_evidence(notes, number < CLIPS_IN_A_ROW ? CLIPS_IN_A_ROW : 1);
    json_t *origin =
        json_pack("{so so so*}", "title", json_text(file_name(path)), "recording", json_text(path),
                  "opponent", is_built_in_team(opponent) ? json_text(opponent) : NULL);
    diagnosis_count(team, causes, side, hash_bytes(HASH_START, notes->worlds, sizeof notes->worlds),
                    &(error){0});
    diagnosis_illustrate(team, evidence, side, number, origin);
    json_decref(origin);
    json_decref(evidence);
    json_decref(causes);
}

/* A part of a name may fit several, so each is named. */
static void add_name(diagnosis *team, const char *name)
{
    char *known = team->team;
    team->team =
        strstr(known, name) ? format_text("%s", known) : format_text("%s and %s", known, name);
    free(known);
}

diagnosis *diagnose_files(const char *const *paths, int count, side_choice choice, scouting *habits,
                          void (*on_read)(const char *path, const clip *play, bool counts),
                          error *problem)
{
    char *shared = choice.name || choice.side_is_given ? NULL : shared_name(paths, count, problem);
    choice.name = shared ? shared : choice.name;
    diagnosis *team = NULL;
    review *notes;
    for (int i = 0; i < count && !failed(problem) &&
                    (notes = review_recording(paths[i], choice.assumed, problem));
         i++) {
        const recording_info *info = &notes->play.info;
        int side = chosen_side(info, choice);
        if (side < 0 && !team && i == count - 1)
            set_error(problem, "no team is called '%s'; in %s, yellow is '%s', and blue is '%s'",
                      choice.name, paths[i], info->names[YELLOW], info->names[BLUE]);
        else if (side >= 0 && team && team->rules != info->game.rules)
            set_error(problem, "%s: it was played under other rules than the files before it",
                      paths[i]);
        else
            on_read(paths[i], &notes->play, side >= 0);
        if (side >= 0 && !failed(problem)) {
            const char *name = info->names[side][0] ? info->names[side] : colour_name((colour)side);
            team = team ? team : diagnosis_new(name, info->game.rules);
            add_name(team, name);
            take_in(team, notes, (colour)side, paths[i], i);
            scout_recording(habits, paths[i], (colour)side, choice.assumed, problem);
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

match_settings settings_of(const series *run, const hosting *how, error *problem)
{
    const json_t *header = run->header;
    ss_rules rules = (ss_rules)stored_choice(header, "rules", rules_names, RULE_SETS, problem);
    match_settings settings = {ss_game_defaults(rules), *how};
    settings.game.half_cycles = (int)stored_whole(header, "half", 1, 1000000, problem);
    settings.game.noise = stored_truth(header, "noise", problem);
    settings.is_knockout = run->is_knockout;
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
