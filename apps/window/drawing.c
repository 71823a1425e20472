#include "drawing.h"

#define PIXELS_PER_CM 4.0

static const SDL_Color inks[] = {[YELLOW] = {246, 211, 45, 255}, [BLUE] = {98, 160, 234, 255}};
static const SDL_Color white = {232, 235, 238, 255};

static SDL_FPoint on_screen(ss_vec point)
{
    return (SDL_FPoint){(float)(DRAWING_WIDTH / 2.0 + PIXELS_PER_CM * point.x),
                        (float)(DRAWING_HEIGHT - 375 - PIXELS_PER_CM * point.y)};
}

static void set_ink(SDL_Renderer *renderer, SDL_Color ink)
{
    SDL_SetRenderDrawColor(renderer, ink.r, ink.g, ink.b, ink.a);
}

static void draw_line(SDL_Renderer *renderer, ss_vec from, ss_vec to)
{
    SDL_RenderDrawLinesF(renderer, (SDL_FPoint[]){on_screen(from), on_screen(to)}, 2);
}

/* A regular polygon whose first corner is at `arm` from its centre. */
static void draw_polygon(SDL_Renderer *renderer, ss_vec centre, ss_vec arm, int corners,
                         SDL_Color ink, bool filled)
{
    ss_vec turn = ss_direction(2 * SS_PI / corners);
    set_ink(renderer, ink);
    for (int i = 0; i < corners; i++, arm = from_frame(arm, turn)) {
        ss_vec from = ss_add(centre, arm);
        ss_vec to = ss_add(centre, from_frame(arm, turn));
        SDL_Vertex slice[] = {{on_screen(centre), ink, {0, 0}},
                              {on_screen(from), ink, {0, 0}},
                              {on_screen(to), ink, {0, 0}}};
        if (filled)
            SDL_RenderGeometry(renderer, NULL, slice, 3, NULL, 0);
        else
            draw_line(renderer, from, to);
    }
}

static void draw_field(SDL_Renderer *renderer)
{
    static const ss_vec quarter[] = {{0, 0},    {0, 90},   {99, 90}, {110, 79}, {110, 40},
                                     {75, 40},  {75, 0},   {75, 40}, {110, 40}, {110, 25},
                                     {95, 25},  {95, 0},   {95, 25}, {110, 25}, {110, 0},
                                     {110, 20}, {120, 20}, {120, 0}};
    set_ink(renderer, (SDL_Color){29, 71, 48, 255});
    SDL_RenderClear(renderer);
    draw_polygon(renderer, ss_xy(0, 0), ss_xy(SS_CIRCLE_RADIUS, 0), 48, white, false);
    for (int mirror = 0; mirror < 4; mirror++) {
        ss_vec sign = {mirror & 1 ? -1 : 1, mirror & 2 ? -1 : 1};
        for (int i = 1; i < COUNT_OF(quarter); i++)
            draw_line(renderer, ss_xy(sign.x * quarter[i - 1].x, sign.y * quarter[i - 1].y),
                      ss_xy(sign.x * quarter[i].x, sign.y * quarter[i].y));
    }
}

/* Seven-segment digits, which need no font. */
static void draw_digits(SDL_Renderer *renderer, const char *text, int x, SDL_Color ink)
{
    static const unsigned char digits[] = {0x3F, 0x06, 0x5B, 0x4F, 0x66,
                                           0x6D, 0x7D, 0x07, 0x7F, 0x6F};
    static const SDL_Rect bars[] = {{0, 0, 24, 5},  {19, 0, 5, 24}, {19, 20, 5, 24},
                                    {0, 39, 24, 5}, {0, 20, 5, 24}, {0, 0, 5, 24},
                                    {0, 20, 24, 5}, {10, 11, 5, 5}, {10, 29, 5, 5}};
    set_ink(renderer, ink);
    for (; *text; text++, x += 32) {
        unsigned lit = *text == ':' ? 0x180 : digits[*text - '0'];
        for (int i = 0; i < COUNT_OF(bars); i++)
            if (lit >> i & 1)
                SDL_RenderFillRect(
                    renderer, &(SDL_Rect){x + bars[i].x, 16 + bars[i].y, bars[i].w, bars[i].h});
    }
}

void draw_match(SDL_Renderer *renderer, const record *cycle, int steered, int seconds_left)
{
    const frame *poses = &cycle->poses;
    draw_field(renderer);
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_pose robot = poses->robots[i];
        ss_vec axis = ss_direction(robot.heading);
        ss_vec corner = from_frame(ss_xy(SS_ROBOT_SIDE / 2, SS_ROBOT_SIDE / 2), axis);
        draw_polygon(renderer, robot.position, corner, 4, inks[i / SS_TEAM_SIZE], true);
        draw_polygon(renderer, ss_along(robot.position, axis, 1), ss_scale(axis, 2.5), 3,
                     (SDL_Color){23, 27, 33, 255}, true);
    }
    draw_polygon(renderer, poses->robots[steered].position, ss_xy(7.5, 0), 24, white, false);
    draw_polygon(renderer, poses->ball, ss_xy(SS_BALL_RADIUS, 0), 16, (SDL_Color){255, 120, 0, 255},
                 true);

    const ss_score *score = &cycle->detail->score;
    char text[32];
    for (int side = 0; side < 2; side++) {
        snprintf(text, sizeof text, "%d", score->goals[side] + score->shoot_out_goals[side]);
        draw_digits(renderer, text, side == YELLOW ? 300 : 690, inks[side]);
    }
    snprintf(text, sizeof text, "%d:%02d", seconds_left / 60, seconds_left % 60);
    draw_digits(renderer, text, DRAWING_WIDTH / 2 - 60, white);
    SDL_RenderPresent(renderer);
}
