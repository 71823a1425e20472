from program import BUILD, FIXTURES, WAYWARD, ProgramTest, main, needs_wine

WIN32 = BUILD / "win32/strategy"


class Check(ProgramTest):
    def findings(self, module, status):
        report = self.report("check", module, status=status)
        found = {check["name"]: check for check in report["checks"] if check["status"] != "ok"}
        for check in found.values():
            self.assertTrue(check["fix"])
        return {name: check["detail"] for name, check in found.items()}

    def test_our_modules_are_clean(self):
        for name in "arcshot", "Strategy4Yellow", "arcshot-v5":
            self.assertLessEqual(set(self.findings(BUILD / f"strategy/arcshot/{name}.so", 0)), {"slowest_cycle"})

    def test_each_fault_is_found(self):
        self.assertIn("Destroy is missing", self.findings(FIXTURES / "incomplete.so", 1)["exports"])
        self.assertIn("decorated", self.findings(FIXTURES / "decorated.so", 1)["exports"])
        self.assertIn("cycle 50", self.findings(FIXTURES / "crash.so", 1)["runs"])
        self.assertIn("our kick_off: robot 2", self.findings(WAYWARD + ":offside=1", 1)["placements"])
        self.assertLessEqual({"wheel_speeds", "second_match"}, set(self.findings(FIXTURES / "nan.so", 1)))

    @needs_wine
    def test_a_missing_runtime_is_named_with_advice(self):
        module = (WIN32 / "idle/idle.dll").read_bytes().replace(b"msvcrt.dll", b"msvc9d.dll")
        self.refuses(["match", self.write("team.dll", module), "idle"], "msvc9d.dll", "Release")
        self.assertIn("msvc9d.dll", self.findings("team.dll", 1)["dependencies"])

    @needs_wine
    def test_install_keeps_and_restores_what_it_replaces(self):
        target = self.folder / self.write("Strategy4Blue.dll", "the stock team")
        place = "--host", "middle", "--color", "blue", "--dir", "."
        self.refuses(["install", WIN32 / "idle/Strategy4Yellow.dll", *place], "middle-yellow")
        self.refuses(["install", BUILD / "strategy/idle/Strategy4Blue.so", *place], "wrong architecture")
        for team in "idle", "paper":
            self.run_program("install", team, *place)
            self.assertEqual(target.read_bytes(), (WIN32 / team / target.name).read_bytes())
        for _ in range(2):
            self.run_program("install", "--restore", *place)
        self.assertEqual(target.read_text(), "the stock team")
        self.assertEqual(list(self.folder.iterdir()), [target])
        self.refuses(["install", "--restore", *place], "no earlier file")

        classic = "--host", "classic", "--color", "yellow", "--dir", "."
        self.run_program("install", BUILD / "win32/tests/fixtures/crash.dll", *classic, status=1)
        self.assertFalse((self.folder / "yellow").exists())
        self.run_program("install", "idle", *classic)
        self.assertTrue((self.folder / "yellow/Team2.dll").exists())


if __name__ == "__main__":
    main()
