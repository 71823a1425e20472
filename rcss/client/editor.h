/* The terminal's line editor. Its line stays whole below whatever is printed while it waits. */
#ifndef RCSS_CLIENT_EDITOR_H
#define RCSS_CLIENT_EDITOR_H

#include <stdbool.h>
#include <stddef.h>

/* `wait` does the program's other work until a key can be read, and ends the input with false.
 * `words` gives those that Tab completes, by index until NULL. */
bool editor_open(bool (*wait)(void), const char *(*words)(int index));
void editor_close(void);

/* The next line, with its newline, or NULL at the end. */
const char *editor_read(void);

size_t terminal_columns(void);

/* Call the first before printing from `wait`, and the second after. */
void editor_make_room(void);
void editor_restore(const char *new_prompt);

#endif
