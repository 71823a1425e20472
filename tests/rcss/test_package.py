import re
import shutil

from manual import PROGRAMS, shown
from program import BUILD, SOURCE, main
from scripted import FLAGS, RcssTest


class Installed(RcssTest):
    def shell(self, command):
        return self.finish(self.start("sh", "-c", command))

    def test_the_manuals_programs_build_against_it_and_run(self):
        self.shell(f"meson install -C '{BUILD}' --no-rebuild --destdir \"$PWD/stage\"")
        (package,) = self.folder.rglob("simurosot-rcss.pc")
        self.environment.update(PKG_CONFIG_PATH=str(package.parent), PKG_CONFIG_SYSROOT_DIR=f"{self.folder}/stage",
                                LD_LIBRARY_PATH=str(package.parent.parent))
        self.assertEqual(sorted(file.name for file in self.folder.rglob("*rcss[ct]*")),
                         [f"simurosot-rcss{name}" for name in ("client", "client.1", "team", "team.1")])
        header = (SOURCE / "include/simurosot/rcss.h").read_text()
        exported = self.shell(f"nm -D --defined-only -j '{package.parent.parent}/libsimurosot-rcss.so'")
        self.assertEqual(set(exported.split()), set(re.findall(r"SS_API [^(]*?(\w+)\(", header)))

        for number, text in enumerate(PROGRAMS):
            (self.folder / "shown.c").write_text(text)
            self.shell(f"cc -Wall -Wextra -Werror shown.c $(pkg-config --cflags --libs simurosot-rcss) -o shown{number}")
        self.assertEqual(self.shell("./shown1"), f"the ball is at {re.search(r'/. (.*) ./', PROGRAMS[1])[1]}\n")

        source = shutil.copy(SOURCE / "examples/rcss/player.c", self.folder)
        with open(source) as lines:
            self.assertLess(len(list(lines)), 80)
        self.shell(*shown("cc player.c"))
        self.check_example()

    def check_example(self):
        player = self.start("./player", "Us", "127.0.0.1", self.door.number)
        own = self.welcome("(init Us (version 19))")
        own.tell("(server_param (synch_mode 1))")
        for time, (news, command) in enumerate([
            ([], "(move -10 0)"),
            (["(hear 1 referee play_on)", f"(see 1 {FLAGS} ((b) 9 40))"], "(turn 40)"),
            ([f"(see 2 {FLAGS} ((b) 9 0))"], "(dash 100)"),
            ([f"(see 3 {FLAGS} ((b) 0.5 0))"], "(kick 40 0)"),
        ]):
            own.tell(f"(sense_body {time} (stamina 8000 1))", *news, "(think)")
            self.assertEqual(own.commands_until("(done)"), [command])
        own.tell("(hear 4 referee goal_l_1)", "(hear 4 referee time_over)", "(sense_body 4)", "(think)")
        own.commands_until("(bye)")
        self.assertEqual(self.finish(player), "1: play_on\n4: goal_l_1\n4: time_over\nFinal score 1:0\n")


if __name__ == "__main__":
    main()
