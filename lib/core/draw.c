#include "core/canvas.h"

static void add_mark(ss_canvas *canvas, mark_kind kind, ss_vec from, ss_pose to, const char *label)
{
    if (!canvas || canvas->count >= MAX_MARKS)
        return;
    mark *added = &canvas->marks[canvas->count++];
    *added = (mark){.kind = (int32_t)kind,
                    .values = {(float)from.x, (float)from.y, (float)to.position.x,
                               (float)to.position.y, (float)to.heading}};
    for (int i = 0; label && label[i] && i < MARK_LABEL_SIZE - 1; i++)
        added->label[i] = label[i];
}

void ss_draw_role(ss_canvas *canvas, int robot, const char *label)
{
    add_mark(canvas, MARK_ROLE, ss_xy(robot, 0), (ss_pose){{0, 0}, 0}, label);
}

void ss_draw_point(ss_canvas *canvas, ss_vec point, const char *label)
{
    add_mark(canvas, MARK_POINT, point, (ss_pose){{0, 0}, 0}, label);
}

void ss_draw_line(ss_canvas *canvas, ss_vec from, ss_vec to)
{
    add_mark(canvas, MARK_LINE, from, (ss_pose){to, 0}, "");
}

void ss_draw_arc(ss_canvas *canvas, ss_vec from, ss_pose to)
{
    add_mark(canvas, MARK_ARC, from, to, "");
}
