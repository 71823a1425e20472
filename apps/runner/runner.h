/* The runner loads one module and answers the host's requests, so that the host need not. */
#ifndef APP_RUNNER_RUNNER_H
#define APP_RUNNER_RUNNER_H

#include "abi/message.h"

/* Takes standard input and output for the host's use, and leaves the module others. */
void take_streams(void);

int serve_module(const char *path);

/* Tell the host something other than an answer. */
void send_cause(reply_status status, const char *cause);

#endif
