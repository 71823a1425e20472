/* Outcomes in the XML format that CI servers read. */
#ifndef APP_REPORTS_JUNIT_H
#define APP_REPORTS_JUNIT_H

#include <jansson.h>
#include <stdio.h>

/* Each outcome is an object with a `name` and, if it failed, a `failure`. */
void write_junit(FILE *out, const json_t *outcomes, int failures);

#endif
