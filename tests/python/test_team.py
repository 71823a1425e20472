"""A team as a Python class, in the program and in an environment."""

import gzip
import re
import subprocess
import sys
import textwrap

import numpy as np
from program import WAYWARD, main
from workshop import Workshop

from simurosot import Error, Game, Parameter, Side, Team, Vec, skills
from simurosot.envs import MatchVectorEnv
from simurosot.recording import Recording

SHORT = "--half", 300, "--allow-draw"
# The same team as tests/fixtures/wayward.c.
TWIN = """
    import simurosot
    from simurosot import skills

    class Twin(simurosot.Team):
        offside = simurosot.Parameter(0, 0, 1, "choice")
        speed = simurosot.Parameter(0.3, 0, 5, "cm/cycle", "How fast the attacker runs")

        def step(self, view):
            robot, ball = view.ours[4].position, view.ball.position
            if skills.ball_in_shot_triangle(robot, ball):
                way = skills.arc_direction(robot, ball)
            else:
                way = skills.reposition(robot, ball, skills.GOAL, 18) - robot
            view.draw_role(4, "twin-attacker")
            return [(0, 0)] * 4 + [skills.drive_along(view, 4, way, self.speed)]

        def place(self, placement):
            usual = super().place(placement)
            return usual.with_robot(2, (30, 50)) if self.offside else usual

    if __name__ == "__main__":
        simurosot.serve(__file__)
"""


class Shooter(Team):
    radius = Parameter(11, 5, 30)

    def __init__(self):
        self.told = self.rules, self.seed, self.radius

    def step(self, view):
        strike = skills.Strike(view, 4, radius=self.radius)
        return [skills.stand_at(view, i, (-60, 30 * i - 45), 0) for i in range(4)] + [strike.step(view)]


class Teams(Workshop):
    def setUp(self):
        super().setUp()
        self.environment["SIMUROSOT_PYTHON"] = sys.executable
        self.write("twin.py", textwrap.dedent(TWIN))

    def test_it_plays_the_match_of_its_twin_in_c(self):
        for words in ["--rules", "middle"], ["--rules", "v5", "--noise"]:
            ours, twin, slow = (
                self.report("match", team, "basic", *SHORT, *words)["hash"] for team in ("twin.py:speed=3", f"{WAYWARD}:speed=3", WAYWARD)
            )
            self.assertEqual(ours, twin)
            self.assertNotEqual(ours, slow)

    def test_the_template_plays_as_the_one_in_c(self):
        self.run_program("new", "c")
        self.shell("cc -shared -fPIC -Ic/subprojects/simurosot/include c/team.c c/module.c $SIMUROSOT_DATA/lib/libsimurosot.a -lm -o c.so")
        said = self.run_program("new", "rovers", "--language", "python")
        made = sorted(file.name for file in (self.folder / "rovers").iterdir())
        self.assertEqual(made, [".gitignore", ".simurosot", "README.md", "network.ssn", "team.py", "test_team.py"])
        self.assertLess(len((self.folder / "rovers/team.py").read_text().splitlines()), 100)
        self.assertIn("python -m unittest", said)
        self.assertIn("Ran 2 tests", self.shell(f"cd rovers && '{sys.executable}' -m unittest"))
        for rules in "middle", "v5":
            ours, twin = (
                self.report("match", f"{team}:back_line=-50", "basic", *SHORT, "--rules", rules) for team in ("rovers/team.py", "c.so")
            )
            self.assertEqual((ours["hash"], ours["blue"]["team_name"]), (twin["hash"], "rovers"))

    def test_its_options_placements_and_drawing(self):
        self.assertIn("How fast the attacker runs", self.run_program("options", "twin.py"))
        self.refuses(["match", "twin.py:speed=9", "idle"], "speed must be a number from 0 to 5")
        told = self.report("match", "twin.py:offside=1", "idle", *SHORT, "--record", "twin.ssr", "-o", "twin.html")
        self.assertIn(b"twin-attacker", gzip.decompress((self.folder / "twin.ssr").read_bytes()))
        match = Recording(self.folder / "twin.ssr")
        self.assertEqual(told["blue"]["team_name"], "Twin")
        self.assertEqual({event.robot for event in match.events if event.kind == "moved"}, {7})

    def test_it_serves_itself(self):
        with subprocess.Popen([sys.executable, "twin.py", "--port", "0"], cwd=self.folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"udp://[\d.]+:\d+", server.stdout.readline())[0]
                told = self.report("match", address, "idle", "--rules", "v5", *SHORT, "--record", "served.ssr")
            finally:
                server.terminate()
        match = Recording(self.folder / "served.ssr")
        self.assertEqual(told["blue"]["team_name"], "Twin")
        self.assertGreater(np.ptp(match.robots[:200, 9, 0]), 10)

    def test_it_is_an_opponent_in_an_environment(self):
        worlds = []
        for team in f"{self.folder}/twin.py:speed=3", f"{WAYWARD}:speed=3":
            env = MatchVectorEnv(2, team, repeat=100)
            env.reset(seed=1)
            env.step(np.zeros((2, 10)))
            worlds.append(env.world(1))
            env.close()
        self.assertEqual(*worlds)
        self.write("bad.py", textwrap.dedent(TWIN).replace("18)", "1 / 0)").replace("if skills", "if not skills"))
        self.assertRaisesRegex(Error, "ZeroDivisionError at bad.py", MatchVectorEnv, 1, self.folder / "bad.py")

    def test_its_faults_name_its_own_line(self):
        for body, cause in [
            ("def step(self, view): return [simurosot.skills.turn_to(view, 7, 0)]", "raised ValueError at bad.py:3: robot must be"),
            ("def step(self, view): return [(1, 2)] * 4", "from step, which must return five"),
            ("def step(self, view): raise SystemExit", "raised SystemExit at bad.py:3"),
            ("step = __init__ = lambda self: [][0]", "raised IndexError at bad.py:3"),
            ("step = place = lambda self, asked: None", "returned None from place"),
            ("def stepp(self, view): pass", "lacks the method Bad.step"),
            ("step = Speed = simurosot.Parameter(1, 0, 2)", "cannot name a parameter"),
            ("step = None\nclass Other(simurosot.Team): pass", "and has Bad, Other"),
        ]:
            with self.subTest(body):
                self.write("bad.py", f"import simurosot\nclass Bad(simurosot.Team):\n    {body}\n")
                process = self.start("match", "bad.py", "idle", *SHORT)
                self.assertIn(cause, "".join(process.communicate()))
                self.assertNotEqual(process.returncode, 0)

    def test_it_plays_in_a_game_of_your_own(self):
        team, game = Shooter.create("v5", 7, radius=12), Game("v5")
        self.assertEqual((team.told, Shooter().told), (("v5", 7, 12), ("middle", 0, 11)))
        self.assertRaisesRegex(ValueError, "radius must be from 5 to 30", Shooter.create, radius=1)
        self.assertRaisesRegex(ValueError, "no number 'efort'", skills.Skills, efort=1)
        parked = tuple(robot._replace(position=Vec(20 * i, 1000)) for i, robot in enumerate(game.world.robots[5:]))
        game.reset(world=game.world._replace(robots=game.world.robots[:5] + parked))
        view = game.view(Side.YELLOW)
        self.assertLess(skills.intercept(view, 4), skills.intercept(view, 0))
        self.assertEqual(skills.ball_path(view, 3), [view.ball.position] * 3)
        while game.cycle < 300 and game.score.goals == (0, 0):
            game.step([*team.step(game.view(Side.YELLOW)), *[(0, 0)] * 5])
        self.assertEqual(game.score.goals, (1, 0))


if __name__ == "__main__":
    main()
