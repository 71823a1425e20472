/* Records a trace with known wheel commands on the real classic host, for any two teams.
 * Install it for both colours, each beside a team named traced.dll. See docs/physics.md. */
#include "wrapped.h"

/* The two copies of this DLL share one of these, and the later one in a cycle writes the row. */
typedef struct meeting {
    bool waiting;
    Robot robots[PLAYERS_PER_SIDE];
} meeting;

static inner_module team;
static meeting *shared;
static FILE *trace;

static void open_trace(void)
{
    char path[2 * MAX_PATH];
    snprintf(path, sizeof path, "%s..\\trace.csv", team.folder);
    trace = fopen(path, "a");
    if (!trace || (fseek(trace, 0, SEEK_END) == 0 && ftell(trace) > 0))
        return;
    static const char *const parts[] = {"x", "y", "rotation", "left", "right"};
    fputs("ball_x,ball_y", trace);
    for (int i = 0; i < 2 * PLAYERS_PER_SIDE * 5; i++)
        fprintf(trace, ",%s%d_%s", i < 25 ? "blue" : "yellow", i / 5 % 5, parts[i % 5]);
    fputc('\n', trace);
}

static void write_robots(const Robot *robots)
{
    for (int i = 0; i < PLAYERS_PER_SIDE; i++)
        fprintf(trace, ",%.5f,%.5f,%.4f,%.6g,%.6g", robots[i].pos.x, robots[i].pos.y,
                robots[i].rotation, robots[i].velocityLeft, robots[i].velocityRight);
}

static void record(Vector3D ball, const Robot *robots)
{
    shared->waiting = !shared->waiting;
    if (shared->waiting) {
        memcpy(shared->robots, robots, sizeof shared->robots);
        return;
    }
    if (!trace)
        open_trace();
    if (!trace)
        return;
    size_t length = strlen(team.folder);
    bool blue = length >= 5 && _stricmp(team.folder + length - 5, "blue\\") == 0;
    fprintf(trace, "%.5f,%.5f", ball.x, ball.y);
    write_robots(blue ? robots : shared->robots);
    write_robots(blue ? shared->robots : robots);
    fputc('\n', trace);
    fflush(trace);
}

void Create(Environment *env)
{
    char name[64];
    snprintf(name, sizeof name, "simurosot-tracer-%lu", GetCurrentProcessId());
    HANDLE memory =
        CreateFileMappingA(INVALID_HANDLE_VALUE, NULL, PAGE_READWRITE, 0, sizeof(meeting), name);
    if (memory && load_wrapped(&team, "traced.dll"))
        shared = MapViewOfFile(memory, FILE_MAP_WRITE, 0, 0, sizeof(meeting));
    if (shared)
        team.create(env);
}

void Strategy(Environment *env)
{
    if (!shared)
        return;
    Environment seen = *env; /* Some teams write over the poses. */
    team.strategy(env);
    for (int i = 0; i < PLAYERS_PER_SIDE; i++) {
        seen.home[i].velocityLeft = env->home[i].velocityLeft;
        seen.home[i].velocityRight = env->home[i].velocityRight;
    }
    record(seen.currentBall.pos, seen.home);
}

void Destroy(Environment *env)
{
    if (shared)
        team.destroy(env);
    if (trace)
        fclose(trace);
    trace = NULL;
}
