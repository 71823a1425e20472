"""Each test sets up a situation, lets the team play in a game, and looks at the outcome.

The opponents stand still. Run the tests with: python -m unittest
"""

import unittest

from team import MyTeam

from simurosot import Ball, Game, Robot, Side, Vec, World


def goals_after(ball: Ball, cycles: int) -> tuple[int, int]:
    """Ours and theirs, at the first goal or when time is up. We start as for a kick-off, and they along a wall."""
    game, team = Game(), MyTeam.create()
    theirs = tuple(Robot(Vec(15 * i, 84)) for i in range(5))
    game.reset(world=World(ball, game.world.robots[:5] + theirs))
    while game.cycle < cycles and game.score.goals == (0, 0):
        game.step([*team.step(game.view(Side.YELLOW)), *[(0, 0)] * 5])
    return game.score.goals


class Situations(unittest.TestCase):
    def test_it_scores_in_an_open_goal(self) -> None:
        self.assertEqual(goals_after(Ball(Vec(40, 10)), 300), (1, 0))

    def test_the_keeper_stops_a_shot(self) -> None:
        rolling = Vec(-1.5, 0)
        self.assertEqual(goals_after(Ball(Vec(-75, 12), rolling, rolling), 40), (0, 0))
