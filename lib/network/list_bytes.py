"""Usage: list_bytes.py FILE HEADER    Writes the bytes of a file as a list of numbers, which C includes."""

import sys
from pathlib import Path

Path(sys.argv[2]).write_text("".join(f"{byte},\n" for byte in Path(sys.argv[1]).read_bytes()))
