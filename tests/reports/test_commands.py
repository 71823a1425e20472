"""Every command that a page offers works as it is written."""

import json
import re
import shlex

from browsing import BROWSERS, browse, needs_browser
from program import ProgramTest, main


class Commands(ProgramTest):
    def write_pages(self, rules):
        match = "--rules", rules, "--half", 700
        for name, team in ("a.ssr", "paper"), ("b.ssr", "basic"), ("a.rlg", "paper"):
            self.run_program("match", team, "idle", *match, "--allow-draw", "--record", name, "-o", f"{name}.html")
        self.run_program("match", "paper", "idle", "--rules", rules, "--half", 5, "--record", "kicks.ssr", "-o", "kicks.html")
        self.run_program("match", "paper", "idle", "--rules", rules, "--half", 5, "--record", "kicks.rlg")
        self.run_program("view", "kicks.rlg", "-o", "logged-kicks.html")
        self.run_program("view", "a.rlg", "--rules", rules, "-o", "log.html")
        self.run_program("view", "a.ssr", "b.ssr", "-o", "pair.html")
        self.run_program("diagnose", "idle", "--against", "paper", *match, "--half", 1500, "--matches", 2, "--delay", 2,
                         "--drills", "my starts")
        self.run_program("diagnose", "a.rlg", "--rules", rules, "--color", "yellow", "--drills", "logged", "-o", "logged.html")
        self.run_program("compare", "idle", "nearest", "--against", "paper", *match, "--matches", 2, "--keep", 1, "--report", "why")
        self.run_program("regress", "paper", f"{rules}.json", "--update", "--log", "a.rlg", "--rules", rules)
        self.run_program("regress", "basic", f"{rules}.json", status=1)
        return sorted(str(page.relative_to(self.folder)) for page in self.folder.glob("**/*.html"))

    @needs_browser
    def test_under_both_rules(self):
        for rules in "middle", "v5":
            self.setUp()
            pages = self.write_pages(rules)
            found = []
            for browser in BROWSERS:
                browse(self, "commands.js", {"pages": pages, "cycles": self.report("inspect", "a.ssr")["records"]}, browser)
                found.append(json.loads((self.folder / "offered.json").read_text()))
            self.assertEqual(found[0], found[-1])
            self.assertTrue(all(found[0][page] for page in pages), found[0])
            for lines in sorted({tuple(offer["lines"]) for offers in found[0].values() for offer in offers}):
                *cuts, drill = (shlex.split(line)[1:] for line in lines)
                for cut in cuts:
                    self.run_program(*cut)
                trials = max(1, len(list((self.folder / drill[1]).glob("*.ini"))))  # One from each start.
                self.assertEqual(self.report(*drill, "--trials", trials)["rules"], rules, lines)
            self.check_goals(found[0])

    def check_goals(self, offered):
        for page in "a.ssr.html", "a.rlg.html", "log.html", "pair.html":
            goals = [offer for offer in offered[page] if "Goal for blue" in offer["event"]]
            self.assertTrue(goals, page)
            for goal in goals:
                cut, drill = goal["lines"]
                self.assertIn("--color yellow -", cut)
                self.assertIn(f"drill {cut.split()[-1]} {'arcshot' if page == 'log.html' else 'idle'} ", drill)
                self.assertEqual("B:" in goal["event"], "b.ssr" in cut)
                start = self.run_program(*shlex.split(cut)[1:-2])
                self.assertIn("success = save", start)
                self.assertLess(abs(float(re.search(r"\[ball]\nx = (\S+)", start)[1])), 112.5 if "Before" in goal["event"] else 110)
        for page in "kicks.html", "logged-kicks.html":
            kicks = [offer for offer in offered[page] if "Blue scores" in offer["event"]]
            self.assertTrue(kicks, page)
            self.assertTrue(all("drill shoot-out-defend" in kick["lines"][0] for kick in kicks), kicks)


if __name__ == "__main__":
    main()
