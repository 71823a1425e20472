/* The marks that a team has drawn in one cycle. They cross process boundaries, so the layout
 * is fixed-width, and released modules write it, so it never changes. */
#ifndef SS_CORE_CANVAS_H
#define SS_CORE_CANVAS_H

#include <stdint.h>

#include <simurosot/draw.h>

enum {
    MAX_MARKS = 48,
    MARK_LABEL_SIZE = 16
};

typedef enum mark_kind {
    MARK_ROLE,
    MARK_POINT,
    MARK_LINE,
    MARK_ARC
} mark_kind;

typedef struct mark {
    int32_t kind;
    /* Role: robot. Point: x, y. Line: x, y, x, y. Arc: as a line, then the final heading. */
    float values[5];
    char label[MARK_LABEL_SIZE];
} mark;

struct ss_canvas {
    int32_t count;
    mark marks[MAX_MARKS];
};

#endif
