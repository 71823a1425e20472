#include "commands/commands.h"
#include "commands/series_flags.h"
#include "reports/series_reports.h"

static const char *page_path(const arguments *given)
{
    return flag_text(given, "output") ? flag_text(given, "output") : "diagnosis.html";
}

static void print_next_steps(const json_t *rows, const char *drills, const arguments *given)
{
    size_t first = 0;
    while (number_at(json_array_get(rows, first), "starts") == 0)
        first++;
    const json_t *row = json_array_get(rows, first);
    fprintf(stderr, "Open %s in a browser.\n", plain(page_path(given)).text);
    if (row && drills)
        fprintf(stderr, "Each row has a folder of starts for 'simurosot drill', such as %s/%s.\n",
                plain(drills).text, text_at(row, "name"));
    else if (!drills && flag_text(given, "drills"))
        fputs("No drill starts were written, since matches are missing.\n", stderr);
    else if (row)
        fputs("With --drills FOLDER, each row also becomes a set of drill starts.\n", stderr);
}

/* `source` says where the matches are from. `habits` may be NULL. Gives the exit status. */
static int present(diagnosis_view view, recorded_play *habits, const char *source,
                   const shortfall *gap, const arguments *given, error *problem)
{
    view.drills = gap->missing ? NULL : flag_text(given, "drills");
    SCOPED_TEXT title = format_text("Diagnosis of %s", view.team->team);
    phrase alert = shortfall_phrase(gap);
    SCOPED(page) shown = {title, alert.text,
                          .report = json_pack("{so}", "source", json_text(source))};
    json_t *result = page_add_diagnosis(&shown, &view);
    if (habits)
        json_object_set_new(result, "scouting", json_scouting(habits, &shown));
    bool saved = page_save(&shown, page_path(given), PAGE_FILE, problem) &&
                 (!view.drills || write_starts(view.team, view.drills, problem));
    int status = begin_result(gap, flag_text(given, "json") ? json_incref(result) : NULL);
    if (!flag_text(given, "json") && view.team->matches > 0)
        print_diagnosis(result, source);
    fflush(stdout);
    if (saved)
        print_next_steps(json_object_get(result, "costs"), view.drills, given);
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
    SCOPED(series) games = {0};
    SCOPED(series_review) seen = {0};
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
    match_settings settings = {stored_game(run->header, problem),
                               flag_match_settings(given, problem).hosting, run->is_knockout};
    settings.game.half_cycles = (int)stored_whole(run->header, "half", 1, 1000000, problem);
    series_plan plan = flag_series_plan(given, problem);
    long most = (long)flag_integer(given, "matches", USUAL_REVIEWS, 1, MOST_GAMES, problem);
    error cause = {0};
    if (failed(problem))
        return;
    for (int i = 0; i < run->team_count && !flag_text(given, "play-again") && !failed(&cause); i++)
        if (!is_built_in_team(series_team(run, i)))
            set_error(&cause,
                      "it holds no play, and only --play-again lets its teams be run, such as %s",
                      series_team(run, i));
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
    SCOPED(series) whole = {0};
    SCOPED(series_review) seen = {0};
    if (load_results(&whole, given, NULL, begin_results, &seen, problem))
        play_results_again(&seen, given, problem);
    return failed(problem) ? EXIT_BAD_INPUT : present_series(&seen, given, problem);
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
    SCOPED(recorded_play) seen = {0};
    if (failed(problem) || !read_recorded_play(&seen, (const char *const *)given->words,
                                               given->count, choice, problem))
        return EXIT_BAD_INPUT;
    tell_of_files(&seen);
    SCOPED_TEXT source = format_text("From %ld recording%s: %s. A match is taken as %d cycles.",
                                     seen.team->matches, seen.team->matches == 1 ? "" : "s",
                                     describe_settings(&seen.settings).text, seen.match_cycles);
    json_auto_t *header = with_settings(json_object(), &seen.settings);
    return present((diagnosis_view){seen.team, .module = team_for_drills(seen.team->team), header},
                   &seen, source, &seen.forfeits, given, problem);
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
        SCOPED_TEXT word = format_text(" %s ", given->flags[i].name);
        if (strstr(idle[source], word))
            set_error(problem, "--%s has no effect for %s", given->flags[i].name, sources[source]);
    }
    for (int i = 0; i < given->count && !plays && !failed(problem); i++) {
        const char *word = given->words[i];
        note_input(word);
        if (is_built_in_team(word) || ENDS_WITH_ANY(word, ".so", ".dll", ".py", ".ssn") ||
            is_python_folder(word) || holds_foreign_sources(word, 1))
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
