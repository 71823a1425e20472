/* Loads a classic module with nothing but the system's loader, plays it a fixed sequence, and
 * prints the bits of its wheel speeds. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <simurosot/classic.h>

typedef void classic_call(Environment *env);

#ifdef _WIN32
#include <windows.h>
#define LOAD(path) LoadLibraryA(path)
#define FIND(library, name) (classic_call *)(void (*)(void))GetProcAddress(library, name)
#else
#include <dlfcn.h>
#define LOAD(path) dlopen(path, RTLD_NOW)
#define FIND(library, name) (classic_call *)dlsym(library, name)
#endif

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

int main(int argc, char **argv)
{
    void *library = argc == 2 ? LOAD(argv[1]) : NULL;
    if (!library)
        return 2;
    Environment env;
    memset(&env, 0x7B, sizeof env);
    (FIND(library, "Create"))(&env);
    env = (Environment){.userData = env.userData};
    for (int cycle = 0; cycle < 2000; cycle++) {
        env.currentBall.pos =
            (Vector3D){9 + 82 * zigzag(cycle, 131), 8 + 67 * zigzag(cycle + 40, 97), 1};
        for (int i = 0; i < PLAYERS_PER_SIDE; i++) {
            env.home[i].pos = (Vector3D){91 - 15 * i - 9 * zigzag(cycle, 30 + i),
                                         20 + 40 * zigzag(cycle, 70 + 9 * i), 1};
            env.home[i].rotation = 360 * zigzag(cycle, 50 + i) - 180;
            env.opponent[i].pos = (Vector3D){9 + 15 * i, 20 + 40 * zigzag(cycle, 60 + 7 * i), 1};
        }
        (FIND(library, "Strategy"))(&env);
        for (int i = 0; i < PLAYERS_PER_SIDE; i++) {
            print_bits(env.home[i].velocityLeft);
            print_bits(env.home[i].velocityRight);
        }
        putchar('\n');
    }
    (FIND(library, "Destroy"))(&env);
    return 0;
}
