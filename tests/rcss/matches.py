"""Plays two difficulties of the RoboCup team against each other on the real server, changing ends."""

import argparse

from real_server import NO_EXTRA_TIME, QUICK, enter_private_network, match

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("difficulties", type=int, nargs=2)
parser.add_argument("--matches", type=int, default=10)
parser.add_argument("--seed", type=int, default=1001, help="of the first match")
parser.add_argument("--real-time", action="store_true")
parser.add_argument("--option", action="append", default=[], help="of the server, such as half_time=60")
given = parser.parse_args()
enter_private_network()

options = NO_EXTRA_TIME + QUICK + [f"synch_mode={str(not given.real_time).lower()}"] + given.option
results = []
for seed in range(given.seed, given.seed + given.matches):
    ends = 1 if seed % 2 else -1
    *reports, log = match(*given.difficulties[::ends], seed, *options)
    first = reports[::ends][0]
    results.append((first["goals_for"], first["goals_against"]))
    totals = {name: sum(report[name] for report in reports)
              for name in ("catches", "command_errors", "missed_cycles", "player_cycles")}
    print(f"seed {seed}: {first['goals_for']}:{first['goals_against']} from the {first['side']}"
          f" after {first['time']} cycles; {totals}; the server could not parse {log.count('Error parsing')}", flush=True)
print(f"won {sum(a > b for a, b in results)}, drew {sum(a == b for a, b in results)},"
      f" lost {sum(a < b for a, b in results)}; goals {sum(a for a, _ in results)}:{sum(b for _, b in results)}")
