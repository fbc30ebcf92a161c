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
    if report.counts["transactions"] <= report.counts["commits"]:
        report.faults.insert(
            0, "no commit was shared, so the run says nothing about those that are"
        )
    for name, count in sorted(report.counts.items()):
        print(f"{name}: {count}")
    print(f"faults found: {len(report.faults)}", *report.faults[:50], sep="\n")
    sys.exit(bool(report.faults))


if __name__ == "__main__":
    main()
