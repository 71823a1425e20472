#include <stdlib.h>
#include <string.h>

#include "cli/roster.h"
#include "commands/commands.h"
#include "commands/series_flags.h"
#include "diagnosis/sources.h"
#include "diagnosis/starts.h"
#include "os/files.h"
#include "os/system.h"
#include "reports/diagnosis_page.h"
#include "reports/diagnosis_text.h"
#include "reports/report.h"
#include "reports/scouting_report.h"
#include "reports/standings.h"
#include "series/comparison.h"
#include "settings/game_settings.h"
#include "text/text.h"

static const char *page_path(const arguments *given)
{
    return flag_text(given, "output") ? flag_text(given, "output") : "diagnosis.html";
}

static void print_next_steps(const diagnosis_view *view, const arguments *given)
{
    const diagnosis_row *ranked[TOPICS];
    int count = rank_rows(view->team, view->team->lost, ranked);
    int first = 0;
    while (first < count && count_starts(ranked[first]) == 0)
        first++;
    fprintf(stderr, "Open %s in a browser.\n", plain(page_path(given)).text);
    if (first < count && view->drills)
        fprintf(stderr, "Each row has a folder of starts for 'simurosot drill', such as %s/%s.\n",
                plain(view->drills).text, topics[ranked[first]->cause].name);
    else if (!view->drills && flag_text(given, "drills"))
        fputs("No drill starts were written, since matches are missing.\n", stderr);
    else if (first < count && !view->drills)
        fputs("With --drills FOLDER, each row also becomes a set of drill starts.\n", stderr);
}

/* `source` says where the matches are from. `habits` may be NULL. Gives the exit status. */
static int present(diagnosis_view view, recorded_play *habits, const char *source,
                   const shortfall *gap, const arguments *given, error *problem)
{
    const diagnosis *team = view.team;
    view.drills = gap->missing ? NULL : flag_text(given, "drills");
    char *title = format_text("Diagnosis of %s", team->team);
    phrase alert = shortfall_phrase(gap);
    page report = {.title = title, .alert = alert.text};
    json_t *opening =
        add_block(&report, NULL, team->matches ? json_string(score_phrase(team).text) : NULL);
    add_item(opening, "lines", json_format("%s", source));
    add_costs(&report, &view);
    if (team->matches > 0)
        add_scoring(&report, &view);
    if (habits && team->matches > 0)
        add_scouting(&report, habits);
    bool saved = page_save(&report, page_path(given), PAGE_FILE, problem) &&
                 (!view.drills || write_starts(team, view.drills, problem));
    json_t *json = flag_text(given, "json") ? json_diagnosis(team) : NULL;
    if (json && habits)
        json_object_set_new(json, "scouting", json_scouting(habits));
    if (json)
        json_object_update_new(json, json_pack("{ss sO?}", "rules", rules_names[team->rules],
                                               "delay", json_object_get(view.header, "delay")));
    int status = begin_result(gap, json);
    if (!flag_text(given, "json") && team->matches > 0)
        print_diagnosis(team, source);
    fflush(stdout);
    if (saved)
        print_next_steps(&view, given);
    page_free(&report);
    free(title);
    return status;
}

static int present_series(const series_review *seen, const arguments *given, error *problem)
{
    const series *run = seen->run;
    int team = seen->illustrated;
    phrase source = series_settings(run);
    extend(&source, " The other teams:");
    for (int i = 0, named = 0; i < run->team_count; i++)
        if (i != team)
            extend(&source, "%s %s", named++ ? "," : "", series_team(run, i));
    shortfall gap = shortfall_of(run);
    return present(
        (diagnosis_view){seen->teams[team], .module = series_team(run, team), run->header}, NULL,
        source.text, &gap, given, problem);
}

static int diagnose_team(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    long matches = (long)flag_integer(given, "matches", USUAL_REVIEWS, 1, MOST_GAMES, problem);
    int status = EXIT_SUCCESS;
    SCOPED(roster) all = parse_with_opponents(given, problem);
    const team_spec *teams = all.teams;
    long round = 2L * (all.count - 1);
    series games = {0};
    series_review seen = {0};
    if (!failed(problem) &&
        series_init(&games,
                    series_header(GAUNTLET, teams, all.count, &settings,
                                  (matches + round - 1) / round * round),
                    problem) &&
        series_review_begin(&seen, &games, problem) &&
        play_series(&games, teams, &settings, given, &status, problem)) {
        if (!interrupted())
            find_stored_moments(&seen, teams, &settings, given, USUAL_REVIEWS);
        status = present_series(&seen, given, problem);
    }
    series_review_free(&seen);
    series_free(&games);
    return status;
}

static bool begin_results(series *run, void *context, const arguments *given, error *problem)
{
    series_review *seen = context;
    const char *names[MOST_TEAMS];
    for (int i = 0; i < run->team_count; i++)
        names[i] = series_team(run, i);
    const char *wanted = flag_text(given, "team");
    seen->illustrated = wanted ? find_name(wanted, names, run->team_count, "team", problem) : 0;
    return !failed(problem) && series_review_begin(seen, run, problem);
}

/* A results file is data, so the programs that it names are run only when the user says so. */
static void play_results_again(series_review *seen, const arguments *given, error *problem)
{
    const series *run = seen->run;
    match_settings settings = flag_match_settings(given, problem);
    settings = settings_of(run, &settings.hosting, problem);
    series_plan plan = flag_series_plan(given, problem);
    long most = (long)flag_integer(given, "matches", USUAL_REVIEWS, 1, MOST_GAMES, problem);
    error cause = {0};
    if (failed(problem))
        return;
    if (first_stranger(run) && !flag_text(given, "play-again"))
        set_error(&cause,
                  "it holds no play, and only --play-again lets its teams be run, such as %s",
                  first_stranger(run));
    team_spec *teams = allocate((size_t)run->team_count, sizeof *teams);
    for (int i = 0; i < run->team_count && !failed(&cause); i++)
        team_spec_parse(&teams[i], series_team(run, i), &cause);
    if (!failed(&cause) && physics_is_current(run->header, &cause))
        review_again(seen, teams, &settings, plan.workers, most, &cause);
    roster_free(&(roster){teams, run->team_count});
    if (failed(&cause) && seen->teams[seen->illustrated]->matches == 0)
        set_error(problem, "%s: %s", given->words[0], cause.text);
    else if (failed(&cause))
        fprintf(stderr, "simurosot: %s: moments are missing: %s\n", plain(given->words[0]).text,
                plain(cause.text).text);
}

static int diagnose_results(const arguments *given, error *problem)
{
    series whole = {0};
    series_review seen = {0};
    if (load_results(&whole, given, NULL, begin_results, &seen, problem))
        play_results_again(&seen, given, problem);
    int status = failed(problem) ? EXIT_BAD_INPUT : present_series(&seen, given, problem);
    series_review_free(&seen);
    series_free(&whole);
    return status;
}

static void tell_of_files(const recorded_play *seen)
{
    for (const recorded_file *file = seen->files; file < seen->files + seen->file_count; file++) {
        if (file->left_out)
            fprintf(stderr, "simurosot: %s: left out, since %s\n", plain(file->path).text,
                    file->left_out);
        else
            warn_if_cut_short(file->path, &file->info, file->cycles);
    }
}

static int diagnose_recordings(const arguments *given, error *problem)
{
    side_choice choice = {flag_text(given, "team"), flag_colour(given, problem),
                          flag_text(given, "color") != NULL,
                          flag_assumed(given, &(ss_game_settings){0}, problem)};
    recorded_play seen = {0};
    int status = EXIT_BAD_INPUT;
    if (!failed(problem) && read_recorded_play(&seen, (const char *const *)given->words,
                                               given->count, choice, problem)) {
        tell_of_files(&seen);
        json_t *header = with_settings(json_object(), &seen.settings);
        status =
            present((diagnosis_view){seen.team, .module = team_for_drills(seen.team->team), header},
                    &seen, recordings_phrase(&seen).text, &seen.forfeits, given, problem);
        json_decref(header);
    }
    recorded_play_free(&seen);
    return status;
}

static bool is_results(const char *path)
{
    return ends_with(path, ".jsonl");
}

/* A flag that could have no effect is refused, or users would think that it had one. */
static void refuse_idle_flags(const arguments *given, error *problem)
{
    static const char *const sources[] = {"a team that plays --against others", "results files",
                                          "recordings"};
    static const char *const idle[] = {" team color play-again ",
                                       " seed rules noise delay half host-config results color ",
                                       (" seed noise delay half host-config results play-again "
                                        "matches jobs in-process timeout show-output ")};
    bool plays = flag_text(given, "against") != NULL;
    int source = plays ? 0 : 2 - is_results(given->words[0]);
    for (int i = 0; i < given->flag_count; i++) {
        char *word = format_text(" %s ", given->flags[i].name);
        if (strstr(idle[source], word))
            set_error(problem, "--%s has no effect for %s", given->flags[i].name, sources[source]);
        free(word);
    }
    for (int i = 0; i < given->count && !plays && !failed(problem); i++) {
        const char *word = given->words[i];
        note_input(word);
        if (is_built_in_team(word) || ends_with(word, ".so") || ends_with(word, ".dll") ||
            ends_with(word, ".py") || ends_with(word, ".ssn") || is_python_folder(word) ||
            holds_foreign_sources(word, 1))
            set_error(problem, "%s: a team needs opponents, as in --against paper", word);
        else if (is_folder(word))
            set_error(problem, "%s: it is a folder; name the recordings in it, as in %s/*.rlg",
                      word, word);
        else if (is_results(word) != is_results(given->words[0]))
            set_error(problem, "%s: give either recordings or results files, not both", word);
    }
}

static int run(const arguments *given, error *problem)
{
    const char *drills = flag_text(given, "drills");
    flag_output(given, "output", problem);
    refuse_idle_flags(given, problem);
    if (failed(problem) || !output_check(page_path(given), PAGE_FILE, problem) ||
        (drills && !starts_folder_check(drills, problem)))
        return EXIT_BAD_INPUT;
    if (flag_text(given, "against"))
        return diagnose_team(given, problem);
    if (is_results(given->words[0]))
        return diagnose_results(given, problem);
    return diagnose_recordings(given, problem);
}

const command diagnose_command = {
    "diagnose",
    "TEAM|FILE...",
    "Find out why a team loses",
    "Plays a team --against others, or reads recordings, logs or results files. It ranks\n"
    "what costs the team goals, and writes a page on which each row's moments can be watched.\n"
    "From recordings, the page also scouts the team: its keeper, and its places at each restart.",
    run,
    {{"against", "TEAM...", "the opponents that the team plays"},
     {"matches", "N", "how many to play in all (default 20)"},
     {"team", "NAME", "in files: whom to diagnose; for a recording, part of the name will do"},
     {"color", "blue|yellow", "in recordings: the side to diagnose (default blue)"},
     {"play-again", NULL, "for results: run the teams that the file names, to find the moments"},
     {"drills", "FOLDER", "write each row's moments there, as starts for 'drill'"},
     {"output", "FILE.html", "where the page goes (default diagnosis.html)", 'o'},
     FORCE_FLAG,
     JOBS_FLAG,
     RESULTS_FLAG,
     MATCH_FLAGS,
     JSON_FLAG},
};
