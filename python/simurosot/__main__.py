"""The simurosot program that comes with the package."""

import sys

from ._library import run_program


def main() -> None:
    run_program(*sys.argv[1:])


if __name__ == "__main__":
    main()
