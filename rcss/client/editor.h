/* A line editor whose line stays whole below whatever is printed while it waits. */
#ifndef RCSS_CLIENT_EDITOR_H
#define RCSS_CLIENT_EDITOR_H

#include <histedit.h>
#include <stdbool.h>
#include <termios.h>

typedef struct editor {
    EditLine *line;
    History *history;
    char history_file[4096];
    char prompt[100];
    bool reading, erased;
    struct termios editing_modes; /* To put back after Ctrl-Z and fg. */
    /* Does the program's other work until a key can be read. False ends the input. */
    bool (*wait_for_key)(void *context);
    /* The words that Tab completes, by index until NULL. */
    const char *(*word)(int index);
    void *context;
} editor;

/* The three last fields must be set. */
bool editor_open(editor *self);
void editor_close(editor *self);

/* The next line, with its newline, or NULL at the end. */
const char *editor_read(editor *self);

size_t terminal_columns(void);

/* Call the first before printing from wait_for_key, and the second after. */
void editor_make_room(editor *self);
void editor_restore(editor *self, const char *prompt);

#endif
