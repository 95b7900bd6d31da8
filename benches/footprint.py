#!/usr/bin/env python3
"""Prints each program's size, its time to a first frame, and its peak memory in play. For Linux.

    cargo build --release --workspace --bins
    benches/footprint.py target/release

It opens windows, so it needs a display; `xvfb-run -s "-screen 0 1920x1080x24"` gives one.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAMS = ["fireball", "breakout", "craps", "homeward", "guanpai", "parlor"]
STARTS = 9
PLAYED_TICKS = 600


def run(program, *flags):
    """The seconds from start to exit, and the peak resident bytes."""
    with tempfile.TemporaryDirectory() as data:
        began = time.perf_counter()
        process = subprocess.Popen([program, "--size", "1280x720", "--mute", "--data-dir", data, *flags])
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
    if status != 0:
        sys.exit(f"{program} failed")
    return seconds, usage.ru_maxrss * 1024


if len(sys.argv) != 2:
    sys.exit(__doc__)
print("| Program | File | Start, one frame and exit | Peak memory |\n|---|---|---|---|")
for name in PROGRAMS:
    program = Path(sys.argv[1], name)
    first_frame = statistics.median(run(program, "--ticks", "1")[0] for _ in range(STARTS))
    # The launcher's previews play by themselves.
    _, peak = run(program, "--seed", "7", "--ticks", str(PLAYED_TICKS), *([] if name == "parlor" else ["--autoplay"]))
    print(f"| `{name}` | {program.stat().st_size / 1e6:.1f} MB | {first_frame * 1e3:.0f} ms | {peak / 1e6:.0f} MB |")
