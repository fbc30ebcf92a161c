"""The one path of a move, for people, clocks and computer players alike.

A transaction is the table's lock: only one runs at a time.
"""

import secrets
from dataclasses import replace

from bot.core.play.model import Cause, Game
from bot.core.play.presence import Presence
from bot.core.play.results import result_of
from bot.core.play.turns import settle, with_turns
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import RefusedError, UnreadableError
from bot.core.store import Records, Transaction
from bot.core.tables.changes import Changes, require_table
from bot.core.tables.dealing import rules_for
from bot.core.tables.model import Seat, Status, Table
from bot.core.tables.sides import with_sides_by_seat
from engine import RESIGN, Card, Illegal, IllegalMoveError, Move, Verb, deal, view_of
from engine.cards import mask_of
from engine.check import add_fault
from engine.fairness import deal_hash


class Play:
    def __init__(self, changes: Changes, clock: Clock, presence: Presence) -> None:
        self._changes = changes
        self._presence = presence
        self._clock = clock

    async def begin(self, tx: Transaction, table: Table, deck: tuple[Card, ...]) -> Table:
        """Deal to a table whose seats are in the order of play, and whose score is up to date."""
        setup = table.setup.with_players(len(table.seats))
        table = replace(table, setup=setup, status=Status.PLAYING, held_until=None, starting=False)
        table = with_sides_by_seat(table)
        game = Game(deck, deal(rules_for(table), deck), salt=secrets.token_hex(16))
        return await self._save(tx, replace(table, deal_hash=deal_hash(deck, game.salt)), game)

    async def move(
        self,
        tx: Transaction,
        table_id: int,
        seat: int,
        move: Move,
        version: int,
        cause: Cause = Cause.PLAYER,
    ) -> Table:
        """Make a move that was decided on at `version`; refused if that turn is over.

        A person's throw-in may also come early, and then waits for the seat's next chance.
        """
        table, game = await running_game(tx, table_id)
        if move.verb is Verb.RESIGN:
            return await self.leave(tx, table_id, seat, cause)
        if cause is Cause.PLAYER:
            require_present(table, seat)
            if table.seats[seat - 1].timeouts:
                table = table.with_seat(seat, timeouts=0)
        if cause is Cause.PLAYER and move.verb is Verb.ADD:
            game = _throw_in(game, seat, move.cards, version)
        else:
            require_turn(table, seat, version)
            game = game.after(seat, move, cause)
        if cause is Cause.TIMEOUT and move.verb is not Verb.PASS:
            table = table.with_seat(seat, timeouts=table.seats[seat - 1].timeouts + 1)
        return await self._save(tx, table, game)

    async def withdraw(self, tx: Transaction, table_id: int, seat: int) -> Table:
        """Take back the throw-ins that a seat has waiting."""
        table, game = await running_game(tx, table_id)
        if seat not in game.waiting:
            raise RefusedError("nothing-waiting")
        return await self._save(tx, table, game.with_waiting(seat, ()))

    async def leave(
        self, tx: Transaction, table_id: int, seat: int, cause: Cause = Cause.PLAYER
    ) -> Table:
        """Resign, or hand the seat to a stand-in if other people would lose their game."""
        table, game = await running_game(tx, table_id)
        require_present(table, seat)
        if seat in game.state.out:
            raise IllegalMoveError(Illegal.SEAT_IS_OUT)
        game = game.with_waiting(seat, ())
        if leaving_ends_game(table, game.state.out, seat):
            game = game.after(seat, RESIGN, cause)
        if cause is Cause.PLAYER:
            table = table.with_seat(seat, timeouts=0)
        order = 1 + len(table.leavers)
        table = table.with_seat(
            seat, left_at=table.version, left_as=order, seconds=0, deadline=None
        )
        return await self._save(tx, table, game)

    async def _save(self, tx: Transaction, table: Table, game: Game) -> Table:
        now = self._clock.now()
        game = _without_needless_play(table, settle(table, game))
        table = with_turns(table, game, now, self._presence)
        await tx.games.save(table.id, game)
        if game.state.result:
            table = table.closed(Status.FINISHED, now)
            await tx.results.add(table, result_of(table, game, now))
        return await self._changes.save(tx, table)


def leaving_ends_game(table: Table, out: tuple[int, ...], seat: int) -> bool:
    if table.has_sides:
        # A stand-in plays on for the partners' sake, also for one who is already out.
        partners = [table.seats[n - 1] for n in table.setup.rules.side_of(seat) if n != seat]
        return (
            len(table.seats) - len(out) == 2
            or all(partner.left_at is not None for partner in partners)
            or all(other.computer for other in _staying(table, (seat,)))
        )
    others = _staying(table, (*out, seat))
    return len(others) < 2 or all(other.computer for other in others)


def _staying(table: Table, out: tuple[int, ...]) -> list[Seat]:
    return [s for n, s in enumerate(table.seats, 1) if n not in out and s.left_at is None]


def _without_needless_play(table: Table, game: Game) -> Game:
    """Once all rivals left in are stand-ins, no move can change a place, so a stand-in resigns.

    A side's stand-ins play on: its last person to leave resigns for it.
    """
    out = game.state.out
    if game.state.result or table.has_sides or len(_staying(table, out)) > 1:
        return game
    return game.after(next(n for n in table.leavers if n not in out), RESIGN, Cause.AUTOMATIC)


async def running_game(records: Records, table_id: int) -> tuple[Table, Game]:
    table = await require_table(records, table_id)
    if table.status is not Status.PLAYING:
        raise RefusedError("not-started" if table.is_live else "game-over")
    game = await records.games.get(table_id)
    if game is None or len(game.moves) < table.version:
        raise UnreadableError(table_id)
    return table, game


def require_present(table: Table, seat: int) -> None:
    if table.seats[seat - 1].left_at is not None:
        raise RefusedError("you-left")


def require_turn(table: Table, seat: int, version: int) -> None:
    turn = table.seats[seat - 1].turn
    if turn is None:
        raise IllegalMoveError(Illegal.NOT_YOUR_TURN)
    if not turn <= version <= table.version:
        raise RefusedError("turn-over")


def _throw_in(game: Game, seat: int, cards: tuple[Card, ...], version: int) -> Game:
    """Line the cards up; `settle` lays them as soon as the seat is to move."""
    led_at = game.led_at
    if led_at is None or not led_at <= version <= len(game.moves) or not game.may_throw(seat):
        raise RefusedError("no-longer-fits")
    view = view_of(game.state, seat)
    waiting = game.waiting.get(seat, ())
    if not cards:
        raise IllegalMoveError(Illegal.WRONG_CARD_COUNT)
    if mask_of(cards) & ~view.hand_mask:
        raise IllegalMoveError(Illegal.CARD_NOT_HELD)
    if add_fault(view, mask_of(cards)) is Illegal.RANK_NOT_ON_TABLE:
        raise IllegalMoveError(Illegal.RANK_NOT_ON_TABLE)
    lined_up = tuple(dict.fromkeys(waiting + cards))
    if lined_up == waiting:
        raise RefusedError("already-waiting")
    if game.fitting(seat, lined_up) == waiting:
        raise IllegalMoveError(Illegal.OVER_LIMIT)
    return game.with_waiting(seat, lined_up)
