/* The client on a terminal. */
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../program.h"
#include "advice.h"
#include "describe.h"
#include "editor.h"
#include "talk.h"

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

typedef struct console {
    talk *session;
    editor editor;
    bool shown[ALL], raw, coloured, finished;
    bool body_wanted;
    const command_help *last_command;
} console;

/* Breaks at spaces, where there are any. */
static void wrap(char *text, size_t columns)
{
    for (char *space; strlen(text) > columns && (space = memrchr(text, ' ', columns));
         text = space + 1)
        *space = '\n';
}

FORMAT_AT(3) static void print(console *self, const char *colour, const char *format, ...)
{
    char text[2 * LONGEST_MESSAGE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    rcss_make_plain(text);
    wrap(text, terminal_columns());
    editor_make_room(&self->editor);
    printf(self->coloured && *colour ? "%s%s\033[0m\n" : "%.0s%s\n", colour, text);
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

static void show_notice(console *self, const rcss_message *message)
{
    const rcss_notice *notice = message->notice;
    const char *colour = message->kind == RCSS_MSG_ERROR ? RED : YELLOW;
    print(self, colour, "%s", message->text);
    if (notice->explanation != notice->words)
        print(self, colour, "That means: %s.", notice->explanation);
    if (self->last_command && strcmp(notice->words, "illegal_command_form") == 0)
        print(self, colour, "Its form is %s: %s.", self->last_command->form,
              self->last_command->meaning);
}

static void show(console *self, const rcss_message *message)
{
    topic about = topic_of(message);
    bool wanted = about == ALL || self->shown[about] || (about == SENSE_BODY && self->body_wanted);
    self->body_wanted &= about != SENSE_BODY;
    if (!wanted)
        return;
    if (message->notice && message->kind != RCSS_MSG_OK) {
        show_notice(self, message);
        return;
    }
    char text[2 * LONGEST_MESSAGE] = "";
    FILE *out = self->raw ? NULL : fmemopen(text, sizeof text - 1, "w");
    if (out) {
        describe_message(out, message, rcss_state_of(self->session->client));
        fclose(out);
    }
    print(self, about == REFEREE ? CYAN : NORMAL, "%s", out ? text : message->text);
}

static void take_messages(console *self)
{
    rcss_client *client = self->session->client;
    for (int i = 0; i < MESSAGES_AT_ONCE; i++) {
        const rcss_message *message;
        if (talk_receive(self->session, &message) != RCSS_OK)
            print(self, RED, "%s", rcss_error(client));
        if (!message)
            break;
        show(self, message);
    }
    /* A synchronous server gives up on a player who types slowly, so keep it at the usual pace. */
    if (self->session->connected &&
        rcss_now() > client->cycle_began + client->world.laws.seconds_per_cycle)
        rcss_done(client);
}

static void refresh(console *self)
{
    const rcss_state *me = rcss_state_of(self->session->client);
    char prompt[sizeof self->editor.prompt] = "rcss> ";
    if (self->session->connected && me->side)
        snprintf(prompt, sizeof prompt, "%s %d %s> ", me->team, me->number, me->mode_name);
    rcss_make_plain(prompt);
    editor_restore(&self->editor, prompt);
}

static bool wait_for_key(void *context)
{
    console *self = context;
    for (bool ready = false; !ready && !stop_signal();) {
        ready = talk_wait(self->session, self->session->awaiting ? -1 : STDIN_FILENO);
        take_messages(self);
        refresh(self);
    }
    return !stop_signal();
}

static void print_help(void)
{
    for (const command_help *row = server_commands; row->name; row++)
        printf("  %-39s%s\n", row->form, row->meaning);
    puts("The outer brackets may be left out. Tab completes; Up recalls. The client's own:\n"
         "  /look           a map, and what the player sees\n"
         "  /show KIND...   print these messages as they come\n"
         "  /hide KIND...   stop that. Kinds: see sense_body hear referee param\n"
         "                  fullstate think all\n"
         "  /raw            switch between plain words and the server's text\n"
         "  /quit           say bye and leave, as do Ctrl-D and Ctrl-C");
}

static void set_filters(console *self, char *names, bool shown)
{
    for (const char *name; (name = strtok_r(names, " ,", &names));) {
        error problem = {0};
        int chosen = find_name(name, topic_names, LENGTH_OF(topic_names), "kind", &problem);
        if (chosen < 0)
            print(self, RED, "%s", problem.text);
        for (int about = 0; about < ALL; about++)
            if (chosen == about || chosen == ALL)
                self->shown[about] = shown;
    }
    fputs("Showing: errors", stdout);
    for (int about = 0; about < ALL; about++)
        if (self->shown[about])
            printf(", %s", topic_names[about]);
    putchar('\n');
}

static void run_own_command(console *self, char *line)
{
    error problem = {0};
    const rcss_state *me = rcss_state_of(self->session->client);
    const char *name = strsep(&line, " ");
    int chosen = find_name(name, own_names, LENGTH_OF(own_names), "command", &problem);
    if (chosen == HELP)
        print_help();
    else if (chosen == LOOK && self->session->connected && me->see_age < NEVER)
        describe_sight(stdout, me);
    else if (chosen == LOOK)
        puts(self->session->connected ? "Nothing has been seen yet." : "Join first, with init.");
    else if (chosen == SHOW || chosen == HIDE)
        set_filters(self, line ? line : (char[]){""}, chosen == SHOW);
    else if (chosen == RAW)
        puts((self->raw = !self->raw) ? "Showing the server's text." : "Showing plain words.");
    else if (chosen == QUIT)
        self->finished = true;
    else
        print(self, RED, "%s", problem.text);
}

static void send_command(console *self, const char *line)
{
    rcss_client *client = self->session->client;
    const char *loss = self->session->connected ? silent_loss(client, line) : NULL;
    if (loss)
        print(self, YELLOW, "Note: %s.", loss);
    self->last_command = help_for(line);
    self->body_wanted |= rcss_is_command(line, "sense_body");
    if (talk_send(self->session, line) != RCSS_OK)
        print(self, RED, "%s", rcss_error(client));
    client->sent.body += rcss_count_commands(line).body;
}

static void run_line(console *self, const char *typed)
{
    typed += strspn(typed, " \t");
    int length = (int)strnlen(typed, LONGEST_MESSAGE);
    while (length > 0 && strchr(" \t\r\n", typed[length - 1]))
        length--;
    char line[LONGEST_MESSAGE + 3];
    snprintf(line, sizeof line, strchr("(/", *typed) ? "%.*s" : "(%.*s)", length, typed);
    if (length == 0)
        return;
    if (*line == '/')
        run_own_command(self, line);
    else if (rcss_is_command(line, "help"))
        print_help();
    else if (rcss_is_command(line, "quit") || rcss_is_command(line, "exit"))
        self->finished = true;
    else
        send_command(self, line);
}

static const char *known_word(int index)
{
    if (index < LENGTH_OF(own_names))
        return own_names[index];
    index -= LENGTH_OF(own_names);
    return index < ALL ? topic_names[index] : server_commands[index - ALL].name;
}

int run_console(talk *session)
{
    const char *no_colour = getenv("NO_COLOR");
    console self = {session, .shown = {[HEAR] = true, [REFEREE] = true},
                    .coloured = !no_colour || !*no_colour};
    self.editor = (editor){.wait_for_key = wait_for_key, .word = known_word, .context = &self};
    bool opened = editor_open(&self.editor);
    if (opened)
        print(&self, NORMAL, "Server %s:%d. Type (init MyTeam (version 19)) to join, or /help.",
              session->client->line.host, session->client->line.port);
    else
        complain("cannot start the line editor; try --plain");
    while (opened && !self.finished) {
        refresh(&self);
        const char *line = editor_read(&self.editor);
        if (line && !stop_signal()) {
            run_line(&self, line);
        } else {
            putchar('\n');
            self.finished = true;
        }
    }
    editor_close(&self.editor);
    return opened ? EXIT_SUCCESS : EXIT_BAD_USE;
}
