"""Making a move."""

from engine.bout_end import end_bout
from engine.cards import BITS, Mask
from engine.check import move_fault
from engine.errors import Illegal, IllegalMoveError
from engine.events import Ending, Event, GameOver, Played
from engine.fast import BEAT, PASS_VERB, SIMPLE, TAKE_VERB, TRANSFER, build
from engine.moves import Move
from engine.state import Bout, State, bout_limit, left_of, thrower_seats


def apply(state: State, seat: int, move: Move) -> tuple[State, tuple[Event, ...]]:
    """The state after a move, and what happened. An illegal move raises `IllegalMoveError`."""
    rules, hands, shown = state.rules, [*state.hands], state.shown
    if not 1 <= seat <= rules.players:
        raise IllegalMoveError(Illegal.NO_SUCH_SEAT)
    if fault := move_fault(state, seat, hands[seat - 1], move):
        raise IllegalMoveError(fault)
    played = build(Played, (seat, move))
    verb, cards = move.verb, move.cards
    leader, defender, limit, unbeaten, beaten, taken, passed = state.bout

    # The cards go from the hand to the table.
    for card in cards:
        hands[seat - 1] ^= BITS[card]
        shown |= BITS[card]
    if verb is BEAT:
        left, passed = [*unbeaten], ()
        for place, target in enumerate(move.targets):
            left.remove(target)
            beaten += ((target, cards[place]),)
        unbeaten = tuple(left)
    elif cards:
        unbeaten += cards
        if taken:
            passed += (seat,)
        elif verb is TRANSFER:
            leader, defender = seat, left_of(seat, rules.players, state.out)
            limit = bout_limit(rules, hands[defender - 1], state.discard)
    elif verb is TAKE_VERB:
        taken, passed = True, ()
    elif verb is PASS_VERB:
        passed += (seat,)
    else:
        return _resign(state, played)

    # The bout ends when nobody is left to move.
    to_move: tuple[int, ...]
    if rules.variant is SIMPLE:
        to_move = () if taken or beaten else (defender,)
    elif unbeaten and not taken:
        to_move = (defender,)
    elif len(unbeaten) + len(beaten) == limit:
        to_move = ()
    elif hands[leader - 1] and leader not in passed:
        to_move = (leader,)
    else:
        to_move = _other_throwers(state, hands, passed) if rules.players > 2 else ()

    if not to_move:
        covered = sum(beaten, ()) if beaten else ()
        if taken:
            return end_bout(state, played, hands, shown, (), covered + unbeaten)
        # Cards are left unbeaten without a take only under `taking: unbeaten`.
        return end_bout(state, played, hands, shown, covered, unbeaten)
    events = (played,)
    bout = build(Bout, (leader, defender, limit, unbeaten, beaten, taken, passed))
    return build(State, (
        rules, state.trump_card, tuple(hands), state.stock, bout, to_move, state.drawn,
        state.discard, shown, state.out, state.idle_bouts, None, state.history + events,
    )), events  # fmt: skip


def _other_throwers(state: State, hands: list[Mask], passed: tuple[int, ...]) -> tuple[int, ...]:
    """Who may throw in, all at once, when the leader has passed or has no cards."""
    throwers = thrower_seats(state.rules, state.bout, state.out)
    return tuple([seat for seat in throwers if hands[seat - 1] and seat not in passed])


def _resign(state: State, played: Played) -> tuple[State, tuple[Event, ...]]:
    result = GameOver(played.seat, Ending.RESIGNED)
    events = (played, result)
    return state._replace(to_move=(), result=result, history=state.history + events), events
