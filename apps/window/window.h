/* The window of `play`. It is a plug-in, so that nothing else needs SDL or pays for loading it. */
#ifndef APP_WINDOW_WINDOW_H
#define APP_WINDOW_WINDOW_H

#include "matches/match.h"

typedef struct window window;

typedef struct window_calls {
    /* NULL and the cause if there is no display. `pace` is cycles a second; 0 for no waiting. */
    window *(*open)(colour side, int rate, double pace, error *problem);
    /* A watcher function: it shows the cycle, and puts the keys into one robot's wheels. */
    bool (*watch)(void *context, record *cycle);
    void (*close)(window *screen);
} window_calls;

__attribute__((visibility("default"))) extern const window_calls play_window;

#endif
