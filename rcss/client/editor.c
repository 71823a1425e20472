#include "editor.h"

#include <ctype.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    HISTORY_LINES = 500
};

/* libedit's own handlers are not used: they pass a signal on to the whole process group. */
static volatile sig_atomic_t terminal_changed;

static void note_change(int number)
{
    terminal_changed = number;
}

static editor *owner_of(EditLine *line)
{
    editor *self = NULL;
    el_get(line, EL_CLIENTDATA, &self);
    return self;
}

static char *prompt_of(EditLine *line)
{
    return owner_of(line)->prompt;
}

/* The protocol is ASCII, so any other character is taken as a question mark. */
static int read_key(EditLine *line, wchar_t *key)
{
    editor *self = owner_of(line);
    unsigned char byte;
    tcgetattr(STDIN_FILENO, &self->editing_modes);
    do {
        if (!self->wait_for_key(self->context) || read(STDIN_FILENO, &byte, 1) != 1)
            return -1;
    } while (byte >= 0x80 && byte < 0xc0);
    *key = byte < 0x80 ? byte : L'?';
    return 1;
}

static unsigned char complete(EditLine *line, int key)
{
    (void)key;
    const editor *self = owner_of(line);
    const LineInfo *info = el_line(line);
    const char *start = info->cursor, *first = NULL, *word;
    while (start > info->buffer && (isalpha(start[-1]) || strchr("_/", start[-1])))
        start--;
    size_t typed = (size_t)(info->cursor - start), common = 0;
    for (int i = 0; (word = self->word(i)); i++) {
        if (strncmp(word, start, typed) != 0)
            continue;
        if (!first)
            common = strlen(first = word);
        while (strncmp(word, first, common) != 0)
            common--;
    }
    if (!first || common == typed)
        return CC_ERROR;
    char rest[40];
    snprintf(rest, sizeof rest, "%.*s", (int)(common - typed), first + typed);
    el_insertstr(line, rest);
    return CC_REFRESH;
}

bool editor_open(editor *self)
{
    self->line = el_init("rcssclient", stdin, stdout, stderr);
    self->history = history_init();
    if (!self->line || !self->history)
        return false;
    HistEvent event;
    history(self->history, &event, H_SETSIZE, HISTORY_LINES);
    history(self->history, &event, H_SETUNIQUE, 1);
    const char *home = getenv("HOME");
    if (home)
        snprintf(self->history_file, sizeof self->history_file, "%s/.rcssclient_history", home);
    history(self->history, &event, H_LOAD, self->history_file);

    el_set(self->line, EL_CLIENTDATA, self);
    el_set(self->line, EL_EDITOR, "emacs");
    el_set(self->line, EL_HIST, history, self->history);
    el_set(self->line, EL_PROMPT, prompt_of);
    el_set(self->line, EL_GETCFN, read_key);
    el_wset(self->line, EL_ADDFN, L"complete", L"Complete a command", complete);
    el_set(self->line, EL_BIND, "^I", "complete", NULL);
    el_set(self->line, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(self->line, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(self->line, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
    el_source(self->line, NULL);
    struct sigaction action = {.sa_handler = note_change, .sa_flags = SA_RESTART};
    sigaction(SIGWINCH, &action, NULL);
    sigaction(SIGCONT, &action, NULL);
    return true;
}

void editor_close(editor *self)
{
    HistEvent event;
    if (self->history) {
        history(self->history, &event, H_SAVE, self->history_file);
        history_end(self->history);
    }
    if (self->line)
        el_end(self->line);
}

const char *editor_read(editor *self)
{
    int length;
    self->reading = true;
    /* libedit would do this only after the prompt, and a key pressed in between could be lost. */
    el_set(self->line, EL_PREP_TERM, 1);
    const char *text = el_gets(self->line, &length);
    self->reading = false;
    HistEvent event;
    if (text && text[strspn(text, " \t\r\n")])
        history(self->history, &event, H_ENTER, text);
    return text;
}

size_t terminal_columns(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return size.ws_col ? size.ws_col : 80;
}

void editor_make_room(editor *self)
{
    if (!self->reading || self->erased)
        return;
    const LineInfo *info = el_line(self->line);
    size_t column = strlen(self->prompt) + (size_t)(info->cursor - info->buffer);
    size_t rows_above = column / terminal_columns();
    if (rows_above > 0)
        printf("\033[%zuA", rows_above);
    fputs("\r\033[J", stdout);
    self->erased = true;
}

void editor_restore(editor *self, const char *prompt)
{
    if (terminal_changed && self->reading) {
        terminal_changed = 0;
        editor_make_room(self);
        tcsetattr(STDIN_FILENO, TCSANOW, &self->editing_modes);
        el_resize(self->line);
    }
    if (strcmp(prompt, self->prompt) != 0) {
        editor_make_room(self);
        snprintf(self->prompt, sizeof self->prompt, "%s", prompt);
    }
    if (self->erased)
        el_set(self->line, EL_REFRESH);
    self->erased = false;
    fflush(stdout);
}
