#ifndef APP_WINDOW_SCENE_H
#define APP_WINDOW_SCENE_H

#include <SDL.h>

#include "matches/match.h"

enum {
    SCENE_WIDTH = 1024,
    SCENE_HEIGHT = 816
};

/* Field, score and clock, with a mark on the robot that is steered. */
void draw_scene(SDL_Renderer *renderer, const record *cycle, int steered, int seconds_left);

#endif
