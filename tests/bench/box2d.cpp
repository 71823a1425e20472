#include <box2d/box2d.h>

#include "scene.h"

namespace
{
// Box2D is tuned for bodies of about a metre, and for seconds.
const double length = 0.1;
const double rate = 60;

b2Vec2 scaled(ss_vec v, double factor)
{
    return {static_cast<float>(v.x * factor), static_cast<float>(v.y * factor)};
}

b2Body *add_body(b2World &world, const b2Shape &shape, float density, float restitution)
{
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = density;
    fixture.friction = 0.02F;
    fixture.restitution = restitution;
    b2Body *body = world.CreateBody(&definition);
    body->CreateFixture(&fixture);
    return body;
}

void set_speeds(b2Body *body, const ss_robot &robot)
{
    body->SetLinearVelocity(scaled(robot.velocity, length * rate));
    body->SetAngularVelocity(static_cast<float>(robot.turn_rate * rate));
}

void drive(b2Body *body, ss_wheels wheels)
{
    b2Vec2 velocity = body->GetLinearVelocity();
    ss_robot robot = {{0, 0},
                      body->GetAngle(),
                      ss_scale(ss_xy(velocity.x, velocity.y), 1 / (length * rate)),
                      body->GetAngularVelocity() / rate};
    ss_robot_step(bench_physics, &robot, wheels);
    set_speeds(body, robot);
}
} // namespace

double time_box2d(const bench_passage *passages)
{
    b2World world(b2Vec2(0, 0));
    b2BodyDef fixed;
    b2Body *ground = world.CreateBody(&fixed);
    for (int i = 0; i < WALL_CORNERS; i++) {
        b2EdgeShape edge;
        edge.SetTwoSided(scaled(wall_corners[i], length),
                         scaled(wall_corners[(i + 1) % WALL_CORNERS], length));
        ground->CreateFixture(&edge, 0);
    }
    b2PolygonShape square;
    square.SetAsBox(0.396F, 0.396F);
    b2CircleShape circle;
    circle.m_radius = 0.25F;
    b2Body *robots[SS_ROBOTS];
    for (b2Body *&robot : robots)
        robot = add_body(world, square, 1, 0);
    b2Body *ball = add_body(world, circle, 0.22F, 0.45F);

    double total = 0;
    for (const bench_passage *play = passages; play < passages + PASSAGES; play++) {
        ball->SetTransform(scaled(play->start.ball.position, length), 0);
        ball->SetLinearVelocity(scaled(play->start.ball.velocity, length * rate));
        for (int i = 0; i < SS_ROBOTS; i++) {
            const ss_robot &robot = play->start.robots[i];
            robots[i]->SetTransform(scaled(robot.position, length),
                                    static_cast<float>(robot.heading));
            set_speeds(robots[i], robot);
        }
        for (const auto &wheels : play->wheels) {
            for (int i = 0; i < SS_ROBOTS; i++)
                drive(robots[i], wheels[i]);
            double start = bench_seconds();
            world.Step(static_cast<float>(1 / rate), 8, 3); // The manual's suggested iterations.
            total += bench_seconds() - start;
        }
    }
    return total / (PASSAGES * PASSAGE_CYCLES);
}
