"""Every instruction set gives the same bits: those of this processor, plain C, and NEON under qemu."""

import shutil
import subprocess

from program import BUILD, SOURCE, ProgramTest, main

NEEDED = "core/", "network/", "physics/constants", "physics/profile", "wide/"
SOURCES = [SOURCE / "lib" / name for name in (SOURCE / "lib/sources.txt").read_text().split() if name.startswith(NEEDED)]


def digests(*command):
    return dict(line.split() for line in subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines())


class Kernels(ProgramTest):
    def setUp(self):
        super().setUp()
        self.native = digests(BUILD / "tests/plan/kernel_digest")
        self.expected = next(iter(self.native.values()))

    def build(self, compiler, *flags):
        folders = [f"-I{folder}" for folder in (SOURCE / "include", SOURCE / "lib", SOURCE / "lab", BUILD / "lib")]
        subprocess.run([compiler, "-std=c11", "-O1", "-ffp-contract=off", "-static", "-ffunction-sections", "-Wl,--gc-sections", *flags,
                        *folders, SOURCE / "tests/plan/kernel_digest.c", *SOURCES, "-lm", "-o", self.folder / "digest"], check=True)
        return self.folder / "digest"

    def test_this_processor(self):
        if len(self.native) < 2:
            self.skipTest("this processor has one instruction set")
        self.assertEqual(self.native, dict.fromkeys(self.native, self.expected))

    def test_plain_c(self):
        self.assertEqual(digests(self.build("cc", "-DSS_PLAIN_LANES")), {"plain": self.expected})

    def test_neon(self):
        if not (shutil.which("aarch64-linux-gnu-gcc") and shutil.which("qemu-aarch64")):
            self.skipTest("needs gcc-aarch64-linux-gnu and qemu-user")
        self.assertEqual(digests("qemu-aarch64", self.build("aarch64-linux-gnu-gcc")), {"neon": self.expected})


if __name__ == "__main__":
    main()
