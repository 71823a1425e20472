/* A comparison or a tournament as a folder of pages, recordings and drill starts. */
#include "os/files.h"
#include "reports/series_reports.h"
#include "text/text.h"

bool series_folder_check(const char *folder, series_kind kind, error *problem)
{
    SCOPED_TEXT drills = format_text("%s/drills", folder);
    SCOPED_TEXT index = format_text("%s/index.html", folder);
    return output_folder_check(folder, KEPT_NAME, ".html", KEPT_PAGE, problem) &&
           output_check(index, PAGE_FILE, problem) &&
           (kind != COMPARISON || starts_folder_check(drills, problem));
}

/* `other`, unless it is -1, is the old version's game in the same fixture. */
static void write_match_page(const series_review *seen, long index, long other, const char *name,
                             error *problem)
{
    SCOPED_TEXT path = format_text("%s/%s", seen->folder, name);
    SCOPED_TEXT first_path = kept_path(seen, index);
    SCOPED_TEXT second_path = other >= 0 ? kept_path(seen, other) : NULL;
    review *first = review_recording(first_path, NULL, problem);
    review *second = first && second_path ? review_recording(second_path, NULL, problem) : NULL;
    SCOPED(page) replay = {.back = "index.html"};
    if (second)
        page_add_pair(&replay, (clip[]){first->play, second->play},
                      (const char *[]){first_path, second_path});
    else if (first)
        page_add(&replay, &first->play, (caption){.recording = first_path});
    if (!failed(problem))
        page_save(&replay, path, KEPT_PAGE, problem);
    review_free(first);
    review_free(second);
}

/* Yellow comes first, as on the replay page. */
static json_t *json_kept_match(const series *run, long index, const char *name)
{
    const game *result = &run->games[index];
    int blue = blue_side(index);
    int teams[2] = {team_of(run, index, YELLOW), team_of(run, index, BLUE)};
    return json_pack("{s[ii] s[oo] s[ii] s[bb] sI ss}", "numbers", teams[YELLOW], teams[BLUE],
                     "names", json_text(series_team(run, teams[YELLOW])),
                     json_text(series_team(run, teams[BLUE])), "goals", result->goals[1 - blue],
                     result->goals[blue], "forfeits", result->faulted[1 - blue],
                     result->faulted[blue], "seed", (json_int_t)seed_of(run, index), "page", name);
}

static void add_kept_matches(page *index, const series_review *seen, error *problem)
{
    for (int i = 0; i < seen->kept_count && !failed(problem); i++) {
        long own = seen->kept[i].index;
        long other = is_kept(seen, partner_of(seen->run, own)) ? partner_of(seen->run, own) : -1;
        bool is_second = other >= 0 && other < own;
        SCOPED_TEXT name = format_text(KEPT_NAME "%ld.html", is_second ? other : own);
        if (!is_second)
            write_match_page(seen, own, other, name, problem);
        add_item(index->report, "kept", json_kept_match(seen->run, own, name));
    }
}

static void add_tournament(page *index, const series_review *seen)
{
    json_object_set_new(index->report, "tournament", json_tournament(seen->run));
    for (int i = 0; i < seen->run->team_count; i++)
        add_item(index->report, "diagnoses",
                 json_diagnosis(&(diagnosis_view){seen->teams[i]}, index));
}

static void add_comparison(page *index, const series_review *seen, error *problem)
{
    const series *run = seen->run;
    SCOPED_TEXT drills = *index->alert ? NULL : format_text("%s/drills", seen->folder);
    json_object_set_new(index->report, "comparison", json_comparison(run, seen->teams));
    page_add_diagnosis(index, &(diagnosis_view){seen->teams[0], seen->teams[1], drills,
                                                series_team(run, 0), run->header});
    if (drills && !failed(problem))
        write_starts(seen->teams[0], drills, problem);
}

/* The index goes first and comes back last, so that it never points at another run's pages. */
static void clear_folder(const series_review *seen, bool is_whole)
{
    output_folder_clear(seen->folder, "index.html", "", PAGE_FILE);
    output_folder_clear(seen->folder, KEPT_NAME, ".html", KEPT_PAGE);
    for (int i = 0; i < seen->kept_count; i++) {
        SCOPED_TEXT path = kept_path(seen, seen->kept[i].index);
        note_input(path);
    }
    if (is_whole)
        output_folder_clear(seen->folder, KEPT_NAME, ".ssr", KEPT_RECORDING);
    make_folders(seen->folder, &(error){0});
}

bool write_series_pages(const series_review *seen, error *problem)
{
    const series *run = seen->run;
    SCOPED_TEXT path = format_text("%s/index.html", seen->folder);
    SCOPED_TEXT versions =
        format_text("%s (new) and %s (old)", series_team(run, 0), series_team(run, 1));
    shortfall gap = shortfall_of(run);
    phrase alert = shortfall_phrase(&gap);
    SCOPED(page) index = {run->kind == COMPARISON ? versions : "Tournament", alert.text};
    index.report =
        json_pack("{so sI s[] sb}", "source", json_text(series_settings(run).text), "unreviewed",
                  (json_int_t)count_unreviewed(seen), "kept", "paired", partner_of(run, 0) >= 0);
    clear_folder(seen, gap.missing == 0);
    add_kept_matches(&index, seen, problem);
    if (run->kind == COMPARISON)
        add_comparison(&index, seen, problem);
    else
        add_tournament(&index, seen);
    if (!failed(problem) && page_save(&index, path, PAGE_FILE, problem))
        fprintf(stderr, "Open %s in a browser.\n", plain(path).text);
    return !failed(problem);
}
