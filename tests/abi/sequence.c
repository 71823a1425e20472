/* sequence MODULE [cold | huddled] [floats]
 *
 * Loads a module of any generation with nothing but the system's loader, plays it a fixed
 * sequence with some NaN poses, and prints the bits of its answers. With `cold` the module gets no
 * first call. With `floats` it is called with every exception unmasked and with other rounding.
 * With `huddled` the two teams stand so close that their ends are in doubt. */
#include <inttypes.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <simurosot/classic.h>

typedef void any_call(void);

#ifdef _WIN32
#include <windows.h>
#define LOAD(path) LoadLibraryA(path)
#define LOOK_UP(name) (any_call *)GetProcAddress(library, name)
#else
#include <dlfcn.h>
#define LOAD(path) dlopen(path, RTLD_NOW)
#define LOOK_UP(name) (any_call *)dlsym(library, name)
#endif

static void *library;
static bool odd_floats, huddled;

static any_call *find(const char *name, const char *mangled_type)
{
    char mangled[100];
    snprintf(mangled, sizeof mangled, "?%s@@YAX%s@Z", name, mangled_type);
    return LOOK_UP(name) ? LOOK_UP(name) : LOOK_UP(mangled);
}

#if defined(__i386__) || defined(__x86_64__)
/* Both round upwards and mask nothing. The x87 has 24 bits, and SSE flushes to zero. */
static const unsigned short odd_x87 = 0x0840;
static const unsigned odd_sse = 0xC040;
static unsigned short own_x87;
static unsigned own_sse;

static void before_call(void)
{
    __asm__ volatile("fnstcw %0; stmxcsr %1" : "=m"(own_x87), "=m"(own_sse));
    if (odd_floats)
        __asm__ volatile("fnclex; fldcw %0; ldmxcsr %1" ::"m"(odd_x87), "m"(odd_sse));
}

static void after_call(void)
{
    unsigned short x87;
    unsigned sse;
    __asm__ volatile("fwait; fnstcw %0; stmxcsr %1" : "=m"(x87), "=m"(sse));
    __asm__ volatile("fldcw %0; ldmxcsr %1" ::"m"(own_x87), "m"(own_sse));
    if (odd_floats && (x87 != odd_x87 || sse != odd_sse))
        exit(3);
}
#else
#include <fenv.h>

static void before_call(void)
{
    fesetround(odd_floats ? FE_UPWARD : FE_TONEAREST);
}

static void after_call(void)
{
    if (odd_floats && fegetround() != FE_UPWARD)
        exit(3);
    fesetround(FE_TONEAREST);
}
#endif

#define CALL(name, mangled_type, parameters, ...)                                                  \
    do {                                                                                           \
        any_call *entry = find(name, mangled_type);                                                \
        before_call();                                                                             \
        ((void(*) parameters)entry)(__VA_ARGS__);                                                  \
        after_call();                                                                              \
    } while (0)

static double zigzag(int step, int period)
{
    int phase = step % (2 * period);
    return (double)(phase < period ? phase : 2 * period - phase) / period;
}

static void print_bits(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    printf(" %016" PRIx64, bits);
}

/* In inches times `scale`. */
static void move_bodies(Environment *env, int cycle, double scale)
{
    env->currentBall.pos = (Vector3D){scale * (9 + 75 * zigzag(cycle, 131)),
                                      scale * (8 + 60 * zigzag(cycle + 40, 97)), 1};
    for (int i = 0; i < PLAYERS_PER_SIDE; i++) {
        env->home[i].pos = (Vector3D){scale * (85 - 9 * i - 9 * zigzag(cycle, 30 + i)),
                                      scale * (20 + 40 * zigzag(cycle, 70 + 9 * i)), 1};
        env->home[i].rotation = 360 * zigzag(cycle, 50 + i) - 180;
        env->opponent[i].pos =
            (Vector3D){scale * (9 + 9 * i), scale * (20 + 40 * zigzag(cycle, 60 + 7 * i)), 1};
        if (huddled)
            env->opponent[i].pos.x = env->home[i].pos.x - 3;
    }
    if (cycle % 100 == 50)
        env->currentBall.pos.x = env->home[cycle / 100 % 5].pos.y = env->home[0].rotation = NAN;
}

static void print_robots(const Robot *robots)
{
    for (int i = 0; i < PLAYERS_PER_SIDE; i++) {
        print_bits(robots[i].pos.x);
        print_bits(robots[i].velocityLeft);
        print_bits(robots[i].velocityRight);
    }
}

static void classic_cycle(Environment *env, int cycle)
{
    move_bodies(env, cycle, 1);
    CALL("Strategy", "", (Environment *), env);
    print_robots(env->home);
}

static void middle_cycle(Environment *env, int cycle)
{
    move_bodies(env, cycle, 2.54);
    if (cycle % 250 == 50) {
        Robot placed[PLAYERS_PER_SIDE] = {0};
        Vector3D ball = {0};
        CALL("SetFormerRobots", "W4PlayMode@@QAURobot@@", (int, Robot *), 12, placed);
        CALL("SetBall", "W4PlayMode@@PAUVector3D@@", (int, Vector3D *), 12, &ball);
        print_robots(placed);
        print_bits(ball.x);
        CALL("SetLaterRobots", "W4PlayMode@@QAURobot@@UVector3D@@1",
             (int, Robot *, Vector3D, Robot *), 8, env->home, env->currentBall.pos, placed);
        print_robots(placed);
    }
    CALL("RunStrategy", "PAUEnvironment@@", (Environment *), env);
    print_robots(env->home);
}

static void v5_cycle(Environment *env, int cycle)
{
    float field[11][5] = {{0}};
    move_bodies(env, cycle, 2.54);
    for (int i = 0; i < 11; i++) {
        Vector3D at = i < 5 ? env->home[i].pos : env->currentBall.pos;
        at = i >= 5 && i < 10 ? env->opponent[i - 5].pos : at;
        field[i][0] = (float)(at.x - 110);
        field[i][1] = (float)(at.y - 90);
        field[i][2] = i < 5 ? (float)env->home[i].rotation : 0;
    }
    if (cycle % 250 == 50) {
        int32_t our_penalty[66] = {2, 0};
        CALL("OnEvent", "", (int, void *), 0, our_penalty);
        CALL("GetPlacement", "", (void *), field);
    }
    CALL("GetInstruction", "", (void *), field);
    for (int i = 0; i < PLAYERS_PER_SIDE; i++) {
        print_bits(field[i][0]);
        print_bits(field[i][3]);
        print_bits(field[i][4]);
    }
}

int main(int argc, char **argv)
{
    library = argc > 1 ? LOAD(argv[1]) : NULL;
    if (!library)
        return 2;
    bool cold = argc > 2 && strcmp(argv[2], "cold") == 0;
    huddled = argc > 2 && strcmp(argv[2], "huddled") == 0;
    odd_floats = strcmp(argv[argc - 1], "floats") == 0;
    bool is_classic = find("Create", "") != NULL;
    bool is_v5 = find("GetTeamInfo", "") != NULL;
    char name[256];
    Environment env;
    memset(&env, 0x7B, sizeof env);
    if (!cold && is_classic)
        CALL("Create", "", (Environment *), &env);
    else if (!cold)
        CALL(is_v5 ? "GetTeamInfo" : "SetBlueTeamName", "PAD", (void *), name);
    env = (Environment){.userData = env.userData};
    for (int cycle = 0; cycle < 600; cycle++) {
        (is_classic ? classic_cycle : is_v5 ? v5_cycle : middle_cycle)(&env, cycle);
        putchar('\n');
    }
    if (is_classic)
        CALL("Destroy", "", (Environment *), &env);
    return 0;
}
