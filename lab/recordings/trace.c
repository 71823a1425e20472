/* Traces: CSV with the poses that modules saw (inches, degrees) and the wheel speeds they wrote. */
#include <csv.h>
#include <string.h>
#include <strings.h>

#include "abi/classic/units.h"
#include "os/files.h"
#include "recordings/formats.h"
#include "text/text.h"

enum {
    ROBOT_FIELDS = 5,
    RESET = 2 + SS_ROBOTS * ROBOT_FIELDS, /* The last field. Only Simuro5v5's traces have it. */
    FIELDS,
    MAX_COLUMNS = 256,
    MAX_LINE = 16384,
    MAX_TITLE_LINES = 20,
};

typedef struct trace_reader {
    FILE *file;
    struct csv_parser parser;
    long line;
    char text[MAX_LINE];
    char cells[MAX_COLUMNS][48];
    int cell_count, filled_count, header_count;
    char names[FIELDS][24];
    int column_of[FIELDS];
} trace_reader;

static void field_name(int field, char name[24])
{
    static const char *const parts[] = {"x", "y", "rotation", "left", "right"};
    int robot = (field - 2) / ROBOT_FIELDS;
    if (field == RESET)
        snprintf(name, 24, "reset");
    else if (field < 2)
        snprintf(name, 24, "ball_%s", parts[field]);
    else
        snprintf(name, 24, "%s%c_%s", robot < SS_TEAM_SIZE ? "blue" : "yellow",
                 '0' + robot % SS_TEAM_SIZE, parts[(field - 2) % ROBOT_FIELDS]);
}

static void keep_cell(void *cell, size_t length, void *context)
{
    trace_reader *reader = context;
    if (reader->cell_count < MAX_COLUMNS)
        snprintf(reader->cells[reader->cell_count++], sizeof reader->cells[0], "%.*s", (int)length,
                 length ? (char *)cell : "");
    reader->filled_count += length > 0;
}

static void split_line(trace_reader *reader)
{
    const char *text = skip_bom(reader->text);
    reader->cell_count = reader->filled_count = 0;
    /* A parser that is not strict can only lack memory. */
    bool parsed =
        csv_parse(&reader->parser, text, strlen(text), keep_cell, NULL, reader) == strlen(text);
    required(parsed && csv_fini(&reader->parser, keep_cell, NULL, reader) == 0 ? reader : NULL);
}

static line_end next_line(trace_reader *reader)
{
    reader->line++;
    return read_line(reader->file, reader->text, sizeof reader->text, &(size_t){0});
}

static int find_column(const trace_reader *reader, const char *name)
{
    for (int column = 0; column < reader->cell_count; column++)
        if (strcasecmp(reader->cells[column], name) == 0)
            return column;
    return -1;
}

static bool find_header(trace_reader *reader)
{
    while (reader->line < MAX_TITLE_LINES && next_line(reader) != NO_LINE) {
        for (const char *separator = ",;\t|"; *separator; separator++) {
            csv_set_delim(&reader->parser, (unsigned char)*separator);
            split_line(reader);
            if (find_column(reader, "ball_x") >= 0)
                return true;
        }
    }
    return false;
}

static bool open_trace(recording *source, error *problem)
{
    trace_reader *reader = source->reader;
    reader->file = source->file;
    csv_init(&reader->parser, 0);
    if (!find_header(reader))
        return FAIL(problem,
                    "not a trace: no header row with ball_x in its first %d lines (it must be "
                    "UTF-8 text)",
                    MAX_TITLE_LINES);
    for (int field = 0; field < FIELDS; field++) {
        char *name = reader->names[field];
        field_name(field, name);
        reader->column_of[field] = find_column(reader, name);
        if (reader->column_of[field] < 0 && field != RESET)
            return FAIL(problem, "line %ld: the column %s is missing", reader->line, name);
    }
    reader->header_count = reader->cell_count;
    if (reader->column_of[RESET] >= 0)
        note_rules(&source->info, SS_RULES_V5);
    source->info.has_wheels = true;
    return true;
}

static void close_trace(void *reader)
{
    csv_free(&((trace_reader *)reader)->parser);
}

/* A spreadsheet that writes decimal commas parts its cells with something else, or quotes them. No
 * value reaches a thousand, so a comma never groups digits. */
static bool read_cell(const trace_reader *reader, int column, double *value, error *problem)
{
    char text[sizeof reader->cells[0]] = "";
    if (column < reader->cell_count)
        memcpy(text, reader->cells[column], sizeof text);
    char *comma = strchr(text, ',');
    if (comma && comma == strrchr(text, ',') && !strchr(text, '.'))
        *comma = '.';
    return parse_number(text, value, problem);
}

/* The classic host measures from a corner, and Simuro5v5 from the centre spot. */
static bool check_units(const double values[FIELDS], recording_info *info, error *problem)
{
    bool from_centre = false;
    for (int field = 2; field < RESET; field += ROBOT_FIELDS)
        from_centre |= values[field] < 0;
    info->rules_assumed = false;
    return from_centre == (info->game.rules == SS_RULES_V5) ||
           FAIL(problem, "it measures %s, so it needs --rules %s",
                from_centre ? "from the centre spot, as Simuro5v5's are"
                            : "from a corner, as the classic host's are",
                from_centre ? "v5" : "middle");
}

static bool read_row(recording *source, record *cycle, error *problem)
{
    trace_reader *reader = source->reader;
    recording_info *info = &source->info;
    do {
        line_end end = next_line(reader);
        if (end == NO_LINE)
            return false;
        if (end == TOO_LONG)
            return FAIL(problem, "line %ld: longer than %d KB", reader->line, MAX_LINE / 1024);
        split_line(reader);
    } while (reader->filled_count == 0);
    for (int column = reader->header_count; column < reader->cell_count; column++)
        if (reader->cells[column][0])
            return FAIL(problem,
                        "line %ld: it has more cells than the header. With decimal commas, part "
                        "the cells with semicolons",
                        reader->line);

    double values[FIELDS] = {0};
    for (int field = 0; field < FIELDS; field++) {
        int column = reader->column_of[field];
        if (column >= reader->cell_count && feof(reader->file))
            return false; /* The host was closed in the middle of a row. */
        if (column >= 0 && !read_cell(reader, column, &values[field], problem))
            return FAIL(problem, "line %ld, %s: %s", reader->line, reader->names[field],
                        problem->text);
    }
    if (info->rules_assumed && !check_units(values, info, problem))
        return false;
    units host = info->game.rules == SS_RULES_V5 ? (units){{0, 0}, 1, 1} : inch_units(YELLOW);
    *cycle = (record){.poses.ball = point_from_host(&host, values[0], values[1]),
                      .restarted = values[RESET] != 0};
    for (int i = 0; i < SS_ROBOTS; i++) {
        const double *robot = &values[2 + (i + SS_TEAM_SIZE) % SS_ROBOTS * ROBOT_FIELDS];
        cycle->poses.robots[i] = pose_from_host(&host, robot[0], robot[1], robot[2]);
        cycle->wheels[i] = (ss_wheels){robot[3], robot[4]};
    }
    return true;
}

const recording_format trace_format = {sizeof(trace_reader), open_trace, read_row, close_trace};
