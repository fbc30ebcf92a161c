"""Whether the expert wins its won endings: `python -m benchmarks.endings`.

Two experts play, without search until the stock is empty. A choice on which the solver finished is
proved. Each of the others is put to a far larger search. Times are CPU time.
"""

import argparse
import time
from collections import Counter
from random import Random

from engine import Ending, Rules, Variant, apply, deal, shuffled_deck, view_of
from engine.ai import Level, choose_move
from engine.ai.endgame import WIN
from engine.ai.expert import ENDING_WORK, ending_choice
from engine.ai.lines import is_ending
from engine.ai.network import rated_plays
from engine.ai.playout import Play, Playout
from engine.ai.plays import is_forced
from engine.ai.sampling import move_of, sample_deal
from engine.ai.solver import OutOfWorkError, Solver


def play_an_ending(
    variant: Variant, random: Random, factor: int, times: list[float]
) -> Counter[str]:
    state, counts = deal(Rules(variant), shuffled_deck(36, random)), Counter[str]()
    unfinished: list[tuple[Playout, Play]] = []
    while state.result is None:
        view = view_of(state, seat := state.to_move[0])
        if is_ending(state) and not is_forced(game := sample_deal(view, random)):
            start = time.process_time()
            (play, secured), finished = ending_choice(game, list(rated_plays(game)))
            times.append(time.process_time() - start)
            counts.update(choices=1, won=secured == WIN, unfinished=not finished)
            if not finished:
                unfinished.append((game, play))
            move = move_of(view, play)
        else:
            move = choose_move(view, Level.EXPERT, hurried=True)
        state, _ = apply(state, seat, move)
    if counts["choices"]:
        counts.update(check(unfinished, factor * ENDING_WORK))
        counts.update(endings=1, spoilt=counts["given up"] > 0)
        counts.update(stalled=state.result.ending is Ending.STALLED)
    return counts


def check(unfinished: list[tuple[Playout, Play]], work: int) -> Counter[str]:
    """Backwards, with one solver, so that the later positions help with the earlier ones."""
    counts, solver = Counter[str](), None
    for game, play in reversed(unfinished):
        solver = solver or Solver(game, 0)
        solver.work = work
        try:
            if solver.wins(game.after(play), game.turn):
                counts["won"] += 1
            elif solver.wins(game, game.turn):
                counts.update(["won", "given up"])
        except OutOfWorkError:
            counts["unknown"] += 1
    return counts


def report(name: str, counts: Counter[str], times: list[float]) -> str:
    unfinished = counts["unfinished"] / max(counts["choices"], 1)
    return (
        f"{name:<9} {counts['endings']} endings, {counts['stalled']} stalled, "
        f"{counts['spoilt']} with a win given up; {counts['choices']} choices, "
        f"{counts['unfinished']} unfinished ({unfinished:.1%}), "
        f"{counts['unknown']} beyond the check too; {counts['won']} forced wins, "
        f"{counts['given up']} given up ({counts['given up'] / max(counts['won'], 1):.2%}); "
        f"mean {sum(times) / max(len(times), 1) * 1000:.0f} ms, "
        f"worst {max(times, default=0) * 1000:.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--endings", type=int, default=334, help="in each variant")
    parser.add_argument("--factor", type=int, default=20, help="how much more work the check has")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    counts = {variant: Counter[str]() for variant in Variant}
    times: dict[Variant, list[float]] = {variant: [] for variant in Variant}
    randoms = {variant: Random(f"endings {variant} {options.seed}") for variant in Variant}
    for done in range(1, options.endings + 1):
        for variant in Variant:
            while counts[variant]["endings"] < done:
                random, factor = randoms[variant], options.factor
                counts[variant].update(play_an_ending(variant, random, factor, times[variant]))
        if done % 10 == 0 or done == options.endings:
            lines = [report(variant, counts[variant], times[variant]) for variant in Variant]
            print(*lines, sep="\n", end="\n\n", flush=True)


if __name__ == "__main__":
    main()
