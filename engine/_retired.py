"""Names of earlier releases that have no successor. Only `_moved` imports this."""

from collections.abc import Callable, Iterable
from itertools import combinations
from typing import Protocol, TypeVar

from engine import play
from engine.cards import CARDS, Card, Mask, Suit, by_rank, mask_of
from engine.check import why_illegal
from engine.errors import Illegal
from engine.events import Event, GameOver, Played
from engine.moves import Move, Verb
from engine.rules import HOUSE_RULES, Rules, Taking, Variant
from engine.state import Bout, State
from engine.view import View

T = TypeVar("T")

build = tuple.__new__
LEAD, BEAT, ADD, TRANSFER = Verb.LEAD, Verb.BEAT, Verb.ADD, Verb.TRANSFER
TAKE_VERB, PASS_VERB, RESIGN_VERB = Verb.TAKE, Verb.PASS, Verb.RESIGN
SIMPLE, WITH_TRANSFERS, TAKING_ALL = Variant.SIMPLE, Variant.TRANSFER, Taking.ALL

OPTIONS = {name: type(rule.default) for name, rule in HOUSE_RULES.items() if rule.has_header}
BITS = tuple(1 << card for card in CARDS)
BEATERS = tuple(
    tuple(mask_of(other for other in CARDS if other.beats(card, trump)) for card in CARDS)
    for trump in Suit
)


def tabulate(of_rank: Callable[[tuple[Card, ...]], Iterable[T]]) -> Callable[[Mask], tuple[T, ...]]:
    return lambda mask: tuple(each for rank in by_rank(mask) for each in of_rank(rank))


pairs_in = tabulate(lambda rank: combinations(rank, 2))


class Public(Protocol):
    """What a `State` and a `View` have in common, all of which everyone may know."""

    @property
    def rules(self) -> Rules: ...
    @property
    def trump_card(self) -> Card: ...
    @property
    def counts(self) -> tuple[int, ...]: ...
    @property
    def bout(self) -> Bout: ...
    @property
    def to_move(self) -> tuple[int, ...]: ...
    @property
    def out(self) -> tuple[int, ...]: ...
    @property
    def result(self) -> GameOver | None: ...


def move_fault(game: Public, seat: int | None, hand: Mask, move: Move) -> Illegal | None:
    view = View(
        game.rules, seat, hand, 0, game.trump_card, 0, game.counts, (), 0,
        game.bout, game.to_move, game.out, 0, game.result, (),
    )  # fmt: skip
    return why_illegal(view, move)


def end_bout(
    state: State,
    played: Played,
    hands: list[Mask],
    shown: Mask,
    discarded: tuple[Card, ...],
    picked_up: tuple[Card, ...],
) -> tuple[State, tuple[Event, ...]]:
    after = state._replace(hands=tuple(hands), shown=shown, history=(*state.history, played))
    after = play.end_bout(after, discarded, picked_up)
    hands[:] = after.hands
    return after, after.history[len(state.history) :]
