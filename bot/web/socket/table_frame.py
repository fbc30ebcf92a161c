"""A table in full, as one player sees it."""

from dataclasses import dataclass
from typing import Literal

from bot.core.computer.advice import hints_allowed
from bot.core.play.results import Unrated
from bot.core.play.view import TableView
from bot.core.ratings.shown import ratings_at
from bot.core.tables.consent import changed_options
from bot.core.tables.model import Side, Status, TableKind
from bot.core.tables.removal import removable
from bot.core.tables.sides import asks_for_swap, why_no_deal
from bot.core.tables.starting import HOST_ONLY_SECONDS
from bot.core.tournaments.view import table_slot_of
from bot.web.api.listings import Form, SetupInfo, form_of, may_follow, seat_names
from bot.web.api.play import Board, TableEvent, board_info
from bot.web.api.ratings import RatingChangeInfo
from bot.web.schema import Response, Seconds
from bot.web.server.context import RequestContext
from bot.web.server.errors import ErrorInfo, failure_of
from bot.web.socket.move_frame import ClockInfo, OwnInfo, clock_info, own_info
from bot.web.socket.score import ScoreInfo, score_info
from bot.web.socket.seat_queue import NamedPerson, QueueInfo, named, queue_info


@dataclass(slots=True)
class SeatInfo:
    name: str
    player: Literal["person", "computer", "stand-in"]
    host: bool
    held: bool
    must_agree: bool
    """Has yet to agree to changed options."""
    turn: int | None
    clock: ClockInfo | None
    timeouts: int
    place: int | None
    lost: bool
    """Is the durak, or on the durak's side."""
    side: Side | None = None
    """None without teams, and in a lobby for a side that is yet to be drawn."""
    wants_swap: bool = False
    """In a lobby with both sides full: would change places with anyone opposite."""
    profile: str | None = None
    """For `players/show`. A computer and an erased player have none."""
    points: int | None = None
    """The rating in this table's game, until the game is over."""
    provisional: bool = False


class LobbyInfo(Form):
    start_in: Seconds
    held_for: Seconds | None
    is_rematch: bool
    first_seat: int | None
    """Which of the seats, as they are listed now, the host has chosen to start."""
    changed: dict[str, str]
    """The options that have changed since the player agreed, each with its earlier value."""
    obstacle: ErrorInfo | None
    """Why those who sit here do not make two even sides."""
    awaited_sides: list[Side]
    """A side for each invited partner who has not answered."""
    is_removed: bool
    """The host has removed the player."""
    removable: list[NamedPerson]
    """Only the host is told of these, and of those who have been removed."""
    removed: list[NamedPerson]


class GameInfo(Board, OwnInfo):
    houseRules: dict[str, str]  # noqa: N815
    """This game's, where not at their defaults. The table's option `next` may have added one."""
    hints: bool


class RematchInfo(Response):
    token: str
    status: Status


class Leaver(Response):
    seat: int
    timed_out: bool


class EndedBy(Response):
    """The group's admin who cancelled the game. An anonymous or erased one has no name."""

    name: str | None


class TableFrame(Response):
    type: Literal["table"] = "table"
    token: str
    status: Status
    kind: TableKind
    public: bool
    version: int
    setup: SetupInfo
    deal_hash: str | None
    seat: int | None
    seats: list[SeatInfo]
    has_sides: bool
    score: ScoreInfo | None
    """None for a single game that follows no other."""
    lobby: LobbyInfo | None
    game: GameInfo | None
    rematch: RematchInfo | None = None
    rematch_offered: bool = False
    """The rematch holds a seat for the player, who has not answered yet."""
    rating: RatingChangeInfo | None = None
    unrated: Unrated | None
    leavers: list[Leaver]
    """The earliest first, who is the durak of the result."""
    tournament: str | None = None
    ended_by: EndedBy | None = None
    events: list[TableEvent]
    """Since the last frame."""
    queue: QueueInfo | None = None
    """None at a table that can have none."""


async def table_frame(visit: RequestContext, seen: TableView) -> TableFrame:
    """Without events: which of them are new depends on the socket."""
    table, player_id = seen.table, visit.player.id
    names = seat_names(visit, table, seen.players)
    frame = TableFrame(
        token=table.token,
        status=table.status,
        kind=table.kind,
        public=table.public,
        version=table.version,
        setup=table.setup,
        deal_hash=table.deal_hash,
        seat=seen.seat,
        seats=[_seat_info(visit, seen, number, name) for number, name in enumerate(names, 1)],
        has_sides=table.has_sides,
        score=score_info(seen),
        lobby=_lobby_info(visit, seen) if table.status is Status.LOBBY else None,
        game=_game_info(seen),
        unrated=seen.unrated,
        leavers=[Leaver(seat=seat, timed_out=seat in seen.timed_out) for seat in table.leavers],
        events=[],
        queue=queue_info(visit, seen),
    )
    ratings = await ratings_at(visit.records, table)
    for seat, shown in zip(table.seats, frame.seats, strict=True):
        if rating := ratings.get(seat.player_id):
            shown.points, shown.provisional = rating.points, rating.provisional
    if seen.ended_by_admin:
        frame.ended_by = EndedBy(name=seen.admin and visit.name_of(seen.admin))
    if table.kind is TableKind.TOURNAMENT:
        slot = await table_slot_of(visit.records, table.id)
        frame.tournament = slot.tournament.token if slot else None
    if (rematch := seen.rematch) and may_follow(table, rematch, player_id):
        own = rematch.seat_of(player_id)
        frame.rematch = RematchInfo.of(rematch)
        frame.rematch_offered = own is not None and own.offered
    if seen.result and (change := await visit.records.online.ratings.change(table.id, player_id)):
        frame.rating = RatingChangeInfo.of(change)
    return frame


def _seat_info(visit: RequestContext, seen: TableView, number: int, name: str) -> SeatInfo:
    seat, result = seen.table.seats[number - 1], seen.result
    stood_in = seat.level and seen.table.is_live
    return SeatInfo(
        name=name,
        player="computer" if seat.computer else "stand-in" if stood_in else "person",
        host=seat.player_id == seen.table.host_id,
        held=seat.held,
        must_agree=seat.agreed is not None,
        turn=seat.turn,
        clock=clock_info(seat, visit.now),
        timeouts=seat.timeouts,
        place=result.placings[number - 1].place if result else None,
        lost=result is not None and number in result.losers,
        side=seen.table.side_of(number),
        wants_swap=seen.view is None and asks_for_swap(seen.table, seat),
        profile=seen.players[seat.player_id].profile_key,
    )


def _lobby_info(visit: RequestContext, seen: TableView) -> LobbyInfo:
    table = seen.table
    is_host, own = table.host_id == visit.player.id, table.seat_of(visit.player.id)
    agreed = own.agreed if own and own.agreed else table.setup
    obstacle = why_no_deal(table, table.seats)
    return LobbyInfo.of(
        form_of(table.setup, seen.group),
        obstacle=obstacle and failure_of(obstacle, visit.texts),
        start_in=0 if is_host else max(0, table.opened_at + HOST_ONLY_SECONDS - visit.now),
        held_for=table.held_until and max(0, table.held_until - visit.now),
        is_rematch=table.is_rematch,
        awaited_sides=list(seen.awaited_sides),
        is_removed=visit.player.id in table.removed,
        removable=named(visit, seen, removable(table) if is_host else []),
        removed=named(visit, seen, list(table.removed) if is_host else []),
        first_seat=None if table.is_rematch else table.setup.first_seat,
        changed={name: agreed.chosen(name) for name in changed_options(agreed, table.setup)},
    )


def _game_info(seen: TableView) -> GameInfo | None:
    if (game := seen.game) is None:
        return None
    return {
        **board_info(game.view),
        **own_info(game),
        "houseRules": game.view.rules.house_rules,
        "hints": hints_allowed(seen.table, seen.player_id),
    }
