"""Writes replays in the order and with the fields of Simuro5v5's match loop and recorder.

The host records a tick, then judges it, and then either places the bodies or asks for wheels. It
records nothing in the first tick of a period. Bodies here move freely, by the host's equations.
"""

import copy
import math

PLAY_ON = {"ResultType": "NormalMatch", "Actor": "Nobody", "Reason": "Normal competition", "WhoGoal": "Nobody"}


def vector(x=0.0, y=0.0):
    return {"x": round(x, 5), "y": round(y, 5)}


class Robot:
    def __init__(self, x, y, rotation):
        self.at, self.rotation = complex(x, y), rotation
        self.move, self.turn = 0j, 0.0
        self.answered = self.acting = (0.0, 0.0)

    def step(self):
        left, right = self.acting
        axis = complex(math.cos(math.radians(self.rotation)), math.sin(math.radians(self.rotation)))
        local = self.move / axis
        self.move = axis * complex(0.939532 * local.real + 0.0011811 * (left + right), 0.181957 * local.imag)
        self.turn = 0.723136 * self.turn + 0.0737151 * (right - left)
        self.at += self.move
        self.rotation = math.remainder(self.rotation + self.turn, 360)
        self.acting = self.answered

    def entry(self, detail):
        return {"mass": 10.0, "pos": vector(self.at.real, self.at.imag), "rotation": round(self.rotation, 5),
                "wheel": dict(zip(("left", "right"), self.answered if detail else (0.0, 0.0))),
                "linearVelocity": vector(66 * self.move.real, 66 * self.move.imag),
                "angularVelocity": round(-66 * math.radians(self.turn), 5)}


class Host:
    def __init__(self, detail=True):
        self.detail, self.data = detail, []
        self.score = {"BlueScore": 0, "YellowScore": 0}
        self.phase = self.tick = self.age = 0
        self.place("PlaceKick", "Blue")

    def record(self):
        if self.age:
            self.data.append({"matchInfo": {
                "Ball": {"mass": 0.0, "pos": vector(self.ball.real, self.ball.imag),
                         "linearVelocity": vector(66 * self.speed.real, 66 * self.speed.imag), "angularVelocity": 0.0},
                "TickMatch": self.tick, "TickPhase": self.age, "Score": copy.copy(self.score), "MatchPhase": self.phase,
                "Referee": {"standoffTime": 0, "savedJudge": self.judge, "ballQueue": {"BallPosQueue": []}},
                "BlueRobots": [robot.entry(self.detail) for robot in self.robots[:5]],
                "YellowRobots": [robot.entry(self.detail) for robot in self.robots[5:]]}, "type": "InPlaying"})
        self.tick += 1
        self.age += 1

    def place(self, result, actor, scorer="Nobody", ball=0j):
        self.record()
        if scorer != "Nobody":
            self.score[scorer + "Score"] += 1
        self.judge = {"ResultType": result, "Actor": actor, "Reason": "", "WhoGoal": scorer}
        self.robots = [Robot(side * (20 + 15 * i), side * (30 + 10 * i), 90 + 90 * side) for side in (1, -1) for i in range(5)]
        self.ball, self.speed = ball, 0j

    def play(self, ticks, speed=0j):
        self.speed = speed
        for _ in range(ticks):
            self.record()
            self.judge = PLAY_ON
            for number, robot in enumerate(self.robots):
                robot.answered = (10.0 + self.tick * 7 % 5 + number % 5, 12.0 + self.tick * 3 % 7)
                robot.step()
            self.ball += speed

    def next_phase(self):
        self.record()
        if self.phase == 0:
            self.score = {"BlueScore": self.score["YellowScore"], "YellowScore": self.score["BlueScore"]}
        self.phase += 1
        self.age = 0
        self.place("PenaltyKick" if self.phase == 3 else "PlaceKick", "Blue")

    def finish(self):
        self.record()
        return {"BeginTime": "2019-10-07T09:10:08.1234567+08:00", "Data": self.data}
