/* A least-squares fit of the pose, with each reading weighted by how the server rounds it. */
#include "protocol.h"

enum {
    MOST_SIGHTINGS = 64,
    FIT_STEPS = 4
};

/* A flag's place, or the foot of a line. */
typedef struct sighting {
    ss_vec place;
    double distance, direction;
} sighting;

typedef struct sightings {
    sighting flags[MOST_SIGHTINGS], lines[MOST_SIGHTINGS];
    int flag_count, line_count;
} sightings;

/* The normal equations for a step in x, y and face. Their right sides are the last column. */
typedef struct equations {
    double matrix[3][4], misfit;
} equations;

/* Distances are rounded to 1% and then to 0.1 m, and directions to a degree. */
static double distance_step(double distance)
{
    return hypot(0.01 * distance, 0.1);
}

static void add_reading(equations *sum, double error, double step, ss_vec by_position,
                        double by_face)
{
    double terms[4] = {by_position.x, by_position.y, by_face, error}, weight = 1 / (step * step);
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            sum->matrix[row][column] += weight * terms[row] * terms[column];
    sum->misfit += weight * error * error;
}

/* A line is seen at a right angle to the way to it, so it gives the face but for half a turn. */
static double face_from(const sighting *line)
{
    return degrees_of(line->place) - line->direction + 90;
}

static equations compare(const sightings *seen, rcss_pose pose)
{
    equations sum = {0};
    for (int i = 0; i < seen->flag_count; i++) {
        const sighting *flag = &seen->flags[i];
        ss_vec offset = ss_sub(flag->place, pose.position), back = ss_scale(ss_unit(offset), -1);
        double distance = fmax(ss_length(offset), 0.05);
        add_reading(&sum, flag->distance - distance, distance_step(flag->distance), back, 0);
        add_reading(&sum, wrap_degrees(flag->direction + pose.face - degrees_of(offset)), 1,
                    ss_scale(ss_left(back), 1 / (distance * DEGREE)), -1);
    }
    for (int i = 0; i < seen->line_count; i++) {
        const sighting *line = &seen->lines[i];
        ss_vec normal = ss_unit(line->place), ray = polar(line->distance, pose.face);
        add_reading(&sum, remainder(face_from(line) - pose.face, 180), 1, ss_xy(0, 0), 1);
        add_reading(&sum, ss_dot(normal, ss_sub(line->place, ss_add(pose.position, ray))),
                    distance_step(line->distance), normal, ss_dot(normal, ss_left(ray)) * DEGREE);
    }
    return sum;
}

/* Gives the step. The matrix is positive definite, so no pivot need be chosen. */
static rcss_pose solve(double m[3][4])
{
    for (int pivot = 0; pivot < 3; pivot++)
        for (int row = 0; row < 3; row++) {
            double factor = m[row][pivot] / m[pivot][pivot];
            for (int column = 0; column < 4 && row != pivot; column++)
                m[row][column] -= factor * m[pivot][column];
        }
    return (rcss_pose){{m[0][3] / m[0][0], m[1][3] / m[1][1]}, m[2][3] / m[2][2]};
}

/* Fits from a guess at the face, and keeps the best pose met. A misfit of NAN never is. */
static void fit(const sightings *seen, double face, rcss_pose *best, double *least_misfit)
{
    const sighting *nearest = seen->flags;
    for (int i = 1; i < seen->flag_count; i++)
        if (seen->flags[i].distance < nearest->distance)
            nearest = &seen->flags[i];
    rcss_pose pose = {ss_sub(nearest->place, polar(nearest->distance, face + nearest->direction)),
                      face};
    for (int step = 0; step < FIT_STEPS; step++) {
        equations sum = compare(seen, pose);
        if (sum.misfit < *least_misfit) {
            *least_misfit = sum.misfit;
            *best = pose;
        }
        rcss_pose change = solve(sum.matrix);
        pose = (rcss_pose){ss_add(pose.position, change.position), pose.face + change.face};
    }
}

/* The turn that best lays the flags as seen over the flags as they stand. */
static double face_from_flags(const sightings *seen)
{
    ss_vec origin = polar(seen->flags->distance, seen->flags->direction), turn = {0, 0};
    for (int i = 1; i < seen->flag_count; i++) {
        ss_vec as_seen = ss_sub(polar(seen->flags[i].distance, seen->flags[i].direction), origin);
        ss_vec actual = ss_sub(seen->flags[i].place, seen->flags->place);
        turn = ss_add(turn, ss_xy(ss_dot(as_seen, actual), ss_cross(as_seen, actual)));
    }
    return degrees_of(turn);
}

bool rcss_locate(const rcss_see *see, rcss_side side, rcss_pose *out)
{
    sightings seen = {0};
    for (int i = 0; i < see->count; i++) {
        const rcss_object *object = see->objects[i];
        sighting one = {.distance = object->distance, .direction = object->direction};
        if (isnan(one.distance) || !rcss_landmark(object->name, &one.place))
            continue;
        if (object->kind != RCSS_LINE && seen.flag_count < MOST_SIGHTINGS)
            seen.flags[seen.flag_count++] = one;
        else if (object->kind == RCSS_LINE && seen.line_count < MOST_SIGHTINGS)
            seen.lines[seen.line_count++] = one;
    }

    rcss_pose best = {0};
    double misfit = INFINITY;
    if (seen.flag_count >= 2) {
        fit(&seen, face_from_flags(&seen), &best, &misfit);
    } else if (seen.flag_count == 1 && seen.line_count > 0) {
        fit(&seen, face_from(seen.lines), &best, &misfit);
        fit(&seen, face_from(seen.lines) + 180, &best, &misfit);
    }
    if (isinf(misfit))
        return false;
    bool turned = side == RCSS_RIGHT;
    *out = (rcss_pose){ss_scale(best.position, turned ? -1 : 1),
                       wrap_degrees(best.face + (turned ? 180 : 0))};
    return true;
}

ss_vec rcss_position_of(const rcss_object *object, rcss_pose viewer)
{
    return ss_add(viewer.position, polar(object->distance, viewer.face + object->direction));
}

ss_vec rcss_velocity_of(const rcss_object *object, rcss_pose viewer, ss_vec viewer_velocity)
{
    ss_vec away = polar(1, viewer.face + object->direction);
    return ss_along(ss_along(viewer_velocity, away, object->distance_change), ss_left(away),
                    object->direction_change * DEGREE * object->distance);
}

double rcss_angle_to(ss_vec from, double heading, ss_vec target)
{
    return wrap_degrees(degrees_of(ss_sub(target, from)) - heading);
}
