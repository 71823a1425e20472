"""Stored runs say which physics played them, and are never mixed with another."""

import json
import shutil

from program import SAMPLES, ProgramTest, main

V5 = "--rules", "v5"
COMPARE = "compare", "basic", "idle", "--matches", 2, "--half", 50, "--jobs", 1, *V5, "--results"
RECORD = "regress", "basic", "b.json", "--update", "--against", "idle", "--seeds", 1, "--half", 60, *V5
# As the host's editor writes it.
USUAL = {"strategyConfig": {"BlueStrategyPort": 20000}, "parameterConfig": {
    "ForwardForceFactor": 102.897125, "DragFactor": 79.81736, "DoubleZeroDragFactor": 760.0,
    "SidewayDragFactor": 1000.0, "TorqueFactor": 1156.18176, "AngularDragFactor": 3769.77515,
    "ZeroAngularDragFactor": 2097.97729}}


class PhysicsSettings(ProgramTest):
    def config(self, **constants):
        return "--host-config", self.write("config.json", json.dumps({"parameterConfig": constants}))

    def match_hash(self, *flags):
        return self.report("match", "nearest", "basic", "--half", 300, "--allow-draw", *V5, *flags)["hash"]

    def test_the_constants_of_the_drive_change_nothing(self):
        usual = self.match_hash()
        self.assertEqual(self.match_hash("--host-config", self.write("a.json", json.dumps(USUAL))), usual)
        self.assertEqual(self.errors, "")
        self.assertEqual(self.match_hash(*self.config(DragFactor=70)), usual)
        self.assertIn("parameterConfig is not used", self.errors)

    def test_a_bad_config_is_refused_with_its_cause(self):
        match = "match", "idle", "idle", *V5
        for general, *mentions in (({"TimeScal": 1}, "Did you mean 'TimeScale'"), ({"HalfGameDuration": None}, "whole number"),
                                   ({"halfgameduration": "0"}, "from 1 to"), (5, "must be an object")):
            self.refuses([*match, "--host-config", self.write("b.json", json.dumps({"generalConfig": general}))], "b.json", *mentions)
        self.refuses([*match, "--host-config", self.write("c.json", "{\n,")], "c.json:2")
        self.refuses([*match, "--host-config", self.write("d.json", "[]")], "d.json", "generalConfig")
        self.refuses(["match", "idle", "idle", *self.config()], "--rules v5")

    def test_results_keep_the_delay_and_the_drive(self):
        self.start(*COMPARE, "r.jsonl", "--delay", 3).communicate()
        before = (self.folder / "r.jsonl").read_text()
        self.refuses([*COMPARE, "r.jsonl"], "r.jsonl", "'delay' is 3")
        self.run_program(*COMPARE, "r.jsonl", "--delay", 3)
        self.assertEqual((self.folder / "r.jsonl").read_text(), before)
        self.write("r.jsonl", before.replace('"delay":3', '"delay":3,"drive":{"DragFactor":70}'))
        self.assertEqual(self.report("merge", "r.jsonl")["matches"], 2)
        self.refuses([*COMPARE, "r.jsonl", "--delay", 3], "r.jsonl", "'drive' differs")

    def test_a_baseline_keeps_them(self):
        self.run_program(*RECORD, "--delay", 3)
        self.run_program("regress", "basic", "b.json")
        self.refuses(["regress", "basic", "b.json", "--delay", 1], "--delay was fixed")
        stored = json.loads((self.folder / "b.json").read_text())
        self.write("b.json", json.dumps(stored | {"delay": 1}))
        self.run_program("regress", "basic", "b.json", status=1)

    def test_old_v5_results_open_but_are_not_continued(self):
        shutil.copy(SAMPLES / "v1/tournament.jsonl", self.folder / "old.jsonl")
        self.assertEqual(self.report("merge", "old.jsonl")["teams"][0]["points"], 12)
        self.assertIn("the physics has changed", self.errors)
        run = "tournament", "paper", "basic", "idle", "--half", 5, *V5, "--results"
        self.refuses([*run, "old.jsonl"], "old.jsonl", "the physics has changed")
        self.run_program(*run, "new.jsonl")
        for files in ("old.jsonl", "new.jsonl"), ("new.jsonl", "old.jsonl"):
            self.refuses(["merge", *files], files[1], "the physics has changed")

    def test_an_old_v5_baseline_blames_the_physics_and_can_be_recorded_again(self):
        self.run_program(*RECORD)
        today = json.loads((self.folder / "b.json").read_text())
        old = {key: today[key] for key in ("format", "version", "rules", "noise", "cases")}
        self.write("b.json", json.dumps(old | {"drive": {"DragFactor": 70}}))
        self.refuses(["regress", "basic", "b.json"], "b.json", "the physics has changed", "--update")
        self.run_program("regress", "basic", "b.json", "--update")
        self.assertEqual(json.loads((self.folder / "b.json").read_text()), today)


if __name__ == "__main__":
    main()
