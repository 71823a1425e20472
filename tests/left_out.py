"""Usage: left_out.py BUILD_FOLDER    Names what the latest run of the tests left out, and why."""

import json
import re
import sys
from pathlib import Path

build = Path(sys.argv[1])
ran = {run["name"].split(" / ")[-1]: run for run in map(json.loads, (build / "meson-logs/testlog.json").read_text().splitlines())}
tests = Path(__file__).parent
every = {str(file.relative_to(tests).with_suffix("")) for file in tests.glob("**/test_*") if file.suffix in (".c", ".py")}
notes = [f"{name}: not run" for name in sorted(every - ran.keys())]
for name, run in sorted(ran.items()):
    reasons = set(re.findall(r"skipped ['\"](.*)['\"]", run.get("stdout", "") + run.get("stderr", "")))
    if reasons or run["result"] == "SKIP":
        notes.append(f"{name}: {'; '.join(sorted(reasons)) or 'no real data'}")
if notes:
    print("\nLeft out, wholly or in part:", *notes, sep="\n  ")
    print("./run-tests --all installs the tools and runs every suite. CONTRIBUTING.md says which tests need more than that.")
