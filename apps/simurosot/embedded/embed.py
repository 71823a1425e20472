#!/usr/bin/env python3
"""Usage: embed.py ROOT OUTPUT.c DEPFILE PATH...

Writes files of the source tree as the C table of embedded.h. A source brings the project's own
headers that it includes.
"""

import re
import sys
from pathlib import Path

root, output, depfile, *wanted = (Path(word).resolve() for word in sys.argv[1:])
found = {}
while wanted:
    path = wanted.pop()
    if path not in found:
        found[path] = path.read_bytes()
        for name in re.findall(r'^#include ["<](.+)[">]', found[path].decode(errors="replace"), re.MULTILINE):
            places = (path.parent, root / "lib", root / "include")
            wanted += [(place / name).resolve() for place in places if (place / name).is_file()][:1]

arrays, rows = [], []
for number, (path, content) in enumerate(sorted(found.items())):
    arrays.append(f"static const unsigned char text{number}[] = {{{','.join(map(str, content + bytes(1)))}}};\n")
    rows.append(f'    {{"{path.relative_to(root).as_posix()}", (const char *)text{number}, {len(content)}}},\n')
output.write_text('#include "embedded/embedded.h"\n' + "".join(arrays)
                  + "const embedded_file embedded_files[] = {\n" + "".join(rows) + "    {0}};\n")
depfile.write_text(sys.argv[2] + ": " + " ".join(str(path).replace(" ", "\\ ") for path in found) + "\n")
