#include "window.h"

#include "drawing.h"

enum {
    FORWARD = 1,
    BACK = 2,
    LEFT = 4,
    RIGHT = 8,
    SPIN_LEFT = 16,
    SPIN_RIGHT = 32
};

struct window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    int first_robot, steered;
    unsigned held;
    bool paused, quit;
    int rate;
    double pace, due; /* `due` is in milliseconds. */
};

static void close_window(window *screen)
{
    if (screen->renderer)
        SDL_DestroyRenderer(screen->renderer);
    if (screen->handle)
        SDL_DestroyWindow(screen->handle);
    SDL_free(screen);
    SDL_Quit();
}

static window *open_window(colour side, int rate, double pace, error *problem)
{
    window *screen = SDL_calloc(1, sizeof *screen);
    if (!screen)
        return NULL;
    *screen = (window){.first_robot = (int)side * SS_TEAM_SIZE,
                       .steered = (int)side * SS_TEAM_SIZE + 4,
                       .rate = rate,
                       .pace = pace};
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* SDL's last resort is a window that nobody can see. */
    if (SDL_Init(SDL_INIT_VIDEO) == 0 &&
        (SDL_getenv("SDL_VIDEODRIVER") ||
         SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") != 0))
        SDL_CreateWindowAndRenderer(DRAWING_WIDTH, DRAWING_HEIGHT, SDL_WINDOW_RESIZABLE,
                                    &screen->handle, &screen->renderer);
    if (!screen->renderer) {
        snprintf(problem->text, sizeof problem->text, "cannot open a window; is there a display?");
        close_window(screen);
        return NULL;
    }
    SDL_SetWindowTitle(screen->handle,
                       "Arrows drive, Q and E spin, Tab changes robot, P pauses, Esc ends");
    SDL_RenderSetLogicalSize(screen->renderer, DRAWING_WIDTH, DRAWING_HEIGHT);
    return screen;
}

static unsigned control_of(SDL_Keycode key)
{
    static const struct {
        SDL_Keycode key, other;
        unsigned control;
    } controls[] = {{SDLK_UP, SDLK_w, FORWARD},      {SDLK_DOWN, SDLK_s, BACK},
                    {SDLK_LEFT, SDLK_a, LEFT},       {SDLK_RIGHT, SDLK_d, RIGHT},
                    {SDLK_q, SDLK_SPACE, SPIN_LEFT}, {SDLK_e, SDLK_e, SPIN_RIGHT}};
    for (int i = 0; i < COUNT_OF(controls); i++)
        if (key == controls[i].key || key == controls[i].other)
            return controls[i].control;
    return 0;
}

/* The other field player that is nearest the ball. */
static int next_robot(const window *screen, const frame *poses)
{
    int best = -1;
    for (int i = screen->first_robot + 1; i < screen->first_robot + SS_TEAM_SIZE; i++)
        if (i != screen->steered &&
            (best < 0 || ss_distance(poses->robots[i].position, poses->ball) <
                             ss_distance(poses->robots[best].position, poses->ball)))
            best = i;
    return best;
}

static void read_keys(window *screen, const frame *poses)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        screen->quit |= event.type == SDL_QUIT;
        if (event.type == SDL_KEYUP)
            screen->held &= ~control_of(event.key.keysym.sym);
        if (event.type != SDL_KEYDOWN || event.key.repeat)
            continue;
        SDL_Keycode key = event.key.keysym.sym;
        screen->held |= control_of(key);
        screen->quit |= key == SDLK_ESCAPE;
        screen->paused ^= key == SDLK_p;
        if (key == SDLK_TAB)
            screen->steered = next_robot(screen, poses);
    }
}

static double axis_of(unsigned held, unsigned plus, unsigned minus)
{
    return ((held & plus) != 0) - ((held & minus) != 0);
}

/* Gentler than a robot can go, because a person cannot follow a full turn in five cycles. */
static ss_wheels wheels_for_keys(unsigned held)
{
    double spin = SS_WHEEL_MAX * axis_of(held, SPIN_LEFT, SPIN_RIGHT);
    double drive = spin != 0 ? 0 : 80 * axis_of(held, FORWARD, BACK);
    double turn = spin != 0 ? spin : 11 * axis_of(held, LEFT, RIGHT);
    return (ss_wheels){drive - turn, drive + turn};
}

static void keep_pace(window *screen)
{
    double now = SDL_GetTicks();
    screen->due = greater(screen->due + 1000 / screen->pace, now - 50);
    if (screen->due > now)
        SDL_Delay((Uint32)(screen->due - now));
}

static bool watch(void *context, record *cycle)
{
    window *screen = context;
    do {
        read_keys(screen, &cycle->poses);
        draw_match(screen->renderer, cycle, screen->steered,
                   cycle->detail->score.cycles_left / screen->rate);
        if (screen->pace > 0)
            keep_pace(screen);
    } while (screen->paused && !screen->quit);
    cycle->wheels[screen->steered] = wheels_for_keys(screen->held);
    return !screen->quit;
}

const window_calls play_window = {open_window, watch, close_window};
