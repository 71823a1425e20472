/* The client on a terminal. */
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

#include "editor.h"
#include "talk.h"
#include "wording.h"

#define NORMAL ""
#define RED "\033[31m"
#define YELLOW "\033[33m"
#define CYAN "\033[36m"

/* So that a flood of messages cannot lock out the keyboard. */
enum {
    MESSAGES_AT_ONCE = 64
};

typedef enum topic {
    SEE,
    SENSE_BODY,
    HEAR,
    REFEREE,
    PARAM,
    FULLSTATE,
    THINK,
    ALL
} topic;

static const char *const topic_names[] = {"see",   "sense_body", "hear",  "referee",
                                          "param", "fullstate",  "think", "all"};

typedef enum own_command {
    HELP,
    LOOK,
    SHOW,
    HIDE,
    RAW,
    QUIT
} own_command;

static const char *const own_names[] = {"/help", "/look", "/show", "/hide", "/raw", "/quit"};

static talk *session;
static bool shown[ALL] = {[HEAR] = true, [REFEREE] = true};
static bool raw, finished, body_wanted;
static const command_help *last_command;

FORMAT_AT(2) static void print(const char *colour, const char *format, ...)
{
    char text[2 * LONGEST_MESSAGE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    rcss_make_plain(text);
    /* Long lines break at spaces, where there are any. */
    size_t columns = terminal_columns();
    for (char *rest = text, *space; strlen(rest) > columns && (space = memrchr(rest, ' ', columns));
         rest = space + 1)
        *space = '\n';
    const char *no_colour = getenv("NO_COLOR");
    editor_make_room();
    printf(*colour && !(no_colour && *no_colour) ? "%s%s\033[0m\n" : "%.0s%s\n", colour, text);
}

/* ALL for what cannot be hidden. */
static topic topic_of(const rcss_message *message)
{
    if (message->hear)
        return message->hear->speaker == RCSS_REFEREE ? REFEREE : HEAR;
    if (message->settings || message->type_change || strcmp(message->text, "(ok synch_see)") == 0)
        return PARAM;
    if (message->kind == RCSS_MSG_THINK)
        return THINK;
    return message->see ? SEE : message->body ? SENSE_BODY : message->fullstate ? FULLSTATE : ALL;
}

static void show_notice(const rcss_message *message)
{
    const rcss_notice *notice = message->notice;
    const char *colour = message->kind == RCSS_MSG_ERROR ? RED : YELLOW;
    print(colour, "%s", message->text);
    if (notice->explanation != notice->words)
        print(colour, "That means: %s.", notice->explanation);
    if (last_command && strcmp(notice->words, "illegal_command_form") == 0)
        print(colour, "Its form is %s: %s.", last_command->form, last_command->meaning);
}

static void show(const rcss_message *message)
{
    topic about = topic_of(message);
    bool wanted = about == ALL || shown[about] || (about == SENSE_BODY && body_wanted);
    body_wanted &= about != SENSE_BODY;
    if (!wanted)
        return;
    if (message->notice && message->kind != RCSS_MSG_OK) {
        show_notice(message);
        return;
    }
    char text[2 * LONGEST_MESSAGE] = "";
    FILE *out = raw ? NULL : fmemopen(text, sizeof text - 1, "w");
    if (out) {
        describe_message(out, message, rcss_state_of(session->client));
        fclose(out);
    }
    print(about == REFEREE ? CYAN : NORMAL, "%s", out ? text : message->text);
}

static void take_messages(void)
{
    rcss_client *client = session->client;
    for (int i = 0; i < MESSAGES_AT_ONCE; i++) {
        const rcss_message *message;
        if (talk_receive(session, &message) != RCSS_OK)
            print(RED, "%s", rcss_error(client));
        if (!message)
            break;
        show(message);
    }
    /* A synchronous server gives up on a player who types slowly, so keep it at the usual pace. */
    if (session->client->joined &&
        rcss_now() > client->cycle_began + client->world.laws.seconds_per_cycle)
        rcss_done(client);
}

static void refresh(void)
{
    const rcss_state *me = rcss_state_of(session->client);
    char prompt[100] = "rcss> ";
    if (session->client->joined && me->side)
        snprintf(prompt, sizeof prompt, "%s %d %s> ", me->team, me->number, me->mode_name);
    rcss_make_plain(prompt);
    editor_restore(prompt);
}

static bool wait_for_key(void)
{
    for (bool ready = false; !ready && !stop_signal();) {
        ready = talk_wait(session, session->awaiting ? -1 : STDIN_FILENO);
        take_messages();
        refresh();
    }
    return !stop_signal();
}

static void print_help(void)
{
    for (const command_help *row = server_commands; row->name; row++)
        printf("  %-39s%s\n", row->form, row->meaning);
    puts("The outer brackets may be left out. Tab completes, Up recalls, and Ctrl-R searches.\n"
         "  /look           a map, and what the player sees\n"
         "  /show KIND...   print these messages as they come\n"
         "  /hide KIND...   stop that. Kinds: see sense_body hear referee param\n"
         "                  fullstate think all\n"
         "  /raw            switch between plain words and the server's text\n"
         "  /quit           say bye and leave, as do Ctrl-D and Ctrl-C");
}

static void set_filters(char *names, bool wanted)
{
    for (const char *name; (name = strtok_r(names, " ,", &names));) {
        error problem = {0};
        int chosen = find_name(name, topic_names, LENGTH_OF(topic_names), "kind", &problem);
        if (chosen < 0)
            print(RED, "%s", problem.text);
        for (int about = 0; about < ALL; about++)
            if (chosen == about || chosen == ALL)
                shown[about] = wanted;
    }
    fputs("Showing: errors", stdout);
    for (int about = 0; about < ALL; about++)
        if (shown[about])
            printf(", %s", topic_names[about]);
    putchar('\n');
}

static void run_own_command(char *line)
{
    error problem = {0};
    const rcss_state *me = rcss_state_of(session->client);
    const char *name = strsep(&line, " ");
    int chosen = find_name(name, own_names, LENGTH_OF(own_names), "command", &problem);
    if (chosen == HELP)
        print_help();
    else if (chosen == LOOK && session->client->joined && me->see_age < NEVER)
        describe_sight(stdout, me);
    else if (chosen == LOOK)
        puts(session->client->joined ? "Nothing has been seen yet." : "Join first, with init.");
    else if (chosen == SHOW || chosen == HIDE)
        set_filters(line ? line : (char[]){""}, chosen == SHOW);
    else if (chosen == RAW)
        puts((raw = !raw) ? "Showing the server's text." : "Showing plain words.");
    else if (chosen == QUIT)
        finished = true;
    else
        print(RED, "%s", problem.text);
}

static void send_command(const char *line)
{
    rcss_client *client = session->client;
    const char *loss = session->client->joined ? silent_loss(client, line) : NULL;
    if (loss)
        print(YELLOW, "Note: %s.", loss);
    last_command = help_for(line);
    body_wanted |= rcss_is_command(line, "sense_body");
    if (talk_send(session, line) != RCSS_OK)
        print(RED, "%s", rcss_error(client));
}

static void run_line(const char *typed)
{
    typed += strspn(typed, " \t");
    int length = (int)strnlen(typed, LONGEST_MESSAGE);
    while (length > 0 && strchr(BLANKS, typed[length - 1]))
        length--;
    char line[LONGEST_MESSAGE + 3];
    snprintf(line, sizeof line, strchr("(/", *typed) ? "%.*s" : "(%.*s)", length, typed);
    if (length == 0)
        return;
    if (*line == '/')
        run_own_command(line);
    else if (rcss_is_command(line, "help"))
        print_help();
    else if (rcss_is_command(line, "quit") || rcss_is_command(line, "exit"))
        finished = true;
    else
        send_command(line);
}

static const char *known_word(int index)
{
    if (index < LENGTH_OF(own_names))
        return own_names[index];
    index -= LENGTH_OF(own_names);
    return index < ALL ? topic_names[index] : server_commands[index - ALL].name;
}

int run_console(talk *self)
{
    session = self;
    if (!editor_open(wait_for_key, known_word))
        return complain(EXIT_BAD_USE, "cannot start the line editor; try --plain");
    print(NORMAL, "Server %s:%d. Type (init MyTeam (version 19)) to join, or /help.",
          session->client->line.host, session->client->line.port);
    while (!finished) {
        refresh();
        const char *line = editor_read();
        finished = !line || stop_signal();
        if (finished)
            putchar('\n');
        else
            run_line(line);
    }
    editor_close();
    return EXIT_SUCCESS;
}
