"""The simurosot program that comes with the package."""

import os
import sys

from ._library import DATA

PROGRAM = DATA / "simurosot"


def main() -> None:
    os.execv(PROGRAM, ["simurosot", *sys.argv[1:]])


if __name__ == "__main__":
    main()
