from xml.etree import ElementTree

from program import FIXTURES, WAYWARD, ProgramTest, main

SOUND = WAYWARD + ":speed=4"


class Regress(ProgramTest):
    def setUp(self):
        super().setUp()
        self.run_program("match", "paper", "basic", "--half", 100, "--allow-draw", "--record", "<m>.rlg")
        self.run_program("regress", SOUND, "b.json", "--update", "--against", "paper", "--seeds", 1, "--half", 200,
                         "--log", "<m>.rlg", "--scenario", "open-goal", "--trials", 30, "--in-process")

    def test_the_same_module_passes(self):
        self.assertTrue(self.report("regress", SOUND, "b.json")["passed"])

    def test_a_broken_copy_is_named_by_cycle_robot_and_value(self):
        broken = SOUND + ",broken_from=7"
        match, log, drill = self.report("regress", broken, "b.json", "--junit", "out.xml", status=1)["cases"]
        for case in match, log:
            self.assertRegex(case["failure"], r"^cycle 7, robot 4, left wheel: -?[\d.]+, and in the baseline -?[\d.]+$")
        self.assertIn("success rate fell", drill["failure"])
        for case in match, log, drill:
            self.assertRegex((self.folder / case["replay"]).read_text(), r'"cycles":"[^"]{100}')
        suite = ElementTree.parse(self.folder / "out.xml").getroot()
        self.assertEqual((suite.get("failures"), suite[1].get("name")), ("3", "log <m>.rlg"))

        self.run_program("regress", broken, "b.json", "--update")
        self.assertEqual(len(self.report("regress", broken, "b.json")["cases"]), 3)

    def test_a_suite_can_be_added_to_but_its_settings_stand(self):
        for _ in range(2):
            self.run_program("regress", SOUND, "b.json", "--update", "--against", "idle", "--seeds", 2, "--half", 50)
        self.assertEqual(len(self.report("regress", SOUND, "b.json")["cases"]), 5)
        self.refuses(["regress", SOUND, "b.json", "--rules", "v5"], "--rules")
        self.refuses(["regress", SOUND, "b.json", "--update", "--trials", 5], "--trials")

    def test_a_crash_is_never_accepted(self):
        before = (self.folder / "b.json").read_bytes()
        self.run_program("regress", FIXTURES / "crash.so", "b.json", "--update", status=1)
        self.assertEqual((self.folder / "b.json").read_bytes(), before)


if __name__ == "__main__":
    main()
