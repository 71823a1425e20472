import os
import pty
import re
import select
import shlex
import subprocess
from collections import defaultdict

from program import PROGRAM, SOURCE, main
from workshop import Workshop, needs

COMPLETIONS = {
    "m": {"match", "merge"},
    "help dr": {"drill"},
    "match --no": {"--noise"},
    "match --rules ": {"middle", "v5"},
    "match --seed 1 idle ne": {"nearest", "new.so"},
    "compare idle idle --against idle p": {"paper", "press"},
    "drill pe": {"penalty", "penalty-attack", "penalty-defend"},
    "drill penalty p": {"paper", "press"},
    "view fi": {"final.rlg"},
    "view final.rlg -o ne": {"new.so"},
}


class CommandLine(Workshop):
    def commands(self):
        commands = re.findall(r"^  (\w+)  ", self.run_program("--help"), re.M)
        self.assertGreater(len(commands), 19)
        return commands

    def flags(self, command):
        return re.findall(r"^  (?:-(\w), )?--([\w-]+) (\S*)", self.run_program(command, "--help"), re.M)

    def test_every_command_has_help_and_refuses_alike(self):
        for command in self.commands():
            text = self.run_program(command, "--help")
            self.assertTrue(text.startswith(f"Usage: simurosot {command} "))
            self.assertLessEqual(max(map(len, text.splitlines())), 100, command)
            self.assertEqual([text, text], [self.run_program(command, "-h"), self.run_program("help", command)])
            self.refuses([command, "--nonsense"], "unknown option '--nonsense'")
            if not text.startswith(f"Usage: simurosot {command} [OPTION"):
                self.refuses([command])
        self.run_program(status=2)
        self.assertIn("Usage", self.errors)
        self.assertRegex(self.run_program("--version"), r"^simurosot \d+\.\d+\.\d+\n$")

    def test_a_flag_has_one_form_in_every_command(self):
        forms, meanings = defaultdict(set), defaultdict(set)
        for command in self.commands():
            for letter, name, value in self.flags(command):
                forms[name].add((letter, value.split(".")[0]))
                meanings[letter or name].add(name)
        self.assertIn("seed", forms)
        self.assertEqual({name: form for name, form in (forms | meanings).items() if len(form) > 1}, {})

    def test_did_you_mean(self):
        for words, meant in (("mtach", "match"), ("help mtach", "match"), ("--verison", "--version"), ("match arcsot idle", "arcshot"),
                             ("match idle idle --sead 1", "--seed"), ("match idle idle --rules midle", "middle"),
                             ("match idle idle --hepl", "--help"), ("cut a.rlg 1 --colour blue", "--color"), ("drill penalti idle", "penalty"),
                             ("match nearest:dificulty=1 idle", "difficulty"), ("completion bsh", "bash")):
            self.refuses(words.split(), f"Did you mean '{meant}'?")

    def test_misspelt_flags(self):
        self.refuses(["match", "idle", "idle", "--allow"], "Did you mean '--allow-draw'?")
        self.refuses(["match", "idle", "idle", "--in=1"], "unknown option '--in'")
        self.refuses(["match", "idle", "idle", "--json=1"], "write it as --json, with no value")
        self.refuses(["match", "idle", "idle", "--SEED=1"], "write it as --seed\n")
        self.refuses(["match", "idle", "idle", "-json"], "write it as --json")
        self.refuses(["match", "idle", "idle", "--seed"], "--seed needs a value")
        self.refuses(["--json", "match"], "after the command")

    def run_into(self, out, *words):
        done = subprocess.run([PROGRAM, *words], cwd=self.folder, env=self.environment, stdout=out, stderr=subprocess.PIPE, text=True, check=False)
        return done.returncode, done.stderr

    def test_a_closed_pipe_is_silent_and_loses_neither_file_nor_verdict(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for words in ("--help", "match paper idle --half 300 --record a.rlg --json", "inspect a.rlg --csv -",
                      "replay idle a.rlg --csv -", "cut a.rlg 5", "view a.rlg -o -"):
            self.assertEqual(self.run_into(writer, *words.split()), (0, ""), words)
        self.assertEqual(self.run_into(writer, *"compare idle idle --matches 2 --half 10 --require-better".split()), (1, ""))
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), [".simurosot", "a.rlg"])

    def test_a_full_disk_is_an_error(self):
        self.run_program(*"match paper idle --half 300 --record a.rlg".split())
        with open("/dev/full", "wb") as full:
            for words in "--version", "inspect a.rlg --csv -":
                status, errors = self.run_into(full, *words.split())
                self.assertEqual((status, errors.count("\n")), (2, 1))
                self.assertIn("No space left", errors)

    def on_a_terminal(self, words, typed=b"", until=None):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        process = subprocess.Popen(words, cwd=self.folder, env=self.environment, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        os.close(theirs)
        os.write(ours, typed)
        seen = b""
        try:
            while not (until and until in seen) and select.select([ours], [], [], 120)[0]:
                seen += os.read(ours, 4096)
        except OSError:  # The other end has closed.
            pass
        return seen.decode()

    def test_no_color(self):
        self.environment.update(NO_COLOR="1", TERM="xterm-256color")
        for words in "--help", "mtach", "check idle", "compare paper idle --matches 2 --half 100", "drill penalty paper --trials 2":
            seen = self.on_a_terminal([PROGRAM, *words.split()])
            self.assertTrue(seen)
            self.assertNotIn("\x1b", seen)

    @needs("mandoc")
    def test_the_man_page_is_well_formed_and_whole(self):
        self.shell(f"{SOURCE}/tools/man-page simurosot >simurosot.1")
        self.assertEqual([line for line in self.shell("mandoc -T lint -W warning simurosot.1", statuses=[0, 2]).splitlines() if "date" not in line], [])
        page = re.sub(".\b", "", self.shell("mandoc -T ascii simurosot.1"))
        self.assertIn("C:\\Strategy", page)
        sections = dict(re.findall(r"^   (\w+)(.*?)(?=^ {0,3}\w)", page, re.M | re.S))
        for command in self.commands():
            for _, name, _ in self.flags(command)[:-1]:
                self.assertIn(f"--{name}", sections[command])

    def check_completions(self, complete):
        for name in "new.so", "final.rlg":
            self.write(name, "")
        for line, expected in COMPLETIONS.items():
            self.assertEqual(set(complete("simurosot " + line).split()), expected, line)

    def test_bash_completion(self):
        def complete(line):
            words = line.split(" ")
            return self.shell(f'set +e; eval "$(simurosot completion bash)"; COMP_WORDS=({shlex.join(words)}); '
                              f'COMP_CWORD={len(words) - 1}; _simurosot simurosot; echo "${{COMPREPLY[@]}}"')

        self.check_completions(complete)
        self.assertEqual(complete("simurosot match --rules = v"), "v5\n")

    @needs("fish")
    def test_fish_completion(self):
        self.check_completions(lambda line: self.shell(f"fish -N -c 'simurosot completion fish | source; complete -C \"{line}\"' | cut -f1"))

    @needs("pwsh")
    def test_powershell_completion(self):
        self.environment["POWERSHELL_TELEMETRY_OPTOUT"] = "1"
        self.check_completions(lambda line: self.shell(
            "pwsh -NoProfile -Command 'simurosot completion powershell | Out-String | Invoke-Expression; "
            f"(TabExpansion2 \"{line}\" {len(line)}).CompletionMatches.ListItemText'"))

    @needs("zsh")
    def test_zsh_completion(self):
        self.write("final.rlg", "")
        self.write(".zshrc", 'autoload -U compinit; compinit -uD; eval "$(simurosot completion zsh)"\n'
                   'show() { print -r -- "<$BUFFER>" ended }; zle -N show; bindkey ^B show\n')
        seen = self.on_a_terminal(["zsh", "-di"], b"simurosot repl\tarc\tfi\t--col\ty\t\x02", until=b"> ended")
        self.assertIn("<simurosot replay arcshot final.rlg --color yellow >", seen)


if __name__ == "__main__":
    main()
