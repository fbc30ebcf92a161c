"""The end of a bout: clearing the table, drawing, going out, and who leads next."""

from functools import cache

from engine.cards import BITS, Card, Mask
from engine.events import Discarded, Drew, Ending, Event, GameOver, PickedUp, Played, WentOut
from engine.fast import build
from engine.rules import IDLE_BOUTS_TO_DRAW
from engine.state import Bout, State, left_of, open_bout

# There are only 36 different ones.
_drew = cache(Drew)


def end_bout(
    state: State,
    played: Played,
    hands: list[Mask],
    shown: Mask,
    discarded: tuple[Card, ...],
    picked_up: tuple[Card, ...],
) -> tuple[State, tuple[Event, ...]]:
    """`state` is from before the bout's last move; `hands` and `shown` are from after it.

    `hands` is changed in place.
    """
    rules, stock, discard, out = state.rules, state.stock, state.discard, state.out
    leader, defender, players = state.bout.leader, state.bout.defender, rules.players
    events: tuple[Event, ...] = (played,)
    if discarded:
        for card in discarded:
            discard |= BITS[card]
        events += (build(Discarded, (discarded,)),)
    if picked_up:
        for card in picked_up:
            hands[defender - 1] |= BITS[card]
        events += (build(PickedUp, (defender, picked_up)),)
    idle_bouts = 0 if discarded else state.idle_bouts + 1

    drawn = [0] * players
    if stock:
        hand_size = rules.hand_size
        for seat in _drawing_order(players, leader, defender):
            wanted = hand_size - hands[seat - 1].bit_count()
            if wanted > 0 and stock:
                cards, stock = stock[:wanted], stock[wanted:]
                for card in cards:
                    drawn[seat - 1] |= BITS[card]
                hands[seat - 1] |= drawn[seat - 1]
                events += (_drew(seat, len(cards)),)

    result = None
    if not all(hands) or idle_bouts >= IDLE_BOUTS_TO_DRAW:
        gone = _newly_out(hands, out)
        out += gone
        events += tuple(map(WentOut, gone))
        result = _result(hands, idle_bouts)

    to_move: tuple[int, ...]
    if result is None:
        leader = left_of(defender, players, out) if picked_up or defender in out else defender
        bout, to_move = open_bout(rules, leader, hands, out, discard), (leader,)
    else:
        bout, to_move = Bout(leader, defender, limit=0), ()
        events += (result,)
    return build(State, (
        rules, state.trump_card, tuple(hands), stock, bout, to_move, tuple(drawn),
        discard, shown, out, idle_bouts, result, state.history + events,
    )), events  # fmt: skip


@cache
def _drawing_order(players: int, leader: int, defender: int) -> tuple[int, ...]:
    leftwards = [(leader - 1 + step) % players + 1 for step in range(players)]
    leftwards.remove(defender)
    return (*leftwards, defender)


def _newly_out(hands: list[Mask], out: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([seat for seat, hand in enumerate(hands, 1) if not hand and seat not in out])


def _result(hands: list[Mask], idle_bouts: int) -> GameOver | None:
    holders = [seat for seat, hand in enumerate(hands, 1) if hand]
    if len(holders) < 2:
        return GameOver(holders[0] if holders else None, Ending.PLAYED_OUT)
    if idle_bouts >= IDLE_BOUTS_TO_DRAW:
        return GameOver(None, Ending.STALLED)
    return None
