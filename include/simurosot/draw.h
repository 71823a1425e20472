/**
 * @file
 * Debug drawing, shown by the replay page.
 *
 * Pass view->canvas. It is NULL on a real host and in any match that is not
 * being viewed, and then each call returns at once. A cycle keeps 48 marks.
 */
#ifndef SIMUROSOT_DRAW_H
#define SIMUROSOT_DRAW_H

#include "geometry.h"

SS_BEGIN_DECLS

/** Where one cycle's marks are collected. */
typedef struct ss_canvas ss_canvas;

/** Write a label of up to 15 bytes, such as a role, beside one of our robots. */
SS_API void ss_draw_role(ss_canvas *canvas, int robot, const char *label);

/** Mark a point, with a label of up to 15 bytes. */
SS_API void ss_draw_point(ss_canvas *canvas, ss_vec point, const char *label);

/** Draw a straight line. */
SS_API void ss_draw_line(ss_canvas *canvas, ss_vec from, ss_vec to);

/** Draw the circular arc from a point that arrives at another with a given heading. */
SS_API void ss_draw_arc(ss_canvas *canvas, ss_vec from, ss_pose to);

SS_END_DECLS

#endif
