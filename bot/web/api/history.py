"""Finished games: their list, replay and record."""

from functools import partial
from typing import Annotated, Literal, NotRequired

from pydantic import Field

from bot.core.history.games import PastGame, history_of, own_record, steps_of
from bot.core.tables.listings import players_at
from bot.core.tables.model import Side
from bot.web.api.listings import SetupInfo, seat_names
from bot.web.api.play import Position, TableEvent, card_names, events_since, position_info
from bot.web.api.ratings import RatingChangeInfo
from bot.web.api.registry import Endpoints, OfTable, Paged
from bot.web.schema import PageOf, Response, Seconds
from bot.web.server.context import RequestContext
from engine import write_record

calls = Endpoints()


class PastGameInfo(Response):
    token: str
    setup: SetupInfo
    finished_at: Seconds
    opponents: list[str]
    partners: list[str]
    outcome: Literal["won", "lost", "drawn"]
    left: bool
    epaulettes: int
    """The durak's."""
    rating: RatingChangeInfo | None


class ReplayStep(Position):
    events: list[TableEvent]
    hands: NotRequired[Annotated[dict[int, list[str]], Field(exclude_if=lambda hands: not hands)]]
    """By seat. Only those who played get them, as they do from the record."""


class GameSteps(Response):
    setup: SetupInfo
    seat: int | None
    names: tuple[str, ...]
    profiles: list[str | None]
    computers: list[bool]
    sides: list[Side | None]
    steps: list[ReplayStep]
    """The deal, and the position after each move."""


class RecordFile(Response):
    name: str
    text: str


@calls.add("games/history")
async def history(visit: RequestContext, body: Paged) -> PageOf[PastGameInfo]:
    page = await history_of(visit.records, visit.player.id, body.page)
    return PageOf[PastGameInfo].showing(page, partial(_past_game_info, visit))


@calls.add("games/steps", costly=True)
async def steps(visit: RequestContext, body: OfTable) -> GameSteps:
    records, table = visit.records, await visit.table(body.table)
    views = await steps_of(records, table.id, visit.player.id)
    listed: list[ReplayStep] = [
        {**position_info(view), "events": events_since(view, len(last.history))}  # type: ignore[typeddict-item]
        for last, view in zip((views[0], *views), views, strict=False)
    ]
    if seat := table.number_of(visit.player.id):
        record, _ = await own_record(records, table.id, visit.player.id)
        for step, state in zip(listed, record.states(), strict=True):
            step["hands"] = {n: card_names(state.hand(n)) for n in state.rules.seats}
    return GameSteps(
        setup=table.setup,
        seat=seat,
        names=seat_names(visit, table, players := await players_at(records, table)),
        profiles=[players[seat.player_id].profile_key for seat in table.seats],
        computers=[one.computer is not None for one in table.seats],
        sides=[table.side_of(number) for number in table.setup.rules.seats],
        steps=listed,
    )


@calls.add("games/record", costly=True)
async def download(visit: RequestContext, body: OfTable) -> RecordFile:
    table = await visit.table(body.table)
    record, _ = await own_record(visit.records, table.id, visit.player.id)
    return RecordFile(name=f"{table.id}.durak", text=write_record(record))


def _past_game_info(visit: RequestContext, game: PastGame) -> PastGameInfo:
    seat, losers = game.placing.seat, game.result.losers
    names = list(enumerate(seat_names(visit, game.table, game.players), 1))
    side = game.table.setup.rules.side_of(seat)
    lost = game.placing.lost if game.result.teams else seat in losers
    return PastGameInfo.of(
        game.table,
        game.result,
        opponents=[name for number, name in names if number not in side],
        partners=[name for number, name in names if number in side and number != seat],
        outcome="lost" if lost else "won" if losers else "drawn",
        left=seat in game.table.leavers,
        rating=game.change,
    )
