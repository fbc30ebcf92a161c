"""What follows a move by itself: waiting throw-ins, empty passes, and whose turn begins."""

from dataclasses import replace

from bot.core.play.model import Cause, Game
from bot.core.play.presence import Presence
from bot.core.tables.model import Seat, Table
from engine import PASS, Move, Verb, view_of
from engine.legal import addable


def settle(table: Table, game: Game) -> Game:
    """Play on until a seat has a decision to make."""
    while True:
        game = _return_unfitting(game)
        state = game.state
        if state.result or state.bout.awaits_lead or state.bout.awaits_defence:
            return game
        if seat := next((seat for seat in game.waiting if seat in state.to_move), None):
            move = Move.lay(Verb.ADD, game.waiting[seat])
            game = game.with_waiting(seat, ()).after(seat, move, Cause.PLAYER)
        elif not table.setup.manual_pass and (seat := _first_without_a_card_to_add(game)):
            game = game.after(seat, PASS, Cause.AUTOMATIC)
        else:
            return game


def with_turns(table: Table, game: Game, now: float, presence: Presence) -> Table:
    """The table with its seats' turns brought up to the game."""
    version, bout = len(game.moves), game.state.bout
    new_moves = game.moves[table.version :]
    throwing = not (bout.awaits_lead or bout.awaits_defence)

    def updated(number: int, seat: Seat) -> Seat:
        if number not in game.state.to_move:
            return seat if seat.turn is None else _turn(seat, None, 0)
        # Throwers move side by side, so another's add or pass leaves this seat's turn alone.
        goes_on = seat.turn is not None and all(
            throwing and played.seat != number and played.move.verb in (Verb.ADD, Verb.PASS)
            for played in new_moves
        )
        if goes_on:
            return seat
        seconds = table.setup.thrower_seconds if throwing else table.setup.turn_seconds
        if seat.level or not seconds:
            return _turn(seat, version, 0)
        # An open page gets the turn with this very commit, so its clock needs no second one.
        delivered = presence.sees_at_once(seat.player_id, table.id)
        return _turn(seat, version, seconds, now + seconds if delivered else None)

    seats = tuple(updated(number, seat) for number, seat in enumerate(table.seats, 1))
    return replace(table, seats=seats, version=version, active_at=now)


def _turn(seat: Seat, turn: int | None, seconds: int, deadline: float | None = None) -> Seat:
    return replace(seat, turn=turn, seconds=seconds, deadline=deadline, reminded=False)


def _return_unfitting(game: Game) -> Game:
    for seat, cards in game.waiting.items():
        fit = game.fitting(seat, cards)
        if fit != cards:
            unfitting = tuple(card for card in cards if card not in fit)
            game = game.with_waiting(seat, fit).with_returned(seat, unfitting)
    return game


def _first_without_a_card_to_add(game: Game) -> int | None:
    state = game.state
    return next((seat for seat in state.to_move if not addable(view_of(state, seat))), None)
