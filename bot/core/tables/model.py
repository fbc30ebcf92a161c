"""A table: who sits at it and whose turn it is. It holds no card, so anyone may see it."""

import math
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from bot.core.runtime.clock import DAY, MINUTE
from bot.core.tables.options import Setup
from bot.core.tables.score import Score
from bot.core.tables.seat import Seat as Seat
from bot.core.tables.seat import Side as Side
from engine import Variant
from engine.ai import Level

HOLD_SECONDS = MINUTE

LOBBY_IDLE_SECONDS = 30 * MINUTE
GAME_IDLE_SECONDS = DAY
TIMEOUTS_TO_LEAVE = 3
#: A thrower who has no longer than this is not reminded, which would only move their buttons.
UNREMINDED_THROW_SECONDS = 10
#: As a seat's `seen_at`: the person is known to have turned to something else.
AWAY = 0.0
#: The other levels are baselines to measure against.
PEOPLES_LEVELS = (Level.EASY, Level.MEDIUM, Level.EXPERT)


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    #: Everyone left the lobby.
    DESERTED = "deserted"
    EXPIRED = "expired"
    #: Its stored game cannot be read. The rows are kept for the operator.
    BROKEN = "broken"


class TableKind(StrEnum):
    """How a table came about. A rematch is of the same kind."""

    GROUP = "group"
    #: Opened by a person outside any group; it may still be listed as public.
    PRIVATE = "private"
    QUICK = "quick"
    COMPUTER = "computer"
    TOURNAMENT = "tournament"


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    #: The part of the table's link that cannot be guessed.
    token: str
    setup: Setup
    host_id: int
    opened_at: float
    active_at: float
    status: Status = Status.LOBBY
    group_id: int | None = None
    #: The part of the group that the table belongs to.
    topic: int | None = None
    #: In a game, seat N is `seats[N - 1]`.
    seats: tuple[Seat, ...] = ()
    #: How many moves have been made.
    version: int = 0
    #: For a rematch: the players of the last game in the new order of play.
    circle: tuple[int, ...] = ()
    held_until: float | None = None
    rematch_id: int | None = None
    kind: TableKind = TableKind.GROUP
    #: Listed for anyone to join or watch. Other tables are reached by their link alone.
    public: bool = False
    #: From the deal on: the hash of the deck and a secret salt.
    deal_hash: str | None = None
    #: The cards are dealt as soon as every held seat is confirmed.
    starting: bool = False
    #: The admin who cancelled its game, unless they did so anonymously.
    cancelled_by: int | None = None
    #: From the deal on: the score before this game.
    score: Score = field(default_factory=Score)
    #: The players who are next, in order. One who is offered a seat stays here until they take it.
    queue: tuple[int, ...] = ()
    #: After a game or a match, whoever has lost gives up the seat to the queue.
    durak_leaves: bool = False
    #: The players whom a host has put out, here or at an earlier game of these rematches.
    removed: tuple[int, ...] = ()

    @property
    def is_live(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def is_public_play(self) -> bool:
        """Strangers are brought together at it."""
        return self.public or self.kind is TableKind.QUICK

    @property
    def has_sides(self) -> bool:
        return self.setup.rules.has_teams

    @property
    def is_rematch(self) -> bool:
        return bool(self.circle)

    @property
    def is_new_lobby(self) -> bool:
        """Its host waits there alone, and for nobody in particular."""
        return self.status is Status.LOBBY and len(self.seats) == 1 and not self.is_rematch

    @property
    def is_full(self) -> bool:
        """Held seats count."""
        return len(self.seats) >= self.setup.rules.players

    @property
    def has_free_seat(self) -> bool:
        """Whether a newcomer could sit down now."""
        return self.status is Status.LOBBY and not self.is_full and not self.starting

    @property
    def may_have_queue(self) -> bool:
        """A pairing or a game against computers has no seat for anyone else."""
        return self.kind in (TableKind.GROUP, TableKind.PRIVATE)

    @property
    def takes_queue(self) -> bool:
        """Whether to offer a place in its queue. After a game that is only while others wait."""
        return self.may_have_queue and not self.has_free_seat and (self.is_live or bool(self.queue))

    @property
    def everyone(self) -> list[int]:
        """Its seats' players by id, as namesakes are numbered; then the queue and the removed."""
        return [*sorted({seat.player_id for seat in self.seats}), *self.waiting, *self.removed]

    @property
    def waiting(self) -> tuple[int, ...]:
        """The queue, without those who are being offered a seat."""
        return tuple(one for one in self.queue if not self.number_of(one))

    @property
    def seated(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if not seat.held)

    @property
    def leavers(self) -> tuple[int, ...]:
        """The numbers of the seats whose players have left the game, the earliest first."""
        left = [n for n, seat in enumerate(self.seats, 1) if seat.left_at is not None]
        return tuple(sorted(left, key=lambda number: self.seats[number - 1].left_as))

    @property
    def expires_at(self) -> float:
        if self.status is Status.LOBBY:
            return self.active_at + LOBBY_IDLE_SECONDS
        return self.active_at + GAME_IDLE_SECONDS + self.setup.turn_seconds

    @property
    def wake_at(self) -> float | None:
        """When time next changes something at this table."""
        if not self.is_live:
            return None
        time = min(self.expires_at, self.held_until or math.inf)
        for seat in self.seats:
            if seat.deadline is not None:
                time = min(time, self.reminder_for(seat) or seat.deadline)
        return time

    def reminder_for(self, seat: Seat) -> float | None:
        """When the seat is to be reminded of its clock, if it is."""
        throws = seat.seconds < self.setup.turn_seconds
        return None if throws and seat.seconds <= UNREMINDED_THROW_SECONDS else seat.reminder_at

    def number_of(self, player_id: int | None) -> int | None:
        """The number of a person's seat, also if it is only held or they have left it."""
        for number, seat in enumerate(self.seats, 1):
            if seat.player_id == player_id:
                return number
        return None

    def seat_of(self, player_id: int | None) -> Seat | None:
        number = self.number_of(player_id)
        return self.seats[number - 1] if number else None

    def side_of(self, number: int) -> Side | None:
        """None without teams, and in a lobby for a seat whose side is yet to be drawn."""
        return self.seats[number - 1].side if self.has_sides else None

    def has_seated(self, player_id: int | None) -> bool:
        seat = self.seat_of(player_id)
        return seat is not None and not seat.held and seat.left_at is None

    def place_of(self, player_id: int | None) -> int | None:
        """Among those who wait, from 1."""
        return self.waiting.index(player_id) + 1 if player_id in self.waiting else None

    def offers_seat_to(self, player_id: int | None) -> bool:
        """Whether the player's turn in the queue has come, and a seat waits for their answer."""
        return player_id in self.queue and self.number_of(player_id) is not None

    def with_seat(self, number: int, **changes: Any) -> "Table":
        seats = list(self.seats)
        seats[number - 1] = replace(seats[number - 1], **changes)
        return replace(self, seats=tuple(seats))

    def closed(self, status: Status, now: float) -> "Table":
        seats = tuple(replace(seat, turn=None, deadline=None) for seat in self.seats)
        return replace(
            self, status=status, seats=seats, active_at=now, held_until=None, starting=False
        )


@dataclass(frozen=True, slots=True)
class TableFilter:
    """None lets anything through."""

    variant: Variant | None = None
    seats: int | None = None
    #: Whether there is a clock.
    clock: bool | None = None
