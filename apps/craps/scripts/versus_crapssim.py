#!/usr/bin/env python3
"""Times `craps simulate` against crapssim: 10 chips on the pass line, one thread each.

    pip install crapssim==0.4.1
    cargo build --release -p craps
    apps/craps/scripts/versus_crapssim.py target/release/craps

The two take turns, and each is charged CPU time, so that other work on the machine counts for
little. crapssim is not charged for starting Python; craps is charged for its whole process. The
exit status is 1 if craps is less than 1,000 times as fast.
"""

import json
import resource
import statistics
import subprocess
import sys
import time
from importlib.metadata import version

import crapssim

ROUNDS = 5
PEER_ROLLS = 20_000
OWN_ROLLS = 200_000_000
TARGET_RATIO = 1000


def peer_rate(seed):
    table = crapssim.Table(seed=seed)
    table.add_player(bankroll=10**9, strategy=crapssim.strategy.BetPassLine(10))
    started = time.process_time()
    table.run(max_rolls=PEER_ROLLS, verbose=False)
    return table.dice.n_rolls / (time.process_time() - started)


def own_rate(binary, seed):
    def children_seconds():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    command = [binary, "simulate", "--strategy", "pass", "--rolls", str(OWN_ROLLS), "--seed", str(seed), "--json"]
    started = children_seconds()
    report = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return report["rolls"] / (children_seconds() - started)


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    rates = [(peer_rate(seed), own_rate(sys.argv[1], seed)) for seed in range(ROUNDS)]
    peer, own = map(statistics.median, zip(*rates))
    ratios = [own / peer for peer, own in rates]
    print(f"crapssim {version('crapssim')}  {peer:>12,.0f} rolls a second")
    print(f"craps           {own:>12,.0f} rolls a second")
    print(f"ratio           {statistics.median(ratios):>12,.0f}  ({min(ratios):,.0f} to {max(ratios):,.0f})")
    sys.exit(statistics.median(ratios) < TARGET_RATIO)


if __name__ == "__main__":
    main()
