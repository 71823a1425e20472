import math
import shutil

from program import LOGS, SAMPLES, SHARED, WAYWARD, ProgramTest, log_record, main, needs_logs


class Logs(ProgramTest):
    def test_goals_restarts_and_odd_files(self):
        log = (log_record() * 5 + log_record((222.5, 90)) * 0 + log_record((120, 90)) + log_record((135, 90))
               + b"".join(log_record((x, 90)) for x in (150, 165, 180, 195, 210, 222.5, 223, 224))
               + log_record(shift=15) * 3 + log_record((37.5, 90), 3, 1) * 2)
        for name, yellow, blue in ("20190830134539-5-上应-WUST Blue.rlg", "上应", "WUST Blue"), ("1-5--B.rlg", "", "B"):
            found = self.report("inspect", self.write(name, log + b"cut short"))
            self.assertEqual((found["records"], found["truncated"], found["restarts"]), (20, True, 3))
            self.assertEqual((found["yellow"]["name"], found["blue"]["name"]), (yellow, blue))
            self.assertEqual((found["yellow"]["goals"], found["blue"]["goals"], found["blue"]["restarts"]["penalty"]), (1, 0, 1))

    def test_poses_that_are_not_numbers_do_no_harm(self):
        self.write("nan.rlg", (log_record() * 30 + log_record((math.nan, math.inf), shift=math.nan) * 30) * 2)
        self.assertEqual(self.report("replay", "arcshot", "nan.rlg", "--csv", "out.csv")["invalid_outputs"], 0)
        self.assertGreater(self.report("replay", WAYWARD + ":nan_from=0", "nan.rlg", status=1)["invalid_outputs"], 0)
        self.assertEqual(len((self.folder / "out.csv").read_text().splitlines()), 121)
        for command in "inspect", "fidelity", "view":
            self.run_program(command, "nan.rlg")

    def test_our_referee_agrees_with_its_own_recording(self):
        self.run_program("match", "paper", "nearest", "--half", 3000, "--allow-draw", "--record", "m.rlg")
        restarts = self.report("inspect", "m.rlg")["restarts"] - 1  # No passage leads to the opening kick-off.
        self.assertGreater(restarts, 5)
        # All but half time, which is no ruling.
        self.assertEqual(self.report("fidelity", "m.rlg")["referee"], {"restarts": restarts - 1, "called": restarts - 1, "false_calls": 0})

    def test_periods_and_shoot_out_kicks_are_no_calls_and_no_cuts(self):
        for rules, name in ("middle", "m.rlg"), ("middle", "m.ssr"), ("v5", "m.rlg"), ("v5", "m.ssr"):
            self.run_program("match", "paper", "idle", "--half", 5, "--rules", rules, "--record", name)
            self.assertEqual(self.report("fidelity", name)["referee"], {"restarts": 0, "called": 0, "false_calls": 0})
            kick = next(event for event in self.report("inspect", name)["events"] if event["kind"] == "shoot_out")
            for cycle in kick["cycle"], kick["cycle"] + 5:
                self.refuses(["cut", name, cycle, "--color", kick["side"]], name, f"drill shoot-out-attack TEAM --rules {rules}")

    def test_every_result_names_its_rules_and_other_rules_are_refused(self):
        for name in "v5.rlg", "v5.ssr":
            self.run_program("match", "idle", "idle", "--half", 5, "--allow-draw", "--rules", "v5", "--delay", 4, "--record", name)
        self.write("real.rlg", log_record() * 3)
        shutil.copy(SAMPLES / "v1/trace.csv", self.folder)
        for name, rules, delay, wrong in (("v5.rlg", "v5", 4, "middle"), ("v5.ssr", "v5", 4, "middle"), ("real.rlg", "middle", None, "v5"),
                                          ("trace.csv", "middle", None, "v5")):
            said = f"rules {rules}, delay {delay or 'not recorded'}"
            for words in ["inspect", name], ["diagnose", name], ["replay", "idle", name], ["cut", name, 1], ["view", name, "-o", "-"]:
                self.assertIn(said, self.run_program(*words))
                self.refuses([*words, "--rules", wrong], name, f"--rules {rules}")
                if words[0] not in ("cut", "view"):
                    self.assertEqual([self.report(*words)[field] for field in ("rules", "delay")], [rules, delay])
            self.refuses(["fidelity", name, "--rules", wrong], name, f"--rules {rules}")
        self.assertIn("rules middle (assumed)", self.run_program("inspect", SAMPLES / "v1/match.rlg"))
        self.run_program("match", "idle", "idle", "--half", 5, "--allow-draw", "--rules", "v5", "--record", "sooner.ssr")
        self.refuses(["diagnose", "v5.ssr", "sooner.ssr"], "sooner.ssr", "delay 1")
        self.refuses(["view", "v5.ssr", "real.rlg"], "real.rlg", "other rules")

    @needs_logs
    def test_real_logs_replay_through_arcshot_as_both_colours(self):
        for log, colour in zip(LOGS, ("blue", "yellow") * len(LOGS), strict=False):
            found = self.report("replay", "arcshot:effort=1", log, "--color", colour)
            self.assertEqual((found["cycles"], found["invalid_outputs"], found["clamped_outputs"]),
                             (log.stat().st_size // 352, 0, 0))

    def medians(self, report):
        return {(row["body"], row["contact"]): row["median"] for row in report["rows"] if row["horizon"] == 10}

    @needs_logs
    def test_physics_and_referee_agree_with_real_logs(self):
        found = self.report("fidelity", *LOGS)
        for contact, limit in ("free", 0.1), ("wall", 0.45), ("robot", 1.3):
            self.assertLess(self.medians(found)["ball", contact], limit)
        self.assertTrue(found["commands_inferred"])
        self.assertGreater(found["referee"]["called"], 0.9 * found["referee"]["restarts"])

    @needs_logs
    def test_robots_agree_with_real_traces(self):
        found = self.report("fidelity", *SHARED.glob("traces/random-*.csv"))
        for contact, limit in ("free", 0.05), ("wall", 0.3), ("robot", 0.45):
            self.assertLess(self.medians(found)["robot", contact], limit)

    @needs_logs
    def test_v5_follows_its_rebuilt_scene(self):
        traces = SHARED / "traces/v5-physx-2.csv", SHARED / "traces/v5-physx-4.csv"
        rows = {(row["body"], row["contact"]): row for row in self.report("fidelity", *traces)["rows"] if row["horizon"] == 10}
        for body in "ball", "robot":
            self.assertLess(rows[body, "free"]["median"], 0.01)
        for contact in "robot", "touched":
            self.assertLess(rows["ball", contact]["median"], 0.02)
            self.assertLess(rows["ball", contact]["p90"], 0.5)
        self.assertGreater(self.medians(self.report("fidelity", *traces, "--rules", "v5", "--delay", 0))["robot", "free"], 0.01)
        self.refuses(["fidelity", *traces, "--rules", "middle"], "--rules v5")
        self.refuses(["fidelity", LOGS[0], *traces], "another host")

    def test_our_own_recordings_give_their_delay_and_drive(self):
        config = self.write("config.json", '{"parameterConfig": {"DragFactor": 60}}')
        for flags in ("--delay", 3), ("--rules", "v5"), ("--rules", "v5", "--delay", 4, "--host-config", config):
            self.run_program("match", "nearest", "basic", "--half", 400, "--allow-draw", "--record", "m.ssr", *flags)
            rows = [row for row in self.report("fidelity", "m.ssr")["rows"] if (row["body"], row["contact"]) == ("robot", "free")]
            self.assertLess(max(row["p90"] for row in rows), 1e-6)

    def test_a_v5_log_is_read_under_its_rules(self):
        self.run_program("match", "nearest", "basic", "--half", 3000, "--allow-draw", "--rules", "v5", "--record", "m.rlg")

        found = self.report("fidelity", "m.rlg")
        medians = {(row["model"], row["wall"], row["horizon"]): row["median"] for row in found["predictors"]}
        self.assertLess(medians["spin", True, 10], 1e-6)
        self.assertEqual(found["referee"]["false_calls"], 0)

    @needs_logs
    def test_predictors_on_real_logs(self):
        rows = {(row["model"], row["wall"], row["horizon"]): row for row in self.report("fidelity", *LOGS)["predictors"]}
        for wall, horizon, count, median, p90 in (False, 10, 8658, 0.75, 2.03), (True, 20, 4870, 20.33, 72.60):
            row = rows["linear", wall, horizon]
            self.assertEqual((row["n"], round(row["median"], 2), round(row["p90"], 2)), (count, median, p90))
        self.assertLess(rows["spin", True, 20]["median"], 0.55)

    def test_a_trace_reads_the_same_as_a_spreadsheet_saves_it(self):
        names = [f"{side}{i}_{part}" for side in ("blue", "yellow") for i in range(5)
                 for part in ("x", "y", "rotation", "left", "right")]
        rows = [["ball_x", "ball_y", *names]] + [
            [str(30 + t / 4), "20", *[str(value) for i in range(10) for value in (15 + 7 * i, 60, 0, 0, 0)]] for t in range(40)]
        clean = self.report("fidelity", self.write("a.csv", "".join(",".join(row) + "\n" for row in rows)))
        saved = "\ufeffMy trace\r\n\r\n" + "".join(";".join(f'"{cell.upper()}"' for cell in row[::-1]) + "\r\n;;\r\n" for row in rows)
        self.assertEqual(self.report("fidelity", self.write("b.CSV", saved)), clean)
        self.assertEqual(self.report("fidelity", self.write("mac.csv", saved.replace("\r\n", "\r"))), clean)
        self.assertGreater(clean["rows"][0]["n"], 30)
        self.assertEqual(self.report("fidelity", self.write("european.csv", saved.replace(".", ","))), clean)
        self.refuses(["fidelity", self.write("c.csv", saved.replace("30.25", "1.030,25"))], "c.csv", "line 7", "ball_x")
        unquoted = "".join(",".join(row).replace(".", ",") + "\n" for row in rows)
        self.refuses(["fidelity", self.write("d.csv", unquoted)], "d.csv", "line 2", "semicolons")


if __name__ == "__main__":
    main()
