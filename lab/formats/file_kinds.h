/* How we know the files that this release or an earlier one wrote, which an output may replace. */
#ifndef LAB_FORMATS_FILE_KINDS_H
#define LAB_FORMATS_FILE_KINDS_H

#include "os/output.h"

/* Near the top of a page, this is enough to make it ours. */
#define PAGE_MARK "<meta name=\"generator\" content=\"simurosot\">"
#define TUNED_MARK "# Written by simurosot tune.\n"

extern const file_kind page_file, plot_file, junit_file;
extern const file_kind poses_file, commands_file; /* The tables of inspect and replay. */
extern const file_kind cut_file;                  /* A scenario that starts with "# Cycle ". */
extern const file_kind tuned_file;
extern const file_kind ssr_file, rlg_file;

/* One of those two, by the suffix. */
const file_kind *recording_file(const char *path);

/* Makes a report's folder, and checks its index.html and its pages START*.html. */
bool report_folder_check(const char *path, const char *start, error *problem);

#endif
