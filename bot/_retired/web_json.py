"""The web's functions that gave dicts, where there are now models."""

import json
from collections.abc import Awaitable, Callable
from copy import deepcopy
from functools import partial
from typing import Any, TypeAlias, TypeVar

from pydantic import ValidationError

from bot.core.play.selection import Choice
from bot.core.play.view import TableView
from bot.core.runtime.paging import ListPage
from bot.core.store import Transaction
from bot.core.tables.changes import Change
from bot.core.tables.listings import TableListing
from bot.core.tables.model import Status, Table
from bot.core.tournaments.model import Tournament
from bot.i18n import Texts
from bot.web.api import listings, play, tournaments
from bot.web.api.me import Me
from bot.web.schema import Response
from bot.web.server import errors
from bot.web.server.context import RequestContext
from bot.web.server.standings_cache import CachedStandings
from bot.web.socket import feeds, frames, me_feed, messages
from bot.web.socket.hub import Feed, Hub, Listener, Notice, player_topic
from bot.web.socket.messages import MakeMove, Select, Withdraw
from bot.web.socket.table_frame import table_frame
from engine import Event, Move, View

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")


def move_json(move: Move) -> Json:
    return deepcopy(dict(play.move_info(move)))


def choice_json(choice: Choice) -> Json:
    return deepcopy(dict(play.choice_info(choice)))


def position_json(view: View) -> Json:
    return dict(play.position_info(view))


def event_json(event: Event) -> Json:
    return deepcopy(dict(play.event_info(event)))


def page_json(page: ListPage[T], items: list[Json]) -> Json:
    return {"items": items, "page": page.number, "pages": page.pages}


def listing_json(visit: RequestContext, listing: TableListing) -> Json:
    return listings.listing_info(visit, listing).model_dump()


async def table_json(visit: RequestContext, sight: TableView) -> Json:
    return (await table_frame(visit, sight)).model_dump(exclude={"type", "events"})


def tournament_json(tournament: Tournament) -> Json:
    return tournaments.TournamentInfo.of(tournament, tournament.plan).model_dump()


async def board_json(visit: RequestContext, board: CachedStandings, page: int) -> Json:
    return (await tournaments.tournament_details(visit, board, page)).model_dump()


async def me_json(visit: RequestContext) -> Json:
    return (await Me.load(visit)).model_dump()


def news_json(visit: RequestContext, notice: Notice) -> Json | None:
    frame = frames.notice_frame(visit, notice)
    return frame.model_dump() if frame else None


async def answer_at_table(
    visit: RequestContext, table: Table, message: Select | MakeMove | Withdraw
) -> Json:
    reply = await messages.answer_at_table(visit, table, message)
    return reply.model_dump(exclude={"type", "id"}) if reply else {}


def failure_of(error: Exception, texts: Texts) -> errors.Failure:
    cause = errors.malformed(error) if isinstance(error, ValidationError) else error
    return errors.failure_of(cause, texts)


def _as_dict(frame: Response | bytes) -> Any:
    return json.loads(frame) if isinstance(frame, bytes) else frame.model_dump()


class PlayerHub(Hub):
    """A player's topic also tells that their game has ended."""

    async def watch_tables(self, tx: Transaction, change: Change) -> None:
        await super().watch_tables(tx, change)
        if change.after.status is Status.FINISHED and not change.quiet:
            topics = (player_topic(seat.player_id) for seat in change.after.seats)
            tx.after_commit(partial(self.touch, *topics))


class MeFeed(me_feed.MeFeed):
    def __init__(self, hub: Hub, wake: Listener) -> None:
        super().__init__(hub, wake)
        self._tables = Feed(hub, self.touch)

    async def send_if_stale(
        self, visit: RequestContext, send: Callable[[Any], Awaitable[None]]
    ) -> None:
        await super().send_if_stale(visit, lambda frame: send(_as_dict(frame)))


class TableFeed(feeds.TableFeed):
    async def send_if_stale(
        self, visit: RequestContext, send: Callable[[Any], Awaitable[None]]
    ) -> None:
        await super().send_if_stale(visit, lambda frame: send(_as_dict(frame)))

    def _on_rating(self) -> None:
        self.touch()
