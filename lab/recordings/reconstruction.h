/* Reading any recording as if our own host had made it. A real log holds only poses and the kind
 * of each restart, so its velocities, touches, fouls, score and periods are worked out. */
#ifndef LAB_RECORDINGS_RECONSTRUCTION_H
#define LAB_RECORDINGS_RECONSTRUCTION_H

#include "recordings/reader.h"

/* Every record that `visit` gets has its detail; false from it ends the reading. `info` is filled
 * before the first call, and again at the end. `assumed` is as in recording_open_under. */
bool visit_in_detail(const char *path, const ss_game_settings *assumed,
                     bool (*visit)(void *context, record *cycle), void *context,
                     recording_info *info, error *problem);

#endif
