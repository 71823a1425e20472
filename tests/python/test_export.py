"""A network as a C team."""

import numpy as np
from program import main
from workshop import Workshop

from simurosot import Error
from simurosot.envs import DrillEnv, MatchEnv
from simurosot.export import Layer, export_team, run_layers
from simurosot.recording import Recording


def random_layers(*widths):
    draw = np.random.default_rng(1)
    return [Layer(draw.normal(0, 1 / np.sqrt(inputs), (outputs, inputs)), draw.normal(0, 0.3, outputs), activation)
            for inputs, outputs, activation in zip(widths, widths[1:], ["tanh", "relu", "linear"], strict=False)]


class Export(Workshop):
    def build(self, name, layers, env):
        """With the project's sources alone, and a library that is built already."""
        export_team(self.folder / name, layers, env.layout)
        flags = f"-std=c11 -Wall -Wextra -Werror -O1 -ffp-contract=off -I{name}/subprojects/simurosot/include"
        library = "$SIMUROSOT_DATA/lib/libsimurosot.a -lm"
        self.shell(f"cc {flags} {name}/test_team.c {library} -o test && ./test")
        self.shell(f"cc {flags} -shared -fPIC {name}/team.c {name}/module.c {library} -o {name}/{name}.so")

    def test_the_team_plays_as_the_network_did_in_training(self):
        env, layers = MatchEnv("idle", rules="v5", delay=2, repeat=3, varied=False), random_layers(74, 32, 16, 10)
        self.build("five", layers, env)
        observation, _ = env.reset(seed=1)
        for _ in range(10):
            observation = env.step(run_layers(layers, observation))[0]
        self.run_program("match", "idle", "five/five.so", "--half", 40, "--allow-draw", "--record", "five.ssr")
        played = Recording(self.folder / "five.ssr").world["robots"]["position"][:, :5]
        np.testing.assert_allclose([robot.position for robot in env.world.robots[:5]], played[30], atol=0.01)
        self.assertGreater(np.abs(played[30] - played[0]).max(), 10)
        self.run_program("check", "five/five.so")

    def test_it_passes_the_same_trials_of_a_drill(self):
        env = DrillEnv("keeper-saves", action="wheels", repeat=2)
        layers = random_layers(env.observation_space.shape[0], 16, 16, 2)
        self.build("one", layers, env)
        successes = 0
        for trial in range(100):
            observation, ended = env.reset(seed=None if trial else 1)[0], False
            while not ended:
                observation, _, terminated, truncated, info = env.step(run_layers(layers, observation))
                ended = terminated or truncated
            successes += info["is_success"]
        self.assertEqual(successes / 100, self.report("drill", "keeper-saves", "one/one.so", "--trials", 100)["teams"][0]["success_rate"])

    def test_a_bad_network_leaves_nothing(self):
        layout, good = MatchEnv("idle").layout, random_layers(74, 8, 10)
        for layers, cause in [([], "no layers"), (random_layers(73, 10), r"layer 0 needs weights \(N, 74\)"),
                              (random_layers(74, 8, 2), "and needs 10"), (random_layers(74, 2000, 10), "1 to 1024"),
                              ([good[0]._replace(activation="gelu"), good[1]], "gelu"),
                              ([good[0], good[1]._replace(biases=np.full(10, np.nan))], "layer 1 .* not finite")]:
            self.assertRaisesRegex(ValueError, cause, export_team, self.folder / "team", layers, layout)
        self.assertRaisesRegex(Error, "cannot name a team", export_team, self.folder / 'a"b', good, layout)
        self.assertEqual(list(self.folder.iterdir()), [])
        self.write("taken", "mine")
        self.assertRaisesRegex(Error, "exists already", export_team, self.folder / "taken", good, layout)
        self.assertEqual((self.folder / "taken").read_text(), "mine")


if __name__ == "__main__":
    main()
