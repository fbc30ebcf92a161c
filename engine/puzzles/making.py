"""Finding puzzles in games, proving them and rating them."""

from collections.abc import Iterator
from dataclasses import replace
from math import log2
from random import Random

from engine.ai.endgame import WIN
from engine.ai.levels import Level, choose_move
from engine.ai.lines import BestPlay, is_ending
from engine.ai.solver import OutOfWorkError
from engine.deal import deal, shuffled_deck
from engine.events import Played
from engine.legal import legal_moves
from engine.moves import Move
from engine.play import apply
from engine.puzzles.model import Puzzle, id_of
from engine.record import Record
from engine.rules import Rules, Variant
from engine.state import State
from engine.view import view_of

#: What a person can work out, and the solver can answer at once. Transfers add many lines.
_MOST_CARDS = {Variant.SIMPLE: 14, Variant.THROW_IN: 12, Variant.TRANSFER: 10}
_MOST_IN_HAND = 8
_FEWEST_MOVES = 3
_SHIPPED_WORK = 20_000
_REVIEW_WORK = 300_000
#: How often a player of the games that are searched moves at random, and not as `greedy` does.
_RANDOM_SHARE = 0.15


def puzzle_from_game(record: Record, index: int) -> Puzzle | None:
    """The position before `record.moves[index]`, such as a review's missed forced win.

    Several moves may win, and `solution` is the quickest. None if no forced win is proved there.
    """
    start = Record(record.rules, record.deck, record.moves[:index])
    state = start.replay()
    if not is_ending(state):
        return None
    best = BestPlay(state, _REVIEW_WORK, _REVIEW_WORK // 3)
    try:
        return _puzzle(start, state, best) if best.value(state) == WIN else None
    except OutOfWorkError:
        return None


def only_win(state: State, best: BestPlay) -> Move | None:
    """The one legal move that wins, if there is just one and `greedy` does not play it."""
    view = view_of(state, state.to_move[0])
    if best.winning(state, [choose_move(view, Level.GREEDY)]):
        return None
    winning = best.winning(state, legal_moves(view))
    return winning[0] if len(winning) == 1 else None


def puzzles_of_a_game(variant: Variant, random: Random) -> Iterator[Puzzle]:
    """Plays a game with the two baselines, which never change, and yields its puzzles."""
    rules, deck, seed = Rules(variant), shuffled_deck(36, random), random.getrandbits(32)
    state, chance = deal(rules, deck), Random(seed)
    while not state.result:
        view = view_of(state, seat := state.to_move[0])
        if _may_be_a_puzzle(state):
            best = BestPlay(state, _SHIPPED_WORK, _SHIPPED_WORK)
            try:
                if solution := only_win(state, best):
                    puzzle = _puzzle(Record(rules, deck, view.moves), state, best)
                    if best.race.work > 0:
                        # A beat may be paired in two ways, and this is the one that is listed.
                        yield replace(puzzle, solution=solution)
            except OutOfWorkError:
                pass
        level = Level.RANDOM if chance.random() < _RANDOM_SHARE else Level.GREEDY
        state, _ = apply(state, seat, choose_move(view, level, seed))


def _may_be_a_puzzle(state: State) -> bool:
    return (
        is_ending(state)
        and sum(state.counts) + len(state.bout.cards) <= _MOST_CARDS[state.rules.variant]
        and max(state.counts) <= _MOST_IN_HAND
        and len(legal_moves(view_of(state, state.to_move[0]))) >= _FEWEST_MOVES
    )


def _puzzle(record: Record, state: State, best: BestPlay) -> Puzzle:
    line = best.line(state)
    return Puzzle(id_of(state), record, line[0].seat, line[0].move, _rating(state, line, best))


def _rating(state: State, line: tuple[Played, ...], best: BestPlay) -> int:
    """Grows with the cards, the length of the line, and how few moves win at each turn of it.

    A turn counts far less where the obvious move is among those that win.
    """
    rating = 350.0 + 40 * sum(state.counts)
    for played in line:
        view = view_of(state, played.seat)
        if played.seat == line[0].seat and len(moves := legal_moves(view)) > 1:
            obvious = best.winning(state, [choose_move(view, Level.GREEDY)])
            narrowness = log2(len(moves) / len(best.winning(state, moves)))
            rating += 50 + (40 if obvious else 150) * narrowness
        state, _ = apply(state, played.seat, played.move)
    # A very long line is tiring rather than hard.
    return round(min(rating, 1000 + rating / 2, 2600) / 10) * 10
