"""A scratch folder in which to type commands, with the project installed beside it."""

import os
import re
import shutil
import subprocess
import textwrap
import unittest

from program import BUILD, SOURCE, ProgramTest

PACKAGE_PYTHON = SOURCE / "build-python/bin/python"


def needs(*programs):
    return unittest.skipUnless(all(map(shutil.which, programs)), f"needs {', '.join(programs)}")


def blocks(page, section=None):
    """A page's code as (language, text). Indented blocks have the language "sh"."""
    text = (SOURCE / page).read_text(encoding="utf-8")
    if section:
        text = "\n" + text.split(f"\n## {section}\n")[1].split("\n## ")[0]
    found = re.findall(r"^```(\w*)\n(.*?)^```$|(?<=\n\n)((?:^    [^\n]*\n)+)", text, re.M | re.S)
    return [("sh", textwrap.dedent(indented)) if indented else (language, fenced) for language, fenced, indented in found]


class Workshop(ProgramTest):
    def setUp(self):
        super().setUp()
        self.environment["PATH"] = f"{BUILD}{os.pathsep}{self.environment['PATH']}"
        # What the surrounding build was given is not what a user has.
        for name in "CC", "CXX", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "DESTDIR":
            self.environment.pop(name, None)

    def shell(self, command, statuses=(0,)):
        done = subprocess.run(["bash", "-e", "-o", "pipefail", "-c", command], cwd=self.folder, env=self.environment, timeout=900,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
        self.assertIn(done.returncode, statuses, f"{command}\n{done.stdout}")
        return done.stdout

    def install(self):
        """Installs into a folder that is not the prefix, so nothing may rely on that."""
        self.shell(f"meson install -C '{BUILD}' --no-rebuild --destdir '{self.root}/stage'")
        (package,) = self.root.rglob("simurosot.pc")
        (program,) = self.root.rglob("bin/simurosot")
        del self.environment["SIMUROSOT_DATA"]
        self.environment.update(PATH=f"{program.parent}{os.pathsep}{os.environ['PATH']}", PKG_CONFIG_PATH=str(package.parent),
                                LD_LIBRARY_PATH=str(package.parent.parent))
        return program.parent.parent

    def match_hash(self, module):
        return re.search(r"hash (\w+)", self.shell(f"simurosot match {module} paper --half 400 --allow-draw"))[1]
