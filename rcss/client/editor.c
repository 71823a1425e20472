#include "editor.h"

#include <ctype.h>
#include <histedit.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum {
    HISTORY_LINES = 500
};

static EditLine *editor;
static History *past;
static char history_file[4096], prompt[100];
static bool reading, erased;
static struct termios editing_modes; /* To put back after Ctrl-Z and fg. */
static bool (*wait_for_key)(void);
static const char *(*known_word)(int index);

/* libedit's own handlers are not used: they pass a signal on to the whole process group. */
static volatile sig_atomic_t terminal_changed;

static void note_change(int number)
{
    terminal_changed = number;
}

static char *prompt_of(EditLine *line)
{
    (void)line;
    return prompt;
}

/* The protocol is ASCII, so any other character is taken as a question mark. */
static int read_key(EditLine *line, wchar_t *key)
{
    (void)line;
    unsigned char byte;
    tcgetattr(STDIN_FILENO, &editing_modes);
    do {
        if (!wait_for_key() || read(STDIN_FILENO, &byte, 1) != 1)
            return -1;
    } while (byte >= 0x80 && byte < 0xc0);
    *key = byte < 0x80 ? byte : L'?';
    return 1;
}

static unsigned char complete(EditLine *line, int key)
{
    (void)key;
    const LineInfo *info = el_line(line);
    const char *start = info->cursor, *first = NULL, *word;
    while (start > info->buffer && (isalpha(start[-1]) || strchr("_/", start[-1])))
        start--;
    size_t typed = (size_t)(info->cursor - start), common = 0;
    for (int i = 0; (word = known_word(i)); i++) {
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

bool editor_open(bool (*wait)(void), const char *(*words)(int index))
{
    wait_for_key = wait;
    known_word = words;
    editor = el_init("rcssclient", stdin, stdout, stderr);
    past = history_init();
    if (!editor || !past)
        return false;
    HistEvent event;
    history(past, &event, H_SETSIZE, HISTORY_LINES);
    history(past, &event, H_SETUNIQUE, 1);
    const char *home = getenv("HOME");
    if (home)
        snprintf(history_file, sizeof history_file, "%s/.rcssclient_history", home);
    history(past, &event, H_LOAD, history_file);

    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_HIST, history, past);
    el_set(editor, EL_PROMPT, prompt_of);
    el_set(editor, EL_GETCFN, read_key);
    el_wset(editor, EL_ADDFN, L"complete", L"Complete a command", complete);
    el_set(editor, EL_BIND, "^I", "complete", NULL);
    el_set(editor, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
    el_source(editor, NULL);
    struct sigaction action = {.sa_handler = note_change, .sa_flags = SA_RESTART};
    sigaction(SIGWINCH, &action, NULL);
    sigaction(SIGCONT, &action, NULL);
    return true;
}

void editor_close(void)
{
    history(past, &(HistEvent){0}, H_SAVE, history_file);
    history_end(past);
    el_end(editor);
}

const char *editor_read(void)
{
    int length;
    reading = true;
    /* libedit would do this only after the prompt, and a key pressed in between could be lost. */
    el_set(editor, EL_PREP_TERM, 1);
    const char *text = el_gets(editor, &length);
    reading = false;
    if (text && text[strspn(text, " \t\r\n")])
        history(past, &(HistEvent){0}, H_ENTER, text);
    return text;
}

size_t terminal_columns(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return size.ws_col ? size.ws_col : 80;
}

void editor_make_room(void)
{
    if (!reading || erased)
        return;
    const LineInfo *info = el_line(editor);
    size_t column = strlen(prompt) + (size_t)(info->cursor - info->buffer);
    size_t rows_above = column / terminal_columns();
    if (rows_above > 0)
        printf("\033[%zuA", rows_above);
    fputs("\r\033[J", stdout);
    erased = true;
}

void editor_restore(const char *new_prompt)
{
    if (terminal_changed && reading) {
        terminal_changed = 0;
        editor_make_room();
        tcsetattr(STDIN_FILENO, TCSANOW, &editing_modes);
        el_resize(editor);
    }
    if (strcmp(new_prompt, prompt) != 0) {
        editor_make_room();
        snprintf(prompt, sizeof prompt, "%s", new_prompt);
    }
    if (erased)
        el_set(editor, EL_REFRESH);
    erased = false;
    fflush(stdout);
}
