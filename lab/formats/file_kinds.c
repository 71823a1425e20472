#include "formats/file_kinds.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "formats/rlg.h"
#include "formats/ssr.h"
#include "os/files.h"
#include "os/text.h"

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_page(const file_head *head)
{
    return strstr(head->bytes, PAGE_MARK) ||
           starts_with(head->bytes,
                       "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                       "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                       "script-src 'unsafe-inline'; style-src 'unsafe-inline'");
}

static bool is_plot(const file_head *head)
{
    return starts_with(head->bytes, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 ") &&
           strstr(head->bytes, "<defs><g id='field' ");
}

static bool is_junit(const file_head *head)
{
    return strstr(head->bytes, "?>\n<testsuite name=\"simurosot regress\" ") != NULL;
}

static bool is_poses(const file_head *head)
{
    return starts_with(head->bytes, "cycle,restart,ball_x,ball_y,blue0_x,");
}

static bool is_commands(const file_head *head)
{
    return starts_with(head->bytes, "cycle,left0,right0,left1,");
}

static bool is_cut(const file_head *head)
{
    const char *end = strchr(head->bytes, '\n');
    return starts_with(head->bytes, "# Cycle ") && end &&
           starts_with(end, "\n[scenario]\nversion = ");
}

/* Nobody types a number of this many digits. */
static bool has_computed_value(const char *text)
{
    for (const char *at = text; (at = strstr(at, " = ")); at++)
        if (strspn(at + 3, "-.0123456789") >= 10)
            return true;
    return false;
}

/* The first release left no mark, and its result looks like a table that users edit by hand. */
static bool is_tuned(const file_head *head)
{
    char *journal = format_text("%s.jsonl", head->path);
    bool unmarked = starts_with(head->bytes, "version = 1\n\n# ") &&
                    (is_file(journal) || has_computed_value(head->bytes));
    free(journal);
    return unmarked || starts_with(head->bytes, TUNED_MARK);
}

static bool is_rlg(const file_head *head)
{
    return head->size >= RLG_RECORD_SIZE && rlg_is_ours((const unsigned char *)head->bytes);
}

/* The first release wrote the platform's format under any name. */
static bool is_ssr(const file_head *head)
{
    char line[64] = "";
    gzFile stream = gzopen(head->path, "rb");
    gzgets(stream, line, sizeof line);
    gzclose(stream);
    return starts_with(line, "{\"format\":\"" SSR_FORMAT "\"") || is_rlg(head);
}

const file_kind page_file = {"a page", is_page};
const file_kind plot_file = {"a drill's picture", is_plot};
const file_kind junit_file = {"a JUnit report", is_junit};
const file_kind poses_file = {"a table of poses", is_poses};
const file_kind commands_file = {"a table of commands", is_commands};
const file_kind cut_file = {"a scenario", is_cut};
const file_kind tuned_file = {"a result of tuning", is_tuned};
const file_kind ssr_file = {"a recording", is_ssr};
const file_kind rlg_file = {"a match log", is_rlg};

const file_kind *recording_file(const char *path)
{
    return ends_with(path, ssr_format.suffix) ? &ssr_file : &rlg_file;
}

bool report_folder_check(const char *path, const char *start, error *problem)
{
    char *index = format_text("%s/index.html", path);
    bool ok = output_folder_check(path, start, ".html", &page_file, problem) &&
              output_check(index, &page_file, problem);
    free(index);
    return ok;
}
