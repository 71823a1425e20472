"""FIRA SimuroSot 5v5 robot soccer, over the C library libsimurosot.

This module has teams, skills and the game. These are imported apart, since they need NumPy or more:
`simurosot.recording`, `simurosot.envs`, `simurosot.parallel`, `simurosot.network`, `simurosot.export` and `simurosot.sb3`.
"""

from . import skills
from ._library import Error, Rules
from .game import Game
from .team import Parameter, Team, serve
from .view import View
from .world import (
    BALL_RADIUS,
    FIELD_X,
    FIELD_Y,
    FULL_SPEED,
    GOAL_AREA_X,
    GOAL_AREA_Y,
    GOAL_Y,
    PENALTY_AREA_X,
    PENALTY_AREA_Y,
    ROBOT_SIDE,
    TEAM_SIZE,
    WHEEL_MAX,
    Ball,
    Event,
    Formation,
    Period,
    Placement,
    Point,
    Pose,
    Restart,
    RestartKind,
    Robot,
    Score,
    Side,
    Vec,
    Wheels,
    World,
)

__all__ = [
    "BALL_RADIUS",
    "FIELD_X",
    "FIELD_Y",
    "FULL_SPEED",
    "GOAL_AREA_X",
    "GOAL_AREA_Y",
    "GOAL_Y",
    "PENALTY_AREA_X",
    "PENALTY_AREA_Y",
    "ROBOT_SIDE",
    "TEAM_SIZE",
    "WHEEL_MAX",
    "Ball",
    "Error",
    "Event",
    "Formation",
    "Game",
    "Parameter",
    "Period",
    "Placement",
    "Point",
    "Pose",
    "Restart",
    "RestartKind",
    "Robot",
    "Rules",
    "Score",
    "Side",
    "Team",
    "Vec",
    "View",
    "Wheels",
    "World",
    "serve",
    "skills",
]
