#include <errno.h>
#include <string.h>

#include "cli/cli.h"
#include "embedded/embedded.h"
#include "os/system.h"
#include "settings/network_file.h"
#include "settings/project.h"
#include "text/text.h"

#define C_TEMPLATES "apps/simurosot/kit/template/"
#define BASELINES C_TEMPLATES "baselines/"
#define PYTHON_TEMPLATES "apps/simurosot/kit/template-python/"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum {
    LONGEST_NAME = 49
};

typedef enum origin {
    FROM_TEMPLATE,
    FROM_PAPER,
    FROM_ARCSHOT
} origin;

static const char *const origins[] = {"template", "paper", "arcshot"};

typedef struct language {
    const char *templates, *extension;
    const char *compiler, *cmake_language; /* Empty where nothing is built. */
} language;

typedef struct project {
    const char *folder, *name;
    const language *language;
    origin from;
    int rules; /* -1 if the project names none. */
} project;

/* Targets of Meson's and of the project's own, and the devices of Windows. */
static bool is_reserved(const char *name)
{
    const char *port = after_prefix(name, "com") ? name + 3 : after_prefix(name, "lpt");
    return IS_ANY(name, "all", "benchmark", "clean", "coverage", "dist", "distcheck", "install",
                  "phony", "scan-build", "simurosot", "test", "test_team", "uninstall",
                  "reconfigure", "Strategy4Blue", "Strategy4Yellow", "aux", "con", "nul", "prn") ||
           after_prefix(name, "meson-") || after_prefix(name, "clean-") ||
           after_prefix(name, "coverage-") ||
           (port && strlen(port) == 1 && strchr("0123456789", *port));
}

/* The name goes into file names, C strings and both build languages unquoted. */
static bool check_name(const char *name, error *problem)
{
    if (!strspn(name, LETTERS) || name[strspn(name, LETTERS "0123456789-_")] ||
        strlen(name) > LONGEST_NAME)
        return FAIL(problem,
                    "'%.80s' cannot name a team: use up to %d ASCII letters, digits, - and _, "
                    "starting with a letter",
                    name, LONGEST_NAME);
    return !is_reserved(name) ||
           FAIL(problem, "'%s' is reserved by a build tool or by Windows; try 'my-%s'", name, name);
}

static void write_filled(FILE *out, const char *text, const project *team)
{
    char quoted[LONGEST_NAME + 3];
    snprintf(quoted, sizeof quoted, "\"%s\"", team->name);
    bool is_paper = team->from == FROM_PAPER;
    const char *const blanks[][2] = {{"@NAME@", team->name},
                                     {is_paper ? "\"paper\"" : "\"arcshot\"", quoted},
                                     /* The copy of the four steps gets names of its own. */
                                     {"ss_arc_", "arc_"},
                                     {"ss_ball_in_", "ball_in_"},
                                     {"yardstick/", ""},
                                     {"@MESON_SQUAD@", is_paper ? ", 'squad.c', 'keeper.c'" : ""},
                                     {"@CMAKE_SQUAD@", is_paper ? " squad.c keeper.c" : ""},
                                     {"@EXTENSION@", team->language->extension},
                                     {"@COMPILER@", team->language->compiler},
                                     {" @CMAKE_LANGUAGE@", team->language->cmake_language},
                                     {"@VERSION@", SIMUROSOT_VERSION}};
    while (*text) {
        int i = 0;
        while (i < COUNT_OF(blanks) && strncmp(text, blanks[i][0], strlen(blanks[i][0])) != 0)
            i++;
        if (i < COUNT_OF(blanks)) {
            fputs(blanks[i][1], out);
            text += strlen(blanks[i][0]);
        } else {
            fputc(*text++, out);
        }
    }
}

/* A template that our own tools would take for theirs is stored with .in, or without its dot. */
static char *path_of_template(const char *name, const project *team)
{
    int length = (int)strlen(name);
    if (ends_with(name, ".c"))
        return format_text("%s/%.*s%s", team->folder, length - 1, name, team->language->extension);
    return format_text("%s/%s%.*s", team->folder, strcmp(name, "gitignore") == 0 ? "." : "",
                       ends_with(name, ".in") ? length - 3 : length, name);
}

static void write_template(const embedded_file *file, const project *team, error *problem)
{
    const char *name = file_name(file->path);
    SCOPED_TEXT path = path_of_template(name, team);
    output out;
    if (!output_open(&out, path, NULL, problem))
        return;
    bool replaced = IS_ANY(name, "team.c", "team.py") && team->from != FROM_TEMPLATE;
    if (replaced && team->from == FROM_PAPER) {
        write_filled(out.file, embedded_text("lib/skills", "paper.c"), team);
        fputc('\n', out.file);
    }
    write_filled(out.file, replaced ? embedded_text(origins[team->from], name) : file->text, team);
    output_commit(&out, problem);
}

/* Where a project in C or C++ keeps a file that is no template, or NULL if it has no use for it. */
static char *path_of_copy(const char *source, const project *team)
{
    if (strstr(source, "strategy/yardstick/"))
        return team->from == FROM_PAPER ? format_text("%s/%s", team->folder, file_name(source))
                                        : NULL;
    if (strstr(source, BASELINES))
        return strstr(file_name(source), origins[team->from])
                   ? format_text("%s/baseline.json", team->folder)
                   : NULL;
    if (strstr(source, "apps/") || strstr(source, "strategy/"))
        return NULL;
    return format_text("%s/subprojects/simurosot/%s", team->folder, source);
}

static void write_copy(const embedded_file *file, const project *team, error *problem)
{
    SCOPED_TEXT path = path_of_copy(file->path, team);
    SCOPED_TEXT folder = path ? folder_of(path) : NULL;
    if (path && make_folders(folder, problem))
        write_file(path, file->text, file->size, problem);
}

/* The network is written as `train` writes one, so that `train` may replace it. */
static void write_network_and_rules(const project *team, error *problem)
{
    SCOPED_TEXT network_path = format_text("%s/" PROJECT_NETWORK, team->folder);
    ss_network usual = ss_default_network();
    if (!save_network_file(network_path, &usual, problem) || team->rules < 0)
        return;
    SCOPED_TEXT path = format_text("%s/" PROJECT_FILE, team->folder);
    SCOPED_TEXT text =
        format_text("# The game that simurosot plays with this team, unless a flag says "
                    "otherwise.\nversion = 1\nrules = %s\n",
                    rules_names[team->rules]);
    write_file(path, text, strlen(text), problem);
}

static bool write_project(const project *team, error *problem)
{
    if (!make_folder(team->folder))
        return errno == EEXIST
                   ? FAIL(problem, "%s: exists already; choose another name", team->folder)
                   : FAIL(problem, "%s: cannot make this folder: %s", team->folder, system_cause());
    for (const embedded_file *file = embedded_files; file->path && !failed(problem); file++)
        if (after_prefix(file->path, team->language->templates) && !strstr(file->path, BASELINES))
            write_template(file, team, problem);
        else if (*team->language->compiler)
            write_copy(file, team, problem);
    if (!failed(problem))
        write_network_and_rules(team, problem);
    if (!failed(problem) && !interrupted())
        return true;
    remove_tree(team->folder);
    return false;
}

static void print_next_steps(const project *team)
{
    printf("Made %s. The team is in team.%s, and README.md says more.\n", plain(team->folder).text,
           team->language->extension);
    if (!*team->language->compiler) {
        printf("It needs the Python package simurosot. In that folder:\n\n"
               "    python -m unittest\n    simurosot match team.py paper --view\n");
        return;
    }
#ifdef _WIN32
    printf("Open that folder in Visual Studio and choose Build > Build All. Then, from here:\n\n"
           "    simurosot match \"%s\\build\\win32\\%s.dll\" idle --view\n",
           plain(team->folder).text, team->name);
#else
    printf("In that folder:\n\n    meson setup build\n    meson compile -C build\n"
           "    meson test -C build\n"
           "    simurosot match build/%s.so idle --view\n",
           team->name);
#endif
}

static int run(const arguments *given, error *problem)
{
    static const char *const names[] = {"c", "c++", "cpp", "python"};
    static const language languages[] = {{C_TEMPLATES, "c", "gcc", ""},
                                         {C_TEMPLATES, "cpp", "g++", " CXX"},
                                         {C_TEMPLATES, "cpp", "g++", " CXX"},
                                         {PYTHON_TEMPLATES, "py", "", ""}};
    SCOPED_TEXT folder = format_text("%s", given->words[0]);
    for (size_t length = strlen(folder); length > 1 && !*file_name(folder);)
        folder[--length] = '\0';
    int chosen = flag_choice(given, "language", names, COUNT_OF(names), 0, problem);
    project team = {folder, file_name(folder), &languages[chosen]};
    team.from = (origin)flag_choice(given, "from", origins, COUNT_OF(origins), 0, problem);
    if (!failed(problem) && team.from == FROM_PAPER && !*team.language->compiler)
        set_error(problem, "the paper's team is not written in Python; use --language c or c++, or "
                           "--from arcshot");
    team.rules = flag_choice(given, "rules", rules_names, RULE_SETS, -1, problem);
    catch_interrupts();
    if (!failed(problem) && check_name(team.name, problem) && write_project(&team, problem))
        print_next_steps(&team);
    return EXIT_SUCCESS;
}

const command new_command = {
    "new",
    "NAME",
    "Start a team of your own",
    "Makes the folder NAME, with a small team, its tests, a copy of the library, and build\n"
    "files for Meson, CMake and Visual Studio. NAME may be a path; its last part names the team.\n"
    "A team in Python has nothing to build, and gets only the team and its tests.\n"
    "With --from paper, which needs C or C++, the team's file starts with the paper's four steps.",
    run,
    {{"language", "c|c++|python", "what the team is written in (default c)"},
     {"from", "template|paper|arcshot", "the team to start from (default template)"},
     {"rules", "middle|v5", "the rules that every command then uses for this team"}},
};
