/* Networks on disk. The library reads their bytes. */
#ifndef LAB_SETTINGS_NETWORK_FILE_H
#define LAB_SETTINGS_NETWORK_FILE_H

#include "network/file.h"
#include "text/error.h"

#define NETWORK_FILE "a network"
#define PROJECT_NETWORK "network.ssn"

/* Refuses a file that cannot be played. Free its bytes, even on failure. */
bool load_network_file(const char *path, ss_network *file, error *problem);

bool save_network_file(const char *path, const ss_network *file, error *problem);

/* Free its bytes. */
ss_network file_of_network(const network *trained, const char *recipe);

#endif
