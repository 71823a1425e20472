#include "reports/kept_pages.h"

#include <inttypes.h>
#include <stdlib.h>

char *kept_page_name(long index)
{
    return format_text(KEPT_NAME "%ld.html", index);
}

/* Yellow comes first, as on the replay page. */
static json_t *json_score(const series *run, long index, const char *href)
{
    const game *result = &run->games[index];
    int blue = blue_side(index);
    int yellow = 1 - blue;
    if (!is_forfeit(result))
        return json_cell(json_format("%d : %d", result->goals[yellow], result->goals[blue]), href,
                         NULL);
    const char *who = result->faulted[blue] ? "blue forfeits" : "yellow forfeits";
    return json_cell(
        json_format("%s at %d : %d",
                    result->faulted[blue] && result->faulted[yellow] ? "both forfeit" : who,
                    result->goals[yellow], result->goals[blue]),
        href, "bad");
}

static void list_match(json_t *block, const series *run, long index, const char *href)
{
    add_item(block, "rows",
             json_pack("[oooo]", json_format("%s", series_team(run, team_of(run, index, YELLOW))),
                       json_score(run, index, href),
                       json_format("%s", series_team(run, team_of(run, index, BLUE))),
                       json_format("%" PRIu64, seed_of(run, index))));
}

/* `other`, if there is one, is the old version in the same fixture. */
static void write_page(const kept_match *match, const kept_match *other, const char *path,
                       error *problem)
{
    review *first = review_recording(match->path, NULL, problem);
    review *second = first && other ? review_recording(other->path, NULL, problem) : NULL;
    page replay = {.back = "index.html"};
    if (second)
        page_add_pair(&replay, (clip[]){first->play, second->play},
                      (const char *[]){match->path, other->path});
    else if (first)
        page_add(&replay, &first->play, (caption){.recording = match->path});
    if (!failed(problem))
        page_save(&replay, path, KEPT_PAGE, problem);
    page_free(&replay);
    review_free(first);
    review_free(second);
}

bool write_kept_pages(page *index, const series_review *seen, error *problem)
{
    const series *run = seen->run;
    const char *which = partner_of(run, 0) >= 0
                            ? "The fixtures in which the two versions differ most, side by side."
                            : "The new version's worst results.";
    if (run->kind == TOURNAMENT)
        which = "Of each pairing, a forfeit or else the match with the most goals.";
    json_t *block = add_block(index, "Matches to watch",
                              json_string(seen->shelf.count ? which : "No recording was kept."));
    json_object_update_new(block, json_pack("{s[ssss] s[iii]}", "head", "yellow", "score", "blue",
                                            "seed", "names", 0, 1, 2));
    for (int i = 0; i < seen->shelf.count && !failed(problem); i++) {
        const kept_match *match = &seen->shelf.matches[i];
        const kept_match *other = shelf_find(&seen->shelf, partner_of(run, match->index));
        bool is_second = other && other->index < match->index;
        char *name = kept_page_name(is_second ? other->index : match->index);
        char *path = format_text("%s/%s", seen->folder, name);
        if (!is_second)
            write_page(match, other, path, problem);
        list_match(block, run, match->index, name);
        free(path);
        free(name);
    }
    return !failed(problem);
}
