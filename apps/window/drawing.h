#ifndef APP_WINDOW_DRAWING_H
#define APP_WINDOW_DRAWING_H

#include <SDL.h>

#include "matches/match.h"

enum {
    DRAWING_WIDTH = 1024,
    DRAWING_HEIGHT = 816
};

/* Field, score and clock, with a mark on the robot that is steered. */
void draw_match(SDL_Renderer *renderer, const record *cycle, int steered, int seconds_left);

#endif
