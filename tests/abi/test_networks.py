"""A team's network file reaches its module, wherever that runs."""

import shutil

from program import BUILD, FIXTURES, SOURCE, ProgramTest, main, needs_wine

NETWORK = SOURCE / "lib/network/default.ssn"
BRIEF = "idle", "--half", 100, "--allow-draw"


def description(content):
    return f"{len(content)} bytes, sum {sum(place * byte for place, byte in enumerate(content, 1)) % 2**32}"


class Networks(ProgramTest):
    def check_arrival(self, module, *flags):
        shutil.copy(NETWORK, self.folder / "网络.ssn")
        self.refuses(["match", module, *BRIEF, *flags], "built into it: " + description(b"own"))
        self.refuses(["match", f"{module}:network=网络.ssn", *BRIEF, *flags], description(NETWORK.read_bytes()))

    def test_a_named_network_replaces_the_one_that_is_built_in(self):
        self.check_arrival(FIXTURES / "networked.so")
        self.check_arrival(FIXTURES / "networked.so", "--in-process")

    @needs_wine
    def test_a_dll_gets_it_too(self):
        self.check_arrival(BUILD / "win32/tests/fixtures/networked.dll")

    def test_the_default_network_plays_as_no_network_in_every_generation(self):
        for name in "arcshot", "Strategy4Blue", "arcshot-v5":
            module = BUILD / f"strategy/arcshot/{name}.so"
            named, plain = (self.report("match", team, *BRIEF)["hash"] for team in (f"{module}:network={NETWORK}", module))
            self.assertEqual(named, plain, name)

    def test_a_network_that_would_have_no_effect_is_refused(self):
        self.refuses(["match", f"paper:network={NETWORK}", *BRIEF], "paper", "no effect")
        self.refuses(["match", f"{FIXTURES}/nan.so:network={NETWORK}", *BRIEF], "nan.so", "takes no network")


if __name__ == "__main__":
    main()
