/* Contacts between rigid bodies, and their response.
 *
 * Bodies move first and overlaps are resolved afterwards: the impulse changes the velocities,
 * and the bodies are moved by that change times the time since they touched. For a single hit
 * this equals stopping the clock at the moment of impact, and costs nothing until they overlap. */
#ifndef SS_PHYSICS_CONTACT_H
#define SS_PHYSICS_CONTACT_H

#include "physics/edge.h"
#include "physics/profile.h"

#define HALF_SIDE (SS_ROBOT_SIDE / 2)
#define HALF_DIAGONAL (HALF_SIDE * 1.4142135623730951)

typedef struct body {
    ss_robot *motion;
    ss_vec axis; /* The heading's vector. */
    double inverse_mass, inverse_inertia;
} body;

typedef struct contact {
    body *a, *b; /* The normal pushes a away from b. */
    ss_vec normal;
    ss_vec point;
    double depth; /* Negative for a gap. */
} contact;

/* Resolve one contact that arose within the last `elapsed` cycles. */
void ss_resolve_contact(const ss_physics *physics, const surface *material, const contact *touch,
                        double elapsed);

/* Where the ball touches a robot, or is nearest to it. */
contact ss_ball_against_robot(const ss_physics *physics, body *ball, body *robot);

/* Resolve such a contact. It has no friction. */
void ss_push_ball(const ss_physics *physics, const contact *touch, double elapsed);

/* Take a share of the speed with which body b runs into a, by an impulse of up to `most`. Body a is
 * held fast. */
void ss_hold_back(const contact *touch, double share, double most);

/* Resolve two contacts of the same body `a` together: the ends of a flat face, or both sides of
 * a squeezed ball. `give` softens them. Friction acts only at the first. */
void ss_resolve_contact_pair(const ss_physics *physics, const surface *material,
                             const contact touches[2], double give, double elapsed);

#endif
