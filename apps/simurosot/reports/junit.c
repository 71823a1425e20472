#include "reports/report.h"
#include "text/text.h"

void write_junit(FILE *out, const json_t *outcomes, int failures)
{
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"simurosot regress\" "
            "tests=\"%d\" failures=\"%d\">\n",
            (int)json_array_size(outcomes), failures);
    for (size_t i = 0; i < json_array_size(outcomes); i++) {
        const json_t *outcome = json_array_get(outcomes, i);
        const char *failure = json_string_value(json_object_get(outcome, "failure"));
        fputs("  <testcase classname=\"regress\" name=\"", out);
        write_markup(out, text_at(outcome, "name"));
        fputs(failure ? "\"><failure message=\"" : "\"", out);
        write_markup(out, failure ? failure : "");
        fputs(failure ? "\"/></testcase>\n" : "/>\n", out);
    }
    fputs("</testsuite>\n", out);
}
