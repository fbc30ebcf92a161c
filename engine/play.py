"""Making a move: what each verb does, who moves next, and what follows a bout."""

from collections.abc import Callable

from engine.cards import Card, Mask, mask_of
from engine.check import check_move
from engine.deal import full_deck
from engine.errors import Illegal, IllegalMoveError
from engine.events import Discarded, Drew, Ending, Event, GameOver, PickedUp, Played, WentOut
from engine.moves import Move, Verb
from engine.rules import IDLE_BOUTS_TO_DRAW
from engine.state import Bout, State, defender_place, next_place, open_bout, thrower_seats
from engine.view import view_of

MAX_EPAULETTES = 2


def apply(state: State, seat: int, move: Move) -> tuple[State, tuple[Event, ...]]:
    """The state after a move, and what happened. An illegal move raises `IllegalMoveError`."""
    if seat not in state.rules.seats:
        raise IllegalMoveError(Illegal.NO_SUCH_SEAT)
    check_move(view_of(state, seat), move)
    laid = 0 if move.verb is Verb.SHOW else mask_of(move.cards)
    after = state._replace(
        hands=_with_hand(state.hands, seat, state.hands[seat - 1] & ~laid),
        shown=state.shown | mask_of(move.cards),
        history=(*state.history, Played(seat, move)),
    )
    after = _VERBS[move.verb](after, seat, move)
    return after, after.history[len(state.history) :]


# The moves. Each gets a state in which the cards that it lays have already left the hand.


def _lead(state: State, seat: int, move: Move) -> State:
    return _play_on(state, state.bout._replace(unbeaten=tuple(move.cards)))


def _beat(state: State, seat: int, move: Move) -> State:
    bout = state.bout
    unbeaten = tuple(card for card in bout.unbeaten if card not in move.targets)
    beaten = bout.beaten + move.pairs
    return _play_on(state, bout._replace(unbeaten=unbeaten, beaten=beaten, passed=()))


def _take(state: State, seat: int, move: Move) -> State:
    return _play_on(state, state.bout._replace(taken=True, passed=()))


def _add(state: State, seat: int, move: Move) -> State:
    """After a take, an add counts as the seat's pass as well."""
    bout = state.bout
    passed = (*bout.passed, seat) if bout.taken else bout.passed
    return _play_on(state, bout._replace(unbeaten=bout.unbeaten + move.cards, passed=passed))


def _pass(state: State, seat: int, move: Move) -> State:
    return _play_on(state, state.bout._replace(passed=(*state.bout.passed, seat)))


def _transfer(state: State, seat: int, move: Move) -> State:
    return _pass_attack_on(state, state.bout._replace(unbeaten=state.bout.unbeaten + move.cards))


def _show(state: State, seat: int, move: Move) -> State:
    return _pass_attack_on(state, state.bout._replace(shown_trump=move.cards[0], shown_by=seat))


def _pass_attack_on(state: State, bout: Bout) -> State:
    """The defender's place becomes the leader's, against the next place and with a new limit."""
    rules = state.rules
    new = open_bout(rules, defender_place(rules, bout), state.hands, state.out, state.discard)
    return _play_on(
        state,
        bout._replace(leader=new.leader, defender=new.defender, limit=new.limit, place=new.place),
    )


def _resign(state: State, seat: int, move: Move) -> State:
    return _end_game(state, GameOver(seat, Ending.RESIGNED))


_VERBS: dict[Verb, Callable[[State, int, Move], State]] = {
    Verb.LEAD: _lead,
    Verb.BEAT: _beat,
    Verb.TAKE: _take,
    Verb.ADD: _add,
    Verb.PASS: _pass,
    Verb.TRANSFER: _transfer,
    Verb.SHOW: _show,
    Verb.RESIGN: _resign,
}


# Who moves next.


def _play_on(state: State, bout: Bout) -> State:
    """The bout ends when nobody is left to move."""
    state = state._replace(bout=bout, to_move=_seats_to_move(state, bout))
    if state.to_move:
        return state
    if bout.taken:
        return end_bout(state, discarded=(), picked_up=bout.cards)
    # Only a partial beat leaves cards unbeaten.
    return end_bout(state, discarded=sum(bout.beaten, ()), picked_up=bout.unbeaten)


def _seats_to_move(state: State, bout: Bout) -> tuple[int, ...]:
    if not state.rules.allows_throwing_in:
        return () if bout.taken or bout.beaten else (bout.defender,)
    if bout.awaits_defence:
        return (bout.defender,)
    if not bout.room:
        return ()
    throwers = tuple(
        seat
        for seat in thrower_seats(state.rules, bout, state.out)
        if state.hands[seat - 1] and seat not in bout.passed
    )
    return (bout.leader,) if bout.leader in throwers else throwers


# After a bout.


def end_bout(state: State, discarded: tuple[Card, ...], picked_up: tuple[Card, ...]) -> State:
    state = _clear_table(state, discarded, picked_up)
    state = _refill_hands(state)
    state = _put_out_empty_hands(state)
    rules, bout = state.rules, state.bout
    if result := _result(state):
        cleared = Bout(bout.leader, bout.defender, limit=0, place=bout.place)
        return _end_game(state._replace(bout=cleared), result)
    place = defender_place(rules, bout)
    if picked_up or (place in state.out and not rules.has_teams):
        place = next_place(rules, place, state.out)
    bout = open_bout(rules, place, state.hands, state.out, state.discard)
    return state._replace(bout=bout, to_move=(bout.leader,))


def _clear_table(state: State, discarded: tuple[Card, ...], picked_up: tuple[Card, ...]) -> State:
    defender, history = state.bout.defender, state.history
    if discarded:
        history += (Discarded(discarded),)
    if picked_up:
        history += (PickedUp(defender, picked_up),)
    return state._replace(
        hands=_with_hand(state.hands, defender, state.hands[defender - 1] | mask_of(picked_up)),
        discard=state.discard | mask_of(discarded),
        idle_bouts=0 if discarded else state.idle_bouts + 1,
        history=history,
    )


def _refill_hands(state: State) -> State:
    """One seat completely before the next: the leader, the others leftwards, the defender last."""
    rules, bout, stock, history = state.rules, state.bout, state.stock, state.history
    hands, drawn = list(state.hands), [0] * rules.players
    leftwards = [*rules.seats[bout.leader - 1 :], *rules.seats[: bout.leader - 1]]
    leftwards.remove(bout.defender)
    for seat in [*leftwards, bout.defender]:
        wanted = rules.hand_size - hands[seat - 1].bit_count()
        if wanted > 0 and stock:
            cards, stock = stock[:wanted], stock[wanted:]
            drawn[seat - 1] = mask_of(cards)
            hands[seat - 1] |= drawn[seat - 1]
            history += (Drew(seat, len(cards)),)
    return state._replace(hands=tuple(hands), stock=stock, drawn=tuple(drawn), history=history)


def _put_out_empty_hands(state: State) -> State:
    gone = [seat for seat, hand in enumerate(state.hands, 1) if not hand and seat not in state.out]
    return state._replace(out=(*state.out, *gone), history=(*state.history, *map(WentOut, gone)))


def _result(state: State) -> GameOver | None:
    """Judged after the refill, while `state.bout` is still the bout that has ended."""
    rules, defender = state.rules, state.bout.defender
    holders = [seat for seat, hand in enumerate(state.hands, 1) if hand]
    if not holders:
        return GameOver(None if rules.allows_draw else defender, Ending.PLAYED_OUT)
    if set(holders).issubset(rules.side_of(holders[0])):
        durak = defender if defender in holders else holders[0]
        return GameOver(durak, Ending.PLAYED_OUT, _epaulettes(state))
    if state.idle_bouts >= IDLE_BOUTS_TO_DRAW:
        return GameOver(None, Ending.STALLED)
    return None


def _epaulettes(state: State) -> int:
    """A defender who picked up cards in the last bout holds them, and so is the durak."""
    lowest = full_deck(state.rules.deck_size)[0].rank
    return min(MAX_EPAULETTES, sum(card.rank == lowest for card in state.bout.unbeaten))


def _end_game(state: State, result: GameOver) -> State:
    return state._replace(to_move=(), result=result, history=(*state.history, result))


def _with_hand(hands: tuple[Mask, ...], seat: int, hand: Mask) -> tuple[Mask, ...]:
    return (*hands[: seat - 1], hand, *hands[seat:])
