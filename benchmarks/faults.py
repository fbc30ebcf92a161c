"""The fault run at its full size: a thousand games and a hundred kills."""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

from tests.rig.fault_run import fault_run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"games": 1000, "kills": 100, "groups": 60, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    with tempfile.TemporaryDirectory() as folder:
        report = asyncio.run(fault_run(Path(folder), **vars(parser.parse_args())))
    for name, count in sorted(report.counts.items()):
        print(f"{name}: {count}")
    print(f"faults found: {len(report.faults)}", *report.faults[:50], sep="\n")
    sys.exit(bool(report.faults))


if __name__ == "__main__":
    main()
