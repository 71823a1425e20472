"""Teams that start from arcshot, and steer its planner."""

import shutil
import sys

import numpy as np
from program import SOURCE, main
from workshop import Workshop

from simurosot import Game, Side
from simurosot.skills import Skills


class Steering(Workshop):
    def setUp(self):
        super().setUp()
        self.environment["SIMUROSOT_PYTHON"] = sys.executable

    def compile(self, sources):
        self.shell(f"cc -shared -fPIC -I'{SOURCE}/include' {sources} $SIMUROSOT_DATA/lib/libsimurosot.a -lm -o ours.so")
        return "./ours.so"

    def test_a_team_from_arcshot_has_its_name_and_plays_the_same_match(self):
        self.shell("simurosot new rovers --from arcshot && simurosot new snakes --from arcshot --language python")
        teams = "arcshot", self.compile("rovers/team.c rovers/module.c"), "snakes/team.py"
        self.assertEqual(len({self.match_hash(team) for team in teams}), 1)
        self.assertIn('"rovers"', (self.folder / "rovers/team.c").read_text())
        self.assertIn('name = "snakes"', (self.folder / "snakes/team.py").read_text())

    def test_the_examples_play_alike_and_not_as_arcshot_does(self):
        shutil.copy(SOURCE / "examples/steered.py", self.folder)
        played = self.match_hash(self.compile(f"'{SOURCE}/examples/steered.c'"))
        self.assertEqual(self.match_hash("steered.py"), played)
        self.assertNotEqual(self.match_hash("arcshot"), played)

    def test_a_term_of_the_value_is_felt_and_its_exception_is_raised(self):
        def end_of_robot_2(term):
            game, skills = Game("middle", seed=1), Skills("middle", 1)
            skills.add_to_value(term)
            for _ in range(30):
                game.step(skills.play_team(game.view(Side.YELLOW)) + [(0, 0)] * 5)
            self.assertIsNotNone(skills.plan.value)
            return game.world.robots[2].position.y

        up, down = (end_of_robot_2(lambda end, side=side: side * 0.1 * end.robots[2].position.y) for side in (1, -1))
        self.assertGreater(up, down + 10)
        self.assertRaises(ZeroDivisionError, end_of_robot_2, lambda end: 1 / 0)

    def test_a_learner_drives_one_robot_and_the_planner_the_rest(self):
        from test_export import Export, random_layers

        from simurosot.envs import MatchEnv
        from simurosot.export import run_layers
        from simurosot.recording import Recording

        env = MatchEnv("idle", robot=3, rules="v5", varied=False, repeat=3)
        layers = random_layers(env.observation_space.shape[0], 16, 16, 2)
        observation, _ = env.reset(seed=1)
        start = [robot.position for robot in env.world.robots[:5]]
        for _ in range(10):
            observation = env.step(run_layers(layers, observation))[0]
        self.assertGreater(env.world.robots[4].position.distance(start[4]), 5)
        Export.build(self, "one", layers, env)
        self.run_program("match", "idle", "one/one.so", "--rules", "v5", "--half", 40, "--allow-draw", "--record", "one.ssr")
        played = Recording(self.folder / "one.ssr").world["robots"]["position"][:, :5]
        np.testing.assert_allclose([robot.position for robot in env.world.robots[:5]], played[30], atol=0.01)


if __name__ == "__main__":
    main()
