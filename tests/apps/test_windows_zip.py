"""simurosot.exe from the unpacked zip, under Wine, in folders with Chinese names."""

import contextlib
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from program import BUILD, PROGRAM, SAMPLES, SOURCE, ProgramTest, main, needs_wine, wait_until

TEAMS = "arcshot", "paper", "basic", "nearest", "bunker", "press", "idle"
SHORT = "--half", 150, "--allow-draw"


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


@needs_wine
@unittest.skipUnless((BUILD / "win32/simurosot.exe").exists(), "no simurosot.exe: run cross/libraries, and build again")
class WindowsZip(ProgramTest):
    @classmethod
    def setUpClass(cls):
        place = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="机器人 足球")))
        cls.zip = subprocess.check_output([SOURCE / "cross/pack", BUILD, place], encoding="utf-8").strip()
        shutil.unpack_archive(cls.zip, place)
        cls.top = Path(cls.zip.removesuffix(".zip"))
        cls.program = ["wine", cls.top / "simurosot.exe"]
        # In bootstrap mode Wine needs no more of a prefix than this.
        cls.prefix = place / "wine"
        for folder in "dosdevices", "drive_c/windows/system32", "drive_c/临时":
            (cls.prefix / folder).mkdir(parents=True)
        (cls.prefix / "dosdevices/c:").symlink_to("../drive_c")
        (cls.prefix / "dosdevices/z:").symlink_to("/")
        cls.wine = dict(WINEPREFIX=str(cls.prefix), WINEDEBUG="-all", WINEBOOTSTRAPMODE="1", LC_ALL="C.UTF-8",
                        WINEDLLOVERRIDES="wineboot.exe,winedbg.exe,explorer.exe=d", WINETMP="C:\\临时")
        subprocess.run(["wineserver", "-p"], env=os.environ | cls.wine, check=True)
        cls.addClassCleanup(subprocess.run, ["wineserver", "-w"], env=os.environ | cls.wine)
        cls.addClassCleanup(subprocess.run, ["wineserver", "-k"], env=os.environ | cls.wine)

    def setUp(self):
        super().setUp()
        self.folder = self.root / "我的 球队"
        self.folder.mkdir()
        self.environment = {name: value for name, value in os.environ.items() if name != "SIMUROSOT_DATA"} | self.wine
        shutil.copy(self.top / "teams/classic/paper.dll", self.folder / "一队.dll")

    def on_linux(self, *words):
        return subprocess.run([PROGRAM, *map(str, words)], cwd=self.folder, capture_output=True, encoding="utf-8", check=False).stdout

    def same_as_on_linux(self, *words, status=0):
        found = self.run_program(*words, status=status)
        self.assertEqual(found, self.on_linux(*words))
        return found

    def test_a_command_is_a_team(self):
        team = f'exec:"{on_windows(self.top / "simurosot.exe")}" serve paper --port {{port}}'
        self.assertEqual(self.report("match", team, "idle", "--rules", "v5", *SHORT)["blue"]["team_name"], "paper")
        self.run_program("match", "exec:echo no server at {port}& exit 3", "idle", status=1)
        self.assertRegex(self.errors, r"status 3 before it had answered\n  \| no server at \d+\n")

    def fixture(self, misdeed):
        return on_windows(shutil.copy(BUILD / f"win32/tests/fixtures/{misdeed}.dll", self.folder))

    def scratch_folders(self):
        return list(self.prefix.glob("drive_c/临时/simurosot-*.scratch"))

    def runners(self):
        """The processes that have loaded one of this test's DLLs."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if b"simurosot-runner" in (process / "cmdline").read_bytes() and self.root.name.encode() in (process / "maps").read_bytes():
                    found.append(process)
        return found

    def test_it_holds_every_team_by_host_and_every_licence(self):
        with zipfile.ZipFile(self.zip) as archive:
            names = {name.split("/", 1)[1] for name in archive.namelist()}
        self.assertEqual({name for name in names if name.startswith("teams/")},
                         {f"teams/{name}.dll" for team in TEAMS for name in (
                             f"classic/{team}", f"simuro5v5/{team}", f"middle/{team}/Strategy4Blue", f"middle/{team}/Strategy4Yellow")})
        for library in "jansson", "libcsv", "libinih", "protobuf-c", "zlib", "mingw-w64":
            self.assertIn(f"licences/{library}/copyright", names)
        listing = subprocess.check_output(["i686-w64-mingw32-objdump", "-p", *self.top.glob("*.exe"), *self.top.glob("*.dll")], text=True)
        needed = {line.split()[-1] for line in listing.splitlines() if "DLL Name:" in line}
        self.assertLessEqual(needed - names, {"KERNEL32.dll", "msvcrt.dll", "ADVAPI32.dll", "WS2_32.dll", "bcrypt.dll"})

    def test_the_links_of_its_manual_lead_somewhere(self):
        links = [(page, link) for page in self.top.rglob("*.md") for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text())]
        self.assertGreater(len(links), 20)
        self.assertEqual([(page.name, link) for page, link in links if not (page.parent / link).exists()], [])

    def test_new_makes_the_same_project(self):
        def files(folder):
            return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}

        (self.folder / "足球").mkdir()
        self.run_program("new", "足球\\rovers\\")
        self.on_linux("new", "rovers")
        self.assertIn(Path("team.c"), files(self.folder / "rovers"))
        self.assertEqual(files(self.folder / "足球/rovers"), files(self.folder / "rovers"))
        self.refuses(["new", "足球\\rovers"], "exists")

    def test_a_full_match_has_the_same_hash_as_on_linux(self):
        self.assertRegex(self.same_as_on_linux("match", "arcshot", "paper"), r"18000 cycles, rules middle, delay 0, seed 1, hash \w{16}")
        self.same_as_on_linux("match", "nearest", "arcshot:effort=1", "--rules", "v5", "--noise", "--half", 1000, "--json")

    def test_every_kind_of_dll_plays_the_same_match(self):
        expected = json.loads(self.on_linux("match", "paper", "paper", *SHORT, "--json"))["hash"]
        for teams in (("一队.dll", on_windows(BUILD / "win64/strategy/paper/paper.dll")),
                      (on_windows(self.folder / "一队.dll") + ":color=blue", on_windows(self.top / "teams/middle/paper/Strategy4Yellow.dll")),
                      (".\\一队.dll", "一队.dll", "--in-process")):
            self.assertEqual(self.report("match", *teams, *SHORT)["hash"], expected)
        self.assertEqual(self.scratch_folders(), [])

    def test_outputs_replace_old_files_and_have_the_same_bytes(self):
        log = "20210101-5-上应-武汉.rlg"
        for words, name in ((["match", "paper", "basic", *SHORT, "--record"], log), (["view", log, "-o"], "回放.html"),
                            (["inspect", log, "--csv"], "位置.csv"), (["cut", log, 100, "-o"], "场景.ini"),
                            (["drill", "场景.ini", "paper", "--trials", 5, "--plot"], "路线.svg")):
            with self.subTest(words[0]):
                expected = self.on_linux(*words, name), (self.folder / name).read_bytes()
                self.write(name, expected[1] * 2)
                self.refuses([*words, name], name, "--force")
                for force in ["--force"], []:
                    self.assertEqual((self.run_program(*words, name, *force), (self.folder / name).read_bytes()), expected)
        self.assertIn("yellow is 上应", self.run_program("inspect", on_windows(self.folder / log)))
        self.assertEqual(self.start("match", "paper", "basic", *SHORT, "--record", "-", encoding=None, errors=None)
                         .communicate()[0].count((self.folder / log).read_bytes()[:50000]), 1)
        self.assertEqual(list(self.folder.glob("*.part")), [])

    def test_compare_shares_out_matches_and_resumes(self):
        run = "nearest", "--matches", 6, "--half", 150, "--jobs", 3, "--json"
        expected = self.on_linux("compare", "paper", *run).replace("paper", "一队.dll")
        self.assertEqual(self.run_program("compare", "一队.dll", *run, "--in-process"), expected)
        self.run_program("compare", "一队.dll", *run, "--shard", "1/3", "--results", "结果.jsonl")
        with (self.folder / "结果.jsonl").open("a") as file:
            file.write('{"game":5,"cut off')
        self.assertEqual(self.run_program("compare", "一队.dll", *run, "--results", "结果.jsonl"), expected)
        self.assertEqual(self.report("merge", "结*.jsonl"), json.loads(expected))
        self.same_as_on_linux("compare", "paper", "idle", "--sprt", "--half", 1500, "--jobs", 4)

    def test_drill_and_check_take_a_dll(self):
        self.write("参数.ini", "\ufeffdifficulty = 5\r\n".encode("utf-16-le"))
        self.same_as_on_linux("drill", "penalty", "一队.dll", "nearest:@参数.ini", "--trials", 4)
        checks = self.report("check", "一队.dll")["checks"]
        self.assertEqual([check["name"] for check in checks if check["status"] != "ok" and check["name"] != "slowest_cycle"], [])
        self.assertIn("colours", [check["name"] for check in checks])

    def test_a_misbehaving_dll_is_contained(self):
        for misdeed, kind, cause in (("crash", "fault", "access violation"), ("exit", "fault", "exited with status 3"),
                                     ("hang", "fault", "hung"), ("box", "message_box", "Hello"), ("flood", "output_flood", "printed"),
                                     ("litter", "wrote_files", "wrote a file")):
            with self.subTest(misdeed):
                (self.prefix / "drive_c/Strategy/blue").mkdir(parents=True, exist_ok=True)
                result = self.report("match", "idle", self.fixture(misdeed), *SHORT, "--timeout", 2 if misdeed == "hang" else 100,
                                     status=int(kind == "fault"))
                (incident,) = result["yellow"]["incidents"]
                self.assertEqual(incident["kind"], kind)
                self.assertIn(cause, incident["cause"])
                self.assertTrue(wait_until(lambda: not self.runners()))
                self.assertEqual(self.scratch_folders(), [])

    def test_a_runner_does_not_outlive_the_host(self):
        for number in signal.SIGINT, signal.SIGKILL:
            host = self.start("match", self.fixture("hang"), "idle", "--timeout", 500)
            # No sooner: Wine leaves a console behind if a process is ended while it makes one.
            self.assertTrue(wait_until(self.runners, 120))
            self.assertEqual(len(self.scratch_folders()), 1)
            host.send_signal(number)
            self.assertEqual(host.wait(60), 130 if number == signal.SIGINT else -number)
            self.assertTrue(wait_until(lambda: not self.runners()))
        self.run_program("match", "一队.dll", "idle", *SHORT)
        self.assertEqual(self.scratch_folders(), [])

    def test_it_trains_a_network_that_plays_as_on_linux(self):
        self.write("配方.ini", "[run]\nsteps = 10\n[learning]\ngames = 8\nlearning_rate = 0.05\n[gate]\nhalf = 100\nmatches = 2\n")
        found = self.report("train", "--recipe", "配方.ini", "--against", "一队.dll", "--jobs", 2, "-o", "网络.ssn")
        self.assertEqual([test["opponent"] for test in found["tests"]], ["一队.dll", None])
        played = self.same_as_on_linux("match", "网络.ssn", "paper", *SHORT, "--json")
        self.assertNotEqual(json.loads(played)["hash"], self.report("match", "arcshot", "paper", *SHORT)["hash"])

    def test_the_other_commands(self):
        shutil.copytree(SAMPLES / "v1", self.folder, dirs_exist_ok=True)
        for line in ("fidelity match.rlg trace.csv", "replay paper match.rlg --csv -", "options arcshot",
                     "merge tournament.jsonl", "regress paper 基准.json --update --log match.rlg",
                     "tournament paper idle --matches 2 --half 200 --report 网页/新"):
            self.assertTrue(self.same_as_on_linux(*line.split()), line)
        self.run_program(*"tune arcshot --against idle --half 20 --matches 1 --check-matches 1 --evaluations 2 -o 调.ini".split())
        self.assertIn("effort", (self.folder / "调.ini").read_text())
        self.run_program("install", "idle", "--host", "middle", "--color", "blue", "--dir", on_windows(self.folder) + "\\")
        self.assertEqual((self.folder / "Strategy4Blue.dll").read_bytes(), (self.top / "teams/middle/idle/Strategy4Blue.dll").read_bytes())

    def test_it_serves_and_calls_over_udp(self):
        server = self.start("serve", "paper", "--port", 0)
        address = next(word for word in server.stdout.readline().split() if word.startswith("udp://")).rstrip(".")
        found = self.report("match", address, "idle", "--rules", "v5", *SHORT, "--timeout", 60)
        self.assertEqual((found["cycles"], found["blue"]["team_name"]), (298, "paper"))

    def test_chinese_text_reaches_a_console_whole(self):
        lines = [shlex.join(map(str, [*self.program, *words])) for words in (["match", "一队.dll", "idle", *SHORT], ["inspect", "没有.rlg"])]
        shown = subprocess.run(["script", "-qc", "; ".join(["stty cols 200 rows 30", *lines]), os.devnull], cwd=self.folder, timeout=self.seconds,
                               env=self.environment, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", check=False).stdout
        self.assertRegex(re.sub(r"\x1b\[[\d;?]*\w|\s", "", shown), r"一队\.dll\(blue\).*hash.*simurosot:没有\.rlg:Nosuchfile")

    def test_a_file_that_is_in_use_is_left_alone(self):
        before = (self.folder / "一队.dll").read_bytes()
        self.assertIn("Serving", self.start("serve", "一队.dll", "--port", 0, "--in-process").stdout.readline())
        self.refuses(["match", "idle", "idle", "--record", "一队.dll"], "一队.dll", "another program has it open")
        self.assertEqual((self.folder / "一队.dll").read_bytes(), before)

        run, results = ["compare", "idle", "idle", "--matches", 100000, "--jobs", 1, "--results", "r.jsonl"], self.folder / "r.jsonl"
        self.start(*run)
        self.assertTrue(wait_until(lambda: results.exists() and results.read_text().count("\n") > 1))
        self.refuses(run, "another run")
        self.assertEqual(self.report("merge", "r.jsonl", status=1)["verdict"], "undecided")

    def test_refusals(self):
        self.refuses(["play", "idle"], "not available on Windows")
        self.refuses(["match", on_windows(BUILD / "strategy/idle/idle.so"), "idle"], "Linux module")
        self.refuses(["match", "C:\\没有\\球队.dll", "idle"], "C:\\没有\\球队.dll", "No such file")
        self.refuses(["inspect", "NUL"], "device")
        self.refuses(["inspect", ".\\"], "folder")
        self.refuses(["match", "一队.dll", "idle", "--record", "一队.DLL"], "overwrite")
        self.refuses(["match", "idle", "idle", "--record", "a|b"], "a|b", "cannot write")
        os.truncate(self.folder / self.write("huge.ini", "[ball]\n"), (4 << 30) + 7)
        self.refuses(["drill", "huge.ini", "idle"], "limit")


if __name__ == "__main__":
    main()
