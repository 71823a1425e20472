"""How an environment's episodes are chosen, recorded, drawn and copied."""

import pickle

import gymnasium
import numpy as np
from program import ProgramTest, main
from test_envs import rollout

from simurosot import Ball, Error, Game, Vec
from simurosot.envs import DrillEnv, MatchEnv, MatchVectorEnv, SelfPlayEnv, SelfPlayVectorEnv
from simurosot.recording import Recording


def play_out(env, **reset):
    """The last info, and the world before each step."""
    env.reset(**reset)
    env.action_space.seed(1)
    worlds = [env.world]
    while not any((answer := env.step(env.action_space.sample()))[2:4]):
        worlds.append(env.world)
    return answer[4], worlds


class Choices(ProgramTest):
    def test_a_start_and_an_opponent_hold_for_one_reset(self):
        env = MatchEnv("idle", half=20, varied=True)
        usual = play_out(env, seed=1)[1]
        chosen = play_out(env, seed=1, options={"start": "kick-off-attack", "opponent": "nearest"})
        np.testing.assert_equal(chosen, play_out(DrillEnv("kick-off-attack", robot="all", opponent="nearest"), seed=1))
        self.assertEqual(chosen[0]["opponent"], "nearest")
        self.assertEqual(play_out(env, seed=1)[1], usual)
        world = Game().world._replace(ball=Ball(Vec(30, 40)))
        env.reset(options={"start": world})
        self.assertEqual(env.world.ball.position, (30, 40))

    def test_a_chosen_drill_brings_its_own_opponent(self):
        env = DrillEnv("open-goal")
        for _ in range(2):
            self.assertEqual(play_out(env, seed=1, options={"start": "with-keeper"})[1], play_out(DrillEnv("with-keeper"), seed=1)[1])

    def test_a_pool_is_drawn_from_by_its_shares(self):
        pool = {"idle": 3, "nearest": 1, "paper": 0}
        env = MatchEnv(pool, half=2)
        met = [play_out(env, seed=seed)[0]["opponent"] for seed in range(200)]
        self.assertEqual(set(met), {"idle", "nearest"})
        self.assertAlmostEqual(met.count("idle"), 150, delta=20)
        envs = MatchVectorEnv(4, ["idle", "nearest"], half=2)
        envs.reset(seed=1)
        while not (info := envs.step(np.zeros((4, 10)))[4]):
            pass
        self.assertEqual(list(info["opponent"]), ["idle", "idle", "nearest", "nearest"])

    def test_starts_vary(self):
        for settings, kinds in ({}, 8), ({"varied": False}, 1), ({"varied": False, "start": "mixed"}, 8):
            starts = MatchVectorEnv(8, "idle", rules="v5", **settings).reset(seed=1)[0]
            self.assertEqual(len(np.unique(starts, axis=0)), kinds)

    def test_the_wide_game_is_nearly_the_exact_one_until_robots_meet(self):
        exact, wide = (SelfPlayVectorEnv(22, action="wheels", wide=wide) for wide in (False, True))
        self.assertFalse(np.array_equal(rollout(exact, 2)[-4], rollout(wide, 2)[-4]))
        places = [[robot.position for game in range(11) for robot in env.world(game).robots] for env in (exact, wide)]
        np.testing.assert_allclose(*places, atol=0.5)

    def test_bad_choices_are_named_and_harm_nothing(self):
        env = MatchEnv("idle")
        first = env.reset(seed=1)[0]
        for options, kind, cause in [
            ({"strat": "mixed"}, ValueError, "start, opponent, record"),
            ({"start": "open-gaol"}, Error, "open-goal"),
            ({"opponent": "papr"}, Error, "paper"),
            ({"opponent": "arcshot:effort=-5"}, Error, "effort must be"),
            ({"record": self.folder / "a.txt"}, ValueError, r"\.ssr"),
            ({"record": self.folder / self.write("mine.ssr", "mine")}, Error, "mine.ssr"),
        ]:
            self.assertRaisesRegex(kind, cause, env.reset, options=options)
            np.testing.assert_equal(env.reset(seed=1)[0], first)
        self.assertEqual((self.folder / "mine.ssr").read_text(), "mine")
        self.assertRaisesRegex(ValueError, "no opponent", SelfPlayEnv().reset, options={"opponent": "idle"})
        self.assertRaisesRegex(ValueError, "exact game", SelfPlayEnv(wide=True).reset, options={"record": self.folder / "a.ssr"})
        for pool in [], {"idle": 0}, {"idle": 2, "paper": -1}, {"idle": np.nan}:
            self.assertRaisesRegex(ValueError, "a pool", MatchEnv, pool)


class Keeping(ProgramTest):
    def test_a_recording_has_every_cycle_and_changes_none(self):
        path = self.folder / "episode.ssr"
        for env in SelfPlayEnv(half=50, repeat=1), MatchEnv("paper", half=400, rules="v5", repeat=1), DrillEnv(repeat=1):
            info, worlds = play_out(env, seed=1, options={"record": path})
            played = Recording(path)
            self.assertEqual((len(played), played.cut_short), (info["cycles"], False))
            np.testing.assert_equal(played.world["robots"]["position"][~played.whistled, 4], [each.robots[4].position for each in worlds])
            self.assertEqual(play_out(env, seed=1)[1], worlds)
            self.run_program("view", path, "-o", "episode.html")

    def test_a_recording_ends_with_the_episode_or_the_environment(self):
        envs = SelfPlayVectorEnv(4, half=10, autoreset_mode="SameStep")
        for steps, cycles in (20, 20), (2, 8):
            envs.reset(seed=1, options={"record": self.folder / f"{steps}.ssr"})
            for _ in range(steps):
                envs.step(np.zeros((4, 10)))
            if steps == 2:
                del envs
            self.assertEqual(len(Recording(self.folder / f"{steps}.ssr")), cycles)

    def test_a_picture_shows_each_body_where_it_is(self):
        env = gymnasium.make("simurosot/SelfPlay-v0", render_mode="rgb_array")
        env.reset(seed=2, options={"start": "kick-off-attack"})
        env.step(np.full((2, 10), 0.5))
        picture, world = env.render(), env.unwrapped.world
        for colour, place in ((255, 128, 0), world.ball.position), ((50, 120, 255), np.mean([r.position for r in world.robots[5:]], 0)):
            row, column = np.argwhere((picture == colour).all(axis=2)).mean(axis=0)
            np.testing.assert_allclose((column / 2 - 128, 96 - row / 2), place, atol=2)
        self.assertEqual([each.shape for each in SelfPlayVectorEnv(2, render_mode="rgb_array").render()], [picture.shape] * 2)

    def test_a_pickled_environment_has_the_same_episodes(self):
        for env in gymnasium.make("simurosot/Drill-v0", drill="with-keeper"), MatchVectorEnv(2, ["idle", "paper"], rules="v5", noise=True):
            expected = rollout(env, 5)
            twin = pickle.loads(pickle.dumps(env))
            self.assertRaisesRegex(Error, "reset", twin.step, twin.action_space.sample())
            np.testing.assert_equal(rollout(twin, 5), expected)


if __name__ == "__main__":
    main()
