"""Usage: box2d_scene.py GAMES STEPS HOLD COMMANDS

Ten robots and a ball on Box2D, driven from Python with the first game's commands, and read back as an
environment must. It has no referee and no sensing. Prints the CPU seconds.
"""

import math
import sys
import time

import Box2D
import numpy as np

# Box2D is tuned for bodies of about a metre, so a unit is 10 cm.
HALF_FIELD = [(11, 2), (11, 7.9), (9.9, 9), (-9.9, 9), (-11, 7.9), (-11, 2), (-12, 2), (-12, -2)]
SPEED, TURN = 0.148 * 6, 0.161 * 60


def main():
    games, steps, hold = map(int, sys.argv[1:4])
    frames = np.fromfile(sys.argv[4], np.float32).reshape(-1, games, 10, 2)[:, 0]
    world = Box2D.b2World(gravity=(0, 0))
    world.CreateStaticBody(shapes=Box2D.b2LoopShape(vertices=HALF_FIELD + [(-x, -y) for x, y in HALF_FIELD]))
    ball = world.CreateDynamicBody()
    ball.CreateCircleFixture(radius=0.25, density=0.22, friction=0.02, restitution=0.45)
    robots = [world.CreateDynamicBody(position=(2 * i - 9, 3 * (i % 3) - 3)) for i in range(10)]
    for robot in robots:
        robot.CreatePolygonFixture(box=(0.396, 0.396), density=1, friction=0.02)

    start = time.process_time()
    for step in range(steps):
        for robot, (left, right) in zip(robots, frames[step // hold].tolist(), strict=True):
            x, y, velocity = math.cos(angle := robot.angle), math.sin(angle), robot.linearVelocity
            speed = 0.939 * (velocity.x * x + velocity.y * y) + SPEED * (left + right)
            robot.linearVelocity = speed * x, speed * y
            robot.angularVelocity = 0.724 * robot.angularVelocity + TURN * (right - left)
        world.Step(1 / 60, 8, 3)
        state = []
        for body in ball, *robots:
            position, velocity = body.position, body.linearVelocity
            state += position.x, position.y, body.angle, velocity.x, velocity.y, body.angularVelocity
        np.array(state, np.float32)
    print(time.process_time() - start)


if __name__ == "__main__":
    main()
