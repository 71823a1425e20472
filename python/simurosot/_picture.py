"""A world seen from above, drawn with NumPy alone."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ._library import lib
from .world import BALL_RADIUS, FIELD_X, FIELD_Y, GOAL_Y, ROBOT_SIDE, TEAM_SIZE, World

PIXEL = 0.5  # cm
_X, _Y = np.arange(-128, 128, PIXEL) + PIXEL / 2, np.arange(96, -96, -PIXEL)[:, None] - PIXEL / 2
WALL, FLOOR, LINE, BALL, YELLOW, BLUE = (90, 90, 90), (20, 20, 20), (220, 220, 220), (255, 128, 0), (255, 220, 0), (50, 120, 255)


@cache
def _field() -> NDArray[np.uint8]:
    x, y = np.abs(_X), np.abs(_Y)
    picture = np.where((((x < FIELD_X) & (y < FIELD_Y)) | (y < GOAL_Y))[..., None], FLOOR, WALL).astype(np.uint8)
    for from_x, to_y in (0, FIELD_Y), (lib.SS_PENALTY_AREA_X, lib.SS_PENALTY_AREA_Y), (lib.SS_GOAL_AREA_X, lib.SS_GOAL_AREA_Y):
        picture[np.abs(np.maximum(np.maximum(from_x - x, x - FIELD_X), y - to_y)) < PIXEL] = LINE
    return picture


def draw(world: World) -> NDArray[np.uint8]:
    """A white stripe shows where a robot's front is."""
    picture = _field().copy()
    for number, robot in enumerate(world.robots):
        x, y = _X - robot.position.x, _Y - robot.position.y
        near = np.ix_(np.abs(y[:, 0]) < ROBOT_SIDE, np.abs(x) < ROBOT_SIDE)
        x, y, patch = x[near[1]], y[near[0], 0], picture[near]
        cos, sin = math.cos(robot.heading), math.sin(robot.heading)
        ahead, aside = x * cos + y * sin, np.abs(y * cos - x * sin)
        body = np.maximum(np.abs(ahead), aside) < ROBOT_SIDE / 2
        patch[body] = YELLOW if number < TEAM_SIZE else BLUE
        patch[body & (ahead > 0) & (aside < PIXEL)] = LINE
        picture[near] = patch
    picture[(_X - world.ball.position.x) ** 2 + (_Y - world.ball.position.y) ** 2 < BALL_RADIUS**2] = BALL
    return picture
