"""A Python team in Simuro5v5's form, to be varied."""

import json
import shutil
import sys
from pathlib import Path

from program import ProgramTest

TEAM = '''
import math
from steering import SPEED

def get_team_info(server_version):
    return f"\u961f {server_version}"

def on_event(event_type, args):
    if event_type == 0:
        print("ruling", args.judge_result.type, args.judge_result.offensive_team, args.judge_result.reason)
    else:
        print("event", event_type)

def chase(robot, ball):
    turn = math.atan2(ball.y - robot.position.y, ball.x - robot.position.x) - math.radians(robot.rotation)
    return SPEED * math.cos(turn) - 30 * math.sin(turn), SPEED * math.cos(turn) + 30 * math.sin(turn)

def get_instruction(field):
    ours, theirs = field.self_robots[0].wheel, field.opponent_robots[4].wheel
    print("step", field.tick, ours.left_speed, ours.right_speed, theirs.left_speed)
    return [(200, -7)] + [chase(robot, field.ball.position) for robot in field.self_robots[1:]], 0

def get_placement(field):
    print("place", field.tick, field.ball.position.x + 0)
    return [(102, 0, 90), (60, 40, 180), (60, -40, 180), (30, 50, 180), (30, -50, 180), (100, 10, 0)]
'''
BRIEF = "--rules", "v5", "--half", 100


class ScriptTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.environment["SIMUROSOT_PYTHON"] = sys.executable

    def team(self, more="", folder="their team"):
        (self.folder / folder).mkdir(exist_ok=True, parents=True)
        shutil.copy(Path(__file__).with_name("v5_server.py"), self.folder / folder)
        self.write(f"{folder}/steering.py", "SPEED = 100\n")
        return self.write(f"{folder}/v5strategy.py", TEAM + more)

    def command(self, more="", settings="", port="{port}"):
        self.team(more)
        return f"exec:folder='their team' {settings} {sys.executable} v5_server.py {port}"

    def match(self, team, *flags, status=0):
        return self.report("match", team, "basic", *BRIEF, "--allow-draw", *flags, status=status)

    def hashes(self, name):
        return sorted((game["game"], game["hash"]) for game in map(json.loads, (self.folder / name).read_text().splitlines()[1:]))


def in_tick(tick, statement):
    """What to add to the team so that it does this in one tick."""
    return f'''
def get_instruction(field, usual=get_instruction):
    if field.tick == {tick}:
        {statement}
    return usual(field)
'''
