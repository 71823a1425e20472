"""The planner's networks: as arrays, as agents in an environment, and in a Python team."""

import shutil
import subprocess
import sys

import numpy as np
from program import SOURCE, ProgramTest, main

from simurosot import Error, Game, Side
from simurosot.envs import MatchEnv, MatchVectorEnv, SelfPlayEnv, SelfPlayVectorEnv
from simurosot.export import Layer, run_layers
from simurosot.network import ACTION_NAMES, INPUT_NAMES, read_network, write_network
from simurosot.skills import Skills

DEFAULT = SOURCE / "lib/network/default.ssn"


def always(action):
    """A network that knows one action."""
    only = Layer(np.zeros((len(ACTION_NAMES), len(INPUT_NAMES))), 20.0 * (np.array(ACTION_NAMES) == action))
    return read_network()._replace(policy=[only])


class Files(ProgramTest):
    def test_arrays_give_the_same_file_again(self):
        write_network(self.folder / "same.ssn", read_network())
        self.assertEqual((self.folder / "same.ssn").read_bytes(), DEFAULT.read_bytes())

    def test_any_widths_come_back_rounded(self):
        draw, widths = np.random.default_rng(1), (len(INPUT_NAMES), 37, len(ACTION_NAMES))
        policy = [Layer(draw.uniform(-32, 32, widths[i : i + 2][::-1]), np.full(widths[i + 1], 32), ["relu", "linear"][i]) for i in (0, 1)]
        write_network(self.folder / "odd.ssn", read_network()._replace(policy=policy, recipe="随机"))
        read = read_network(self.folder / "odd.ssn")
        self.assertEqual(read.recipe, "随机")
        for given, kept in zip(policy, read.policy, strict=True):
            np.testing.assert_allclose(np.c_[kept.weights, kept.biases], np.c_[given.weights, given.biases], atol=1 / 1024)

    def test_what_does_not_fit_is_refused(self):
        good, path = read_network(), self.folder / "bad.ssn"
        first, *rest = good.policy
        square = Layer(np.eye(len(first.biases)), first.biases, "relu")
        for policy, cause in [
            ([first._replace(biases=first.biases + 100), *rest], "policy's layer 0 .* beyond 32"),
            ([first._replace(weights=first.weights * np.nan), *rest], "not finite"),
            ([first._replace(weights=first.weights[:, 1:]), *rest], rf"\(N, {len(INPUT_NAMES)}\)"),
            ([first._replace(activation="tanh"), *rest], "relu"),
            ([first, *[square] * 6, *rest], "6 layers"),
            ([], "no layers"),
        ]:
            self.assertRaisesRegex(ValueError, cause, write_network, path, good._replace(policy=policy))
        self.assertRaisesRegex(Error, "bad.ssn: cannot read", read_network, path)
        path.write_bytes(DEFAULT.read_bytes()[:-9])
        for use in read_network, lambda path: Skills(network=path), lambda path: MatchEnv(path, action="planner"):
            self.assertRaisesRegex(Error, "bad.ssn: .* cut short", use, path)


class Agents(ProgramTest):
    def test_the_arrays_choose_as_the_file_does_in_the_same_batch(self):
        settings, policy = {"action": "planner", "rules": "v5", "delay": 0, "varied": False}, read_network().policy
        both, against = SelfPlayEnv(**settings), MatchEnv(DEFAULT, **settings)
        start, same = Game("v5").world, []
        for seed in range(40):
            world = start._replace(ball=start.ball._replace(position=np.random.default_rng(seed).uniform(-40, 40, 2).tolist()))
            actions = run_layers(policy, both.reset(seed=1, options={"start": world})[0]).argmax(axis=1)
            against.reset(seed=1, options={"start": world})
            both.step(actions)
            against.step(actions[:5])
            same.append(both.world == against.world)
        # The file's sums are rounded, so two actions that are nearly level may change places.
        self.assertGreater(np.mean(same), 0.8)

    def test_each_robot_is_an_environment_with_its_own_row(self):
        envs = MatchVectorEnv(10, "idle", action="planner", half=100)
        observations, info = envs.reset(seed=1)
        self.assertTrue(info["acting"].all())
        np.testing.assert_equal(observations[:, INPUT_NAMES.index("is_keeper")] > 0, np.arange(10) % 5 == 0)
        envs.step(np.where(np.arange(10) == 7, ACTION_NAMES.index("spin_left"), ACTION_NAMES.index("brake")))
        spinning = [abs(robot.turn_rate) > 0.05 for game in (0, 1) for robot in envs.world(game).robots[:5]]
        np.testing.assert_equal(spinning, np.arange(10) == 7)
        for actions in np.full(10, len(ACTION_NAMES)), np.full(10, -1), np.full(10, 0.5):
            self.assertRaisesRegex(ValueError, "whole numbers", envs.step, actions)
        self.assertRaisesRegex(ValueError, "10 agents", SelfPlayVectorEnv, 15, action="planner")
        self.assertRaisesRegex(ValueError, "neither robot nor repeat", MatchEnv, action="planner", robot=1)

    def test_arcshots_policy_scores_from_the_mixed_starts(self):
        write_network(self.folder / "still.ssn", always("brake"))
        for wide in False, True:
            envs, policy = MatchVectorEnv(40, self.folder / "still.ssn", action="planner", start="mixed", wide=wide), read_network().policy
            observations, goals = envs.reset(seed=1)[0], np.zeros(2)
            for _ in range(300):
                observations, _, _, _, info = envs.step(run_layers(policy, observations).argmax(axis=1))
                goals += info["goals"][info["_goals"]].sum(axis=0) / 5 if "goals" in info else 0
            self.assertGreater(goals[0], 5 + 2 * goals[1])


class Teams(ProgramTest):
    def test_c_and_python_play_a_network_alike(self):
        def played(team):
            return self.report("match", team, "basic", "--half", 60, "--allow-draw")["hash"]

        self.environment["SIMUROSOT_PYTHON"] = sys.executable
        write_network(self.folder / "mine.ssn", always("at_ball"))
        self.run_program("new", "rovers", "--language", "python", "--from", "arcshot")
        in_c = played("arcshot:network=mine.ssn")
        self.assertNotEqual(played("rovers/team.py"), in_c)
        self.assertEqual(played("rovers/team.py:network=mine.ssn"), in_c)
        shutil.copy(self.folder / "mine.ssn", self.folder / "rovers/network.ssn")
        self.assertEqual(played("rovers/team.py"), in_c)
        self.assertEqual(played(f"rovers/team.py:network={DEFAULT}"), played("arcshot"))
        (self.folder / "rovers/network.ssn").write_text("lost")
        self.run_program("match", "rovers/team.py", "basic", status=1)
        self.assertIn("network.ssn: it is not a network file", self.errors)

    def test_a_team_made_in_a_test_plays_its_projects_network(self):
        self.run_program("new", "rovers", "--language", "python")
        tests = [sys.executable, "-m", "unittest", "-k", "scores"]
        for action, fails in (None, False), ("brake", True):
            write_network(self.folder / "rovers/network.ssn", always(action) if action else read_network())
            self.assertEqual(subprocess.run(tests, cwd=self.folder / "rovers", capture_output=True).returncode, fails)

    def test_skills_take_a_file(self):
        write_network(self.folder / "spin.ssn", always("spin_left"))
        view = Game().view(Side.YELLOW)
        usual, named, other = (Skills(network=path, effort=1).play_team(view) for path in (None, DEFAULT, self.folder / "spin.ssn"))
        self.assertEqual(usual, named)
        self.assertNotEqual(usual, other)


if __name__ == "__main__":
    main()
