"""The package as a user gets it: from a git URL to a wheel, installed outside the checkout, and used as the manual shows."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from program import BUILD, SOURCE, main
from workshop import Workshop, blocks, needs


class Package(Workshop):
    def install_wheel(self):
        """From a repository of the files as they are now. Optimizing and the Windows runners would take a minute more."""
        clone = self.root / "clone"
        for name in subprocess.check_output(["git", "ls-files", "-z"], cwd=SOURCE, text=True).split("\0")[:-1]:
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(SOURCE / name, clone / name)
        self.environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        for name in "PYTHONPATH", "SIMUROSOT_DATA", "SIMUROSOT_PYTHON":
            self.environment.pop(name, None)
        self.shell(f"""cd '{self.root}'
            (cd clone && git init -q && git add -A && git -c user.name=Test -c user.email=test@example.com commit -qm Test)
            python -m pip wheel --no-index --no-deps --no-build-isolation git+file://$PWD/clone \\
                -Csetup-args=-Doptimization=0 -Csetup-args=-Dwindows=disabled
            rm -rf clone
            python -m venv --system-site-packages --without-pip home
            home/bin/python -m pip install --no-index simurosot-*.whl""")
        self.environment["PATH"] = f"{self.root}/home/bin{os.pathsep}{self.environment['PATH']}"

    def follow(self, page, section):
        """Runs each block. A text block is what the one before it prints, and a console block is only shown."""
        printed, count = None, 0
        for language, text in blocks(page, section):
            if language == "text":
                self.assertEqual(printed, text)
            elif language != "console":
                name = re.match(r"# (\w+\.py)|", text)[1]
                printed = self.shell(text if language == "sh" else f"python {self.write(name or 'example.py', text)}")
                count += 1
        self.assertGreater(count, 0)

    @needs("git")
    def test_the_manual_as_written(self):
        self.install_wheel()
        self.assertIn(f"{self.root}/home", self.shell("python -c 'import simurosot; print(simurosot.__file__)'"))
        for module in BUILD.glob("strategy/*/*-v5.so"):
            self.shell(f"simurosot drill open-goal {module.parent.name} --trials 1")
        self.follow("docs/python.md", "Quick start")
        self.assertIn("<html", (self.folder / "rovers/match.html").read_text())
        for section in "A team", "The game", "Recordings":
            self.follow("docs/python.md", section)
        for section in "A first episode", "Choosing and keeping episodes", "Many games at once", "The reward":
            self.follow("docs/environments.md", section)
        for section in "Starting from arcshot", "Exporting a network":
            self.follow("docs/environments.md", section)


if __name__ == "__main__":
    main()
