"""`make bench`: the figures of docs/operators/performance.md, each benchmark in its own process."""

import subprocess
import sys

NAMES = ("taps", "group_moves", "sockets", "memory", "engine_speed", "experts", "capacity")

for name in sys.argv[1:] or NAMES:
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
