"""Train the computer players' networks: `python -m benchmarks.tuning [NAME...]`. Needs gcc."""

import argparse
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.release import RELEASE, unpacked
from engine import Variant, ai

SOURCES = Path(__file__).parent
WEIGHTS = Path(ai.__file__).parent / "weights"
FLAGS = [
    "-O3", "-march=native", "-ffast-math", "-fno-strict-aliasing", "-fno-loop-unroll-and-jam"
]  # fmt: skip

# Two seats, three or more, and teams; as in match.h.
DUEL, CROWD, TEAMS = range(3)


class Training(NamedTuple):
    variant: Variant
    table: int
    games: int
    rate: float
    #: The networks to start from, in the same folder. Without it, the release's of the same name.
    start: str | None = None


NETWORKS = {
    # Networks with no games stay the release's.
    "simple": Training(Variant.SIMPLE, DUEL, 0, 0.0008),
    "throw-in": Training(Variant.THROW_IN, DUEL, 400_000, 0.0008),
    "transfer": Training(Variant.TRANSFER, DUEL, 800_000, 0.0012),
    "simple-crowd": Training(Variant.SIMPLE, CROWD, 0, 0.001),
    "throw-in-crowd": Training(Variant.THROW_IN, CROWD, 0, 0.001),
    "transfer-crowd": Training(Variant.TRANSFER, CROWD, 50_000, 0.001),
    "throw-in-teams": Training(Variant.THROW_IN, TEAMS, 1_800_000, 0.002, "throw-in"),
    "transfer-teams": Training(Variant.TRANSFER, TEAMS, 600_000, 0.0015, "throw-in-teams"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(NETWORKS)}")
    parser.add_argument("--games", type=int, help="instead of the full number")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder for the weights")
    parser.add_argument("--scratch", action="store_true", help="start from random weights")
    options = parser.parse_args()
    if unknown := set(options.names) - set(NETWORKS):
        parser.error(f"there is no network {min(unknown)!r}")
    options.out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder, unpacked(RELEASE, "engine") as release:
        trainer = Path(folder, "train")
        subprocess.run(["gcc", *FLAGS, SOURCES / "train.c", "-o", trainer, "-lm"], check=True)
        for name in options.names or NETWORKS:
            variant, table, games, rate, start = NETWORKS[name]
            games, began = options.games or games, time.monotonic()
            files = _files(options.out / name)
            if not options.scratch:
                files += _files(
                    options.out / start if start else release / "engine/ai/weights" / name
                )
            print(f"{name}: {games} games", flush=True)
            numbers = [list(Variant).index(variant), table, games, rate]
            subprocess.run([trainer, *map(str, numbers), *files], check=True)
            print(f"  {time.monotonic() - began:.0f} s", flush=True)


def _files(networks: Path) -> list[str]:
    return [f"{networks}-{role}.bin" for role in ("policy", "critic")]


if __name__ == "__main__":
    main()
