"""The game and its values, from Python."""

import copy
import math
import random

import numpy as np
from program import ProgramTest, main

from simurosot import Ball, Error, Formation, Game, Period, Pose, RestartKind, Robot, Side, Vec, World

STILL = [(0, 0)] * 10
PARKED = tuple(Robot(Vec(20 * i, 1000)) for i in range(10))


def random_wheels(draw):
    return [(draw.uniform(-125, 125), draw.uniform(-125, 125)) for _ in range(10)]


class Games(ProgramTest):
    def test_it_is_the_game_of_the_program(self):
        for rules in "middle", "v5":
            told = self.report("match", "idle", "idle", "--rules", rules, "--half", 700)
            game = Game(rules, half=700)
            kinds = [event.kind for event in game.events]
            while not game.over:
                kinds += [event.kind for event in game.step(STILL)]
            self.assertEqual(game.cycle, told["cycles"])
            self.assertEqual(game.score.period, Period.SHOOT_OUT)
            self.assertEqual((kinds[:2], kinds.count("period"), kinds[-1]), (["period", "restart"], 4, "end"))
            self.assertRaisesRegex(Error, "over", game.step, STILL)

    def test_a_copy_plays_on_alike_and_alone(self):
        for duplicate in Game.copy, copy.copy, copy.deepcopy:
            game, draw = Game("v5", noise=True, delay=2, seed=5), random.Random(1)
            for _ in range(50):
                game.step(random_wheels(draw))
            twin, start = duplicate(game), game.world
            commands = [random_wheels(draw) for _ in range(100)]
            for wheels in commands:
                game.step(wheels)
            self.assertEqual(twin.world, start)
            for wheels in commands:
                twin.step(np.array(wheels))
            self.assertNotEqual(twin.world, start)
            self.assertEqual((twin.world, twin.view(Side.BLUE).world), (game.world, game.view(Side.BLUE).world))

    def test_a_goal_from_a_given_world(self):
        game = Game()
        start = World(Ball(Vec(100, 1), Vec(3, 0), Vec(3, 0), 0.0), (Robot(Vec(-50, 2), 0.5, Vec(0.25, 0.125), 0.01), *PARKED[1:]))
        game.reset(world=start)
        self.assertEqual((game.world.ball, game.world.robots[0]), (start.ball, start.robots[0]))
        self.assertEqual([robot.on_field for robot in game.world.robots[:2]], [True, False])
        events = [event for _ in range(8) for event in game.step(STILL)]
        self.assertEqual([(event.kind, event.side) for event in events], [("goal", Side.YELLOW), ("restart", Side.BLUE)])
        self.assertEqual((game.score.goals, game.view(Side.BLUE).score.goals), ((1, 0), (0, 1)))

    def test_each_side_places_and_sees_in_its_own_frame(self):
        asked = []

        def place(side, placement):
            asked.append((side, placement.restart.kind, placement.restart.ours, placement.second))
            return Formation(tuple(Pose(Vec(-70 + 10 * i, 30 + side), 0) for i in range(5)), Vec(0, 0))

        game = Game("v5", place=place)
        self.assertEqual(asked, [(Side.BLUE, RestartKind.KICK_OFF, True, False), (Side.YELLOW, RestartKind.KICK_OFF, False, True)])
        np.testing.assert_allclose([game.world.robots[2].position, game.world.robots[7].position], [(-50, 30), (50, -31)], atol=0.2)
        view = game.view(Side.BLUE)
        game.step([(50, 50)] * 10)
        np.testing.assert_allclose([view.ours[2].position, view.theirs[2].position], [(-50, 31), (50, -30)], atol=0.2)
        self.assertEqual((view.rules, view.cycle, game.view(Side.BLUE).cycle), ("v5", 0, 1))

    def test_vectors(self):
        self.assertEqual(2 * Vec(1, 2) + (1, 0) - Vec(0, 1) / 2, Vec(3, 3.5))
        self.assertEqual(((1, 1) - Vec(3, 4), (1, 1) + Vec(3, 4), Vec(3, 4).length()), ((-2, -3), (4, 5), 5))
        self.assertAlmostEqual(Vec(0, 2).unit().angle(), math.pi / 2)

    def test_bad_input_is_named(self):
        for settings, cause in (({"rules": "V6"}, "middle, v5"), ({"delay": 9}, "delay"), ({"half": 0}, "half"), ({"seed": 1.5}, "seed")):
            self.assertRaisesRegex(ValueError, cause, Game, **settings)
        game = Game()
        for wheels in STILL[:5], [(1, 2, 3)] * 10, [("a", 1)] * 10, None, np.zeros(20):
            self.assertRaisesRegex(ValueError, "10 pairs", game.step, wheels)
        self.assertRaisesRegex(ValueError, "finite", game.reset, world=World(Ball(Vec(math.nan, 0)), PARKED))
        self.assertRaisesRegex(ValueError, "10 robots", game.reset, world=World(Ball(Vec(0, 0)), PARKED[:9]))
        self.assertEqual(game.cycle, 0)


if __name__ == "__main__":
    main()
