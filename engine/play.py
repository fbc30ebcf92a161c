"""Making a move."""

from engine.cards import Card, Mask, mask_of
from engine.check import check_move
from engine.errors import Illegal, IllegalMoveError
from engine.events import Discarded, Drew, Ending, Event, GameOver, PickedUp, Played, WentOut
from engine.moves import Move, Verb
from engine.rules import IDLE_BOUTS_TO_DRAW, Variant
from engine.state import Bout, State, bout_limit, left_of, open_bout, thrower_seats
from engine.view import view_of


def apply(state: State, seat: int, move: Move) -> tuple[State, tuple[Event, ...]]:
    """The state after a move, and what happened. An illegal move raises `IllegalMoveError`."""
    if not 1 <= seat <= state.rules.players:
        raise IllegalMoveError(Illegal.NO_SUCH_SEAT)
    check_move(view_of(state, seat), move)
    events: list[Event] = [Played(seat, move)]
    if move.verb is Verb.RESIGN:
        return _game_over(state, GameOver(seat, Ending.RESIGNED), events)

    laid = mask_of(move.cards)
    hands = list(state.hands)
    hands[seat - 1] &= ~laid
    bout = _bout_after(state, seat, move, hands)
    to_move = _seats_to_move(state, bout, hands)
    if not to_move:
        return _end_bout(state, bout, hands, events)
    history = (*state.history, *events)
    after = state._replace(
        hands=tuple(hands), bout=bout, to_move=to_move, shown=state.shown | laid, history=history
    )
    return after, tuple(events)


def _bout_after(state: State, seat: int, move: Move, hands: list[Mask]) -> Bout:
    bout = state.bout
    match move.verb:
        case Verb.LEAD | Verb.ADD:
            passed = (*bout.passed, seat) if bout.taken else bout.passed
            return bout._replace(unbeaten=bout.unbeaten + move.cards, passed=passed)
        case Verb.BEAT:
            rest = tuple([card for card in bout.unbeaten if card not in move.targets])
            return bout._replace(unbeaten=rest, beaten=bout.beaten + move.pairs, passed=())
        case Verb.TAKE:
            return bout._replace(taken=True, passed=())
        case Verb.TRANSFER:
            defender = left_of(seat, state.rules.players, state.out)
            limit = bout_limit(state.rules, hands[defender - 1], state.discard)
            return Bout(seat, defender, limit, bout.unbeaten + move.cards)
    return bout._replace(passed=(*bout.passed, seat))


def _seats_to_move(state: State, bout: Bout, hands: list[Mask]) -> tuple[int, ...]:
    """Empty when the bout has ended."""
    if state.rules.variant is Variant.SIMPLE:
        return () if bout.taken or bout.beaten else (bout.defender,)
    if bout.awaits_defence:
        return (bout.defender,)
    if not bout.room:
        return ()
    throwers = [
        seat
        for seat in thrower_seats(state.rules, bout, state.out)
        if hands[seat - 1] and seat not in bout.passed
    ]
    return (bout.leader,) if bout.leader in throwers else tuple(throwers)


def _end_bout(
    state: State, bout: Bout, hands: list[Mask], events: list[Event]
) -> tuple[State, tuple[Event, ...]]:
    rules, table = state.rules, bout.cards
    # Cards are left unbeaten without a take only under `taking: unbeaten`.
    picked_up = table if bout.taken else bout.unbeaten
    discarded = tuple([card for card in table if card not in picked_up])
    if discarded:
        events.append(Discarded(discarded))
    if picked_up:
        hands[bout.defender - 1] |= mask_of(picked_up)
        events.append(PickedUp(bout.defender, picked_up))
    stock, drawn = _refill(state, bout, hands, events)

    gone = [seat for seat in rules.seats if not hands[seat - 1] and seat not in state.out]
    events.extend(map(WentOut, gone))
    out = (*state.out, *gone)
    state = state._replace(
        hands=tuple(hands),
        stock=stock,
        drawn=drawn,
        discard=state.discard | mask_of(discarded),
        shown=state.shown | mask_of(table),
        out=out,
        idle_bouts=0 if discarded else state.idle_bouts + 1,
    )
    if result := _result(state):
        cleared = Bout(bout.leader, bout.defender, limit=0)
        return _game_over(state._replace(bout=cleared), result, events)

    leader = bout.defender
    if picked_up or leader in out:
        leader = left_of(leader, rules.players, out)
    after = state._replace(
        bout=open_bout(rules, leader, state.hands, out, state.discard),
        to_move=(leader,),
        history=(*state.history, *events),
    )
    return after, tuple(events)


def _refill(
    state: State, bout: Bout, hands: list[Mask], events: list[Event]
) -> tuple[tuple[Card, ...], tuple[Mask, ...]]:
    """Fills `hands`; returns the stock that is left and what each seat drew."""
    players, stock = state.rules.players, state.stock
    drawn = [0] * players
    leftwards = [(bout.leader - 1 + step) % players + 1 for step in range(players)]
    leftwards.remove(bout.defender)
    for seat in (*leftwards, bout.defender):
        wanted = state.rules.hand_size - hands[seat - 1].bit_count()
        if wanted > 0 and stock:
            cards, stock = stock[:wanted], stock[wanted:]
            drawn[seat - 1] = mask_of(cards)
            hands[seat - 1] |= drawn[seat - 1]
            events.append(Drew(seat, len(cards)))
    return stock, tuple(drawn)


def _result(state: State) -> GameOver | None:
    holders = [seat for seat, hand in enumerate(state.hands, 1) if hand]
    if len(holders) < 2:
        return GameOver(holders[0] if holders else None, Ending.PLAYED_OUT)
    if state.idle_bouts >= IDLE_BOUTS_TO_DRAW:
        return GameOver(None, Ending.STALLED)
    return None


def _game_over(
    state: State, result: GameOver, events: list[Event]
) -> tuple[State, tuple[Event, ...]]:
    events.append(result)
    after = state._replace(to_move=(), result=result, history=(*state.history, *events))
    return after, tuple(events)
