"""Train the computer players' networks: `python -m benchmarks.tuning [NAME...]`. Needs gcc."""

import argparse
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from engine import Variant, ai

SOURCES = Path(__file__).parent
WEIGHTS = Path(ai.__file__).parent / "weights"
FLAGS = ["-O3", "-march=native", "-ffast-math", "-fno-strict-aliasing", "-fno-loop-unroll-and-jam"]
#: Games of self-play: for two seats, and for three or more.
GAMES = {False: 1_200_000, True: 300_000}
NETWORKS = {
    f"{variant}-crowd" if crowd else str(variant): (number, crowd)
    for crowd in GAMES
    for number, variant in enumerate(Variant)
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
            variant, crowd = NETWORKS[name]
            games, start = options.games or GAMES[crowd], time.monotonic()
            outputs = [options.out / f"{name}-{role}.bin" for role in ("policy", "critic")]
            subprocess.run([trainer, *map(str, [variant, int(crowd), games, *outputs])], check=True)
            print(f"{name}: {games} games in {time.monotonic() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
