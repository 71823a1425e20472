/* A diagnosis's moments as scenario files, with a folder for each row that `drill` runs as one. */
#ifndef LAB_DIAGNOSIS_STARTS_H
#define LAB_DIAGNOSIS_STARTS_H

#include "diagnosis/diagnosis.h"

int count_starts(const diagnosis_row *row);

/* Whether write_starts could replace what is in the folder. */
bool starts_folder_check(const char *folder, error *problem);

/* Writes FOLDER/ROW/start-N.ini, in place of those of an earlier run. */
bool write_starts(const diagnosis *self, const char *folder, error *problem);

#endif
