"""FIRA SimuroSot 5v5 robot soccer, over the C library libsimurosot.

This module has teams, skills and the game. These are imported apart, since they need NumPy or more:
`simurosot.recording`, `simurosot.envs`, `simurosot.parallel`, `simurosot.network`, `simurosot.export` and `simurosot.sb3`.
"""

import typing

from . import skills as skills
from ._library import Error as Error
from ._library import Rules as Rules
from .game import Game as Game
from .team import Parameter as Parameter
from .team import Team as Team
from .team import serve as serve
from .view import View as View
from .world import BALL_RADIUS as BALL_RADIUS
from .world import FIELD_X as FIELD_X
from .world import FIELD_Y as FIELD_Y
from .world import FULL_SPEED as FULL_SPEED
from .world import GOAL_AREA_X as GOAL_AREA_X
from .world import GOAL_AREA_Y as GOAL_AREA_Y
from .world import GOAL_Y as GOAL_Y
from .world import PENALTY_AREA_X as PENALTY_AREA_X
from .world import PENALTY_AREA_Y as PENALTY_AREA_Y
from .world import ROBOT_SIDE as ROBOT_SIDE
from .world import TEAM_SIZE as TEAM_SIZE
from .world import WHEEL_MAX as WHEEL_MAX
from .world import Ball as Ball
from .world import Event as Event
from .world import Formation as Formation
from .world import Period as Period
from .world import Placement as Placement
from .world import Point as Point
from .world import Pose as Pose
from .world import Restart as Restart
from .world import RestartKind as RestartKind
from .world import Robot as Robot
from .world import Score as Score
from .world import Side as Side
from .world import Vec as Vec
from .world import Wheels as Wheels
from .world import World as World

if not typing.TYPE_CHECKING:  # For help() and `import *`. A type checker goes by each `as` above.
    __all__ = [name for name in dir() if name[0].isupper()] + ["serve", "skills"]
