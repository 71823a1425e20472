#include "players/printed.h"

#include <stdio.h>
#include <string.h>

enum {
    KEPT_BYTES = 1 << 20,
    MOST_LINES = 30
};

void printed_collect(printed *self, process *from)
{
    char text[PIPE_BYTES];
    size_t size = process_take(from, PRINTED, text, sizeof text);
    if (size == 0)
        return;
    if (self->shown)
        fwrite(text, 1, size, stderr);
    self->text = self->text ? self->text : allocate(2, KEPT_BYTES);
    if (self->size + size > 2 * (size_t)KEPT_BYTES) {
        memmove(self->text, self->text + self->size - KEPT_BYTES, KEPT_BYTES);
        self->size = KEPT_BYTES;
    }
    memcpy(self->text + self->size, text, size);
    self->size += size;
    self->total += size;
}

void printed_last_lines(const printed *self, char *out, size_t capacity)
{
    size_t earliest = self->size > capacity - 2 ? self->size - (capacity - 2) : 0;
    size_t start = earliest;
    int lines = 0;
    for (size_t at = self->size; at-- > earliest && lines < MOST_LINES;) {
        if (at == 0 || self->text[at - 1] == '\n') {
            start = at;
            lines++;
        }
    }
    size_t length = 0;
    for (size_t at = start; at < self->size; at++)
        if (self->text[at] != '\r' && self->text[at] != '\0')
            out[length++] = (char)(self->text[at] == '\t' ? ' ' : self->text[at]);
    if (length > 0 && out[length - 1] != '\n')
        out[length++] = '\n';
    out[length] = '\0';
}

bool printed_save(const printed *self, const char *path, const char *heading)
{
    FILE *file = fopen(path, "ab");
    if (!file)
        return false;
    size_t room = self->size + strlen(heading) + 8192;
    SCOPED_TEXT buffer = allocate(room, 1);
    setvbuf(file, buffer, _IOFBF, room);
    fprintf(file, "== %s%s\n", heading, self->size < self->total ? " (only the end)" : "");
    if (self->size > 0)
        fwrite(self->text, 1, self->size, file);
    if (self->size > 0 && self->text[self->size - 1] != '\n')
        fputc('\n', file);
    return fclose(file) == 0;
}
