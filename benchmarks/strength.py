"""How strong and how quick the computer players are: `python -m benchmarks.strength [PART...]`.

Each line is printed as soon as it is measured. Times are CPU time.
"""

import argparse
import time
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from benchmarks.release import RELEASE, ReleasedPlayer, released_player
from engine import (
    TAKE,
    Card,
    Move,
    Record,
    Rules,
    Taking,
    Variant,
    View,
    apply,
    deal,
    shuffled_deck,
    view_of,
)
from engine.ai import Level, choose_move, review
from engine.ai.arena import Arena, Standing
from engine.options import Teams
from engine.rules import IDLE_BOUTS_TO_DRAW

LARGE_HAND = 25


class Run(NamedTuple):
    games: int
    seed: int
    variants: list[Variant]
    release: str


class ArenaWithRelease(Arena):
    """Every seat but the first standing's is played by an earlier release."""

    def __init__(
        self, rules: Rules, levels: list[Level], seed: int, player: ReleasedPlayer
    ) -> None:
        super().__init__(rules, levels, seed, time.process_time)
        self._player = player

    def _choose(self, standing: Standing, view: View, seed: int, deck: Sequence[Card]) -> Move:
        if standing is self.standings[0]:
            return super()._choose(standing, view, seed, deck)
        assert view.seat is not None
        record = Record(view.rules, tuple(deck), view.moves)
        return self._player(record, view.seat, standing.level, seed)


def match(rules: Rules, names: str, run: Run, against: ReleasedPlayer | None = None) -> str:
    """The score of the first of the levels, which are in the order of their seats."""
    levels = [Level(name) for name in names.split()]
    arena = Arena(rules, levels, run.seed, time.process_time)
    if against:
        arena = ArenaWithRelease(rules, levels, run.seed, against)
    stalled = sum(
        game.idle_bouts == IDLE_BOUTS_TO_DRAW for game in arena.play(-(-run.games // len(levels)))
    )
    first = arena.standings[0]
    low, high = first.interval
    return (
        f"{' '.join([rules.variant, *rules.house_rules]):<9} {names}: {first.score:.1%} "
        f"({low:.1%} to {high:.1%}), {first.durak} lost, {first.draws} drawn and {stalled} stalled "
        f"of {first.games}; {_times(first.seconds / first.moves, first.slowest)}"
    )


def duels(run: Run, *pairs: str) -> Iterator[str]:
    return (match(Rules(variant), pair, run) for pair in pairs for variant in run.variants)


def expert(run: Run) -> Iterator[str]:
    return duels(run, "expert greedy", "expert medium")


def ladder(run: Run) -> Iterator[str]:
    return duels(run, "medium easy", "medium greedy", "easy greedy", "greedy random")


def stalls(run: Run) -> Iterator[str]:
    return duels(run, "easy easy", "medium medium", "expert expert")


def release(run: Run) -> Iterator[str]:
    with released_player(run.release) as player:
        for variant in run.variants:
            yield f"against {run.release}, {match(Rules(variant), 'expert expert', run, player)}"


def crowd(run: Run) -> Iterator[str]:
    for players in (3, 4, 5):
        for variant in run.variants:
            yield match(Rules(variant, players), "expert" + " greedy" * (players - 1), run)


def teams(run: Run) -> Iterator[str]:
    for partner in ("expert", "greedy"):
        for variant in run.variants:
            if variant is not Variant.SIMPLE:
                rules = Rules(variant, 4, teams=Teams.ON)
                yield match(rules, f"expert greedy {partner} greedy", run)


def large_hands(run: Run) -> Iterator[str]:
    """One seat takes until it holds 25 cards; both are timed while it has that many."""
    random = Random(run.seed)
    for rules in [Rules(taking=taking) for taking in Taking] + [
        Rules(variant, deck_size=size) for variant in list(Variant)[1:] for size in (36, 52)
    ]:
        times = []
        for _ in range(run.games // 20):
            times += [
                _timed(choose_move, view, Level.EXPERT) for view in _large_hand_views(rules, random)
            ]
        yield (
            f"{rules.variant:<9} {rules.deck_size} cards, taking {rules.taking}, {len(times)} "
            f"moves at {LARGE_HAND} cards or more: {_times(sum(times) / len(times), max(times))}"
        )


def _large_hand_views(rules: Rules, random: Random) -> Iterator[View]:
    state = deal(rules, shuffled_deck(rules.deck_size, random))
    moves_left = 12
    while state.result is None and moves_left:
        seat = state.to_move[0]
        view = view_of(state, seat)
        move = choose_move(view, Level.GREEDY)
        if view.counts[1] >= LARGE_HAND:
            yield view
            moves_left -= 1
        elif seat == 2 and view.bout.awaits_defence:
            move = TAKE
        state, _ = apply(state, seat, move)


def reviews(run: Run) -> Iterator[str]:
    random = Random(run.seed)
    for variant in run.variants:
        times = []
        for game in range(max(run.games // 100, 1)):
            rules, deck = Rules(variant, 2 + game % 2), shuffled_deck(36, random)
            state = deal(rules, deck)
            while state.result is None:
                seat = state.to_move[0]
                move = choose_move(view_of(state, seat), Level.EASY, run.seed)
                state, _ = apply(state, seat, move)
            times.append(_timed(review, Record(rules, deck, view_of(state).moves), 1))
        yield f"{variant:<9} {len(times)} reviews: {_times(sum(times) / len(times), max(times))}"


def _timed(function: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


def _times(mean: float, worst: float) -> str:
    return f"mean {mean * 1000:.1f} ms, worst {worst * 1000:.0f} ms"


def main() -> None:
    every = (expert, ladder, stalls, release, crowd, teams, large_hands, reviews)
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}")
    parser.add_argument("--games", type=int, default=400, help="for each line; at least 20")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--variant", type=Variant, choices=Variant, help="instead of all three")
    parser.add_argument("--release", default=RELEASE, help="the commit that `release` plays")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)!r}")
    if options.games < 20:
        parser.error("--games is at least 20")
    variants = [options.variant] if options.variant else list(Variant)
    for name in options.parts or parts:
        for line in parts[name](Run(options.games, options.seed, variants, options.release)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
