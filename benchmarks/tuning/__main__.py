"""Train the computer players' networks: `python -m benchmarks.tuning [NAME...]`. Needs gcc."""

import argparse
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from engine import Variant, ai

SOURCES = Path(__file__).parent
WEIGHTS = Path(ai.__file__).parent / "weights"
FLAGS = ["-O3", "-march=native", "-ffast-math", "-fno-strict-aliasing", "-fno-loop-unroll-and-jam"]


class Training(NamedTuple):
    variant: Variant
    #: Three seats or more.
    crowd: bool
    games: int
    #: The networks to start from, which have to be in the same folder.
    start: str | None = None


NETWORKS = {
    "simple": Training(Variant.SIMPLE, False, 1_200_000),
    "throw-in": Training(Variant.THROW_IN, False, 1_200_000),
    "transfer": Training(Variant.TRANSFER, False, 400_000, "throw-in"),
    "simple-crowd": Training(Variant.SIMPLE, True, 120_000, "simple"),
    "throw-in-crowd": Training(Variant.THROW_IN, True, 120_000, "throw-in"),
    "transfer-crowd": Training(Variant.TRANSFER, True, 120_000, "transfer"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(NETWORKS)}")
    parser.add_argument("--games", type=int, help="instead of the full number")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder for the weights")
    options = parser.parse_args()
    if unknown := set(options.names) - set(NETWORKS):
        parser.error(f"there is no network {min(unknown)!r}")
    options.out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder:
        trainer = Path(folder, "train")
        subprocess.run(["gcc", *FLAGS, SOURCES / "train.c", "-o", trainer, "-lm"], check=True)
        for name in options.names or NETWORKS:
            variant, crowd, games, first = NETWORKS[name]
            games, start = options.games or games, time.monotonic()
            numbers = [list(Variant).index(variant), int(crowd), games]
            files = [
                options.out / f"{each}-{role}.bin"
                for each in filter(None, [name, first])
                for role in ("policy", "critic")
            ]
            subprocess.run([trainer, *map(str, numbers), *files], check=True)
            print(f"{name}: {games} games in {time.monotonic() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
