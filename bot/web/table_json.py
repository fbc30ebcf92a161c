"""Tables as JSON: one in full as a player sees it, or many in a list."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from bot.core.computer.advice import hints_allowed
from bot.core.play.selection import choice_of
from bot.core.play.view import TableView
from bot.core.players.model import Player
from bot.core.players.names import tell_apart
from bot.core.runtime.paging import ListPage
from bot.core.tables.consent import changed_options
from bot.core.tables.listings import TableListing
from bot.core.tables.lobbies import HOST_ONLY_SECONDS
from bot.core.tables.model import Status, Table, TableKind
from bot.core.tables.options import Setup
from bot.core.tournaments.view import table_slot_of
from bot.web.game_json import cards_json, choice_json, position_json
from bot.web.server.context import RequestContext
from bot.web.server.errors import Json
from engine import View
from engine.legal import transferable

T = TypeVar("T")


@lru_cache(maxsize=256)
def setup_json(setup: Setup) -> Json:
    """Shared between frames: do not change it."""
    return {option: setup.chosen(option) for option in setup.choices()}


def page_json(page: ListPage[T], items: list[Json]) -> Json:
    return {"items": items, "page": page.number, "pages": page.pages}


def seat_names(
    visit: RequestContext, table: Table, players: Mapping[int, Player]
) -> tuple[str, ...]:
    """All different. Namesakes are numbered by id, so they keep their numbers through the deal."""
    ids = [seat.player_id for seat in table.seats]
    return _told_apart(*[(player_id, visit.name_of(players[player_id])) for player_id in ids])


@lru_cache(maxsize=1024)
def _told_apart(*named: tuple[int, str]) -> tuple[str, ...]:
    order = sorted(range(len(named)), key=lambda index: named[index][0])
    names = tell_apart(named[index][1] for index in order)
    return tuple(name for _, name in sorted(zip(order, names, strict=True)))


def listing_json(visit: RequestContext, listing: TableListing) -> Json:
    table, own = listing.table, listing.table.seat_of(visit.player.id)
    return {
        "token": table.token,
        "status": table.status,
        "kind": table.kind,
        "setup": setup_json(table.setup),
        "names": seat_names(visit, table, listing.players),
        "awaited": own is not None and (own.turn is not None or own.held),
    }


def may_follow(table: Table, rematch: Table, player_id: int) -> bool:
    """Anyone can find a listed game, so it must not hand out the link of an unlisted rematch."""
    return rematch.public or not table.public or table.number_of(player_id) is not None


async def table_json(visit: RequestContext, sight: TableView) -> Json:
    table, player_id = sight.table, visit.player.id
    names = seat_names(visit, table, sight.players)
    frame: Json = {
        "token": table.token,
        "status": table.status,
        "kind": table.kind,
        "public": table.public,
        "version": table.version,
        "setup": setup_json(table.setup),
        "dealHash": table.deal_hash,
        "seat": sight.seat,
        "seats": [_seat_json(visit, sight, number, name) for number, name in enumerate(names, 1)],
        "lobby": _lobby_json(visit, table) if table.status is Status.LOBBY else None,
        "game": _game_json(sight, sight.view) if sight.view else None,
        "rematch": None,
        "rematchOffered": False,
        "rating": None,
        "unrated": sight.unrated,
        "leavers": [{"seat": n, "timedOut": n in sight.timed_out} for n in table.leavers],
        "tournament": None,
        "endedBy": None,
    }
    if sight.ended_by_admin:
        frame["endedBy"] = {"name": sight.admin and visit.name_of(sight.admin)}
    if table.kind is TableKind.TOURNAMENT and (
        berth := await table_slot_of(visit.records, table.id)
    ):
        frame["tournament"] = berth.tournament.token
    if (rematch := sight.rematch) and may_follow(table, rematch, player_id):
        frame["rematch"] = {"token": rematch.token, "status": rematch.status}
        own = rematch.seat_of(player_id)
        frame["rematchOffered"] = own is not None and own.offered
    if sight.result and (change := await visit.records.online.ratings.change(table.id, player_id)):
        frame["rating"] = change._asdict()
    return frame


def _seat_json(visit: RequestContext, sight: TableView, number: int, name: str) -> Json:
    seat = sight.table.seats[number - 1]
    placing = sight.result.placings[number - 1] if sight.result else None
    left = None if seat.deadline is None else max(0, round(seat.deadline - visit.now, 2))
    stood_in = seat.level and sight.table.is_live
    return {
        "name": name,
        "player": "computer" if seat.computer else "stand-in" if stood_in else "person",
        "host": seat.player_id == sight.table.host_id,
        "held": seat.held,
        "mustAgree": seat.agreed is not None,
        "turn": seat.turn,
        "clock": None if left is None else {"left": left, "seconds": seat.seconds},
        "timeouts": seat.timeouts,
        "place": placing and placing.place,
        "lost": sight.result is not None and sight.result.durak == number,
    }


def _lobby_json(visit: RequestContext, table: Table) -> Json:
    is_host, own = table.host_id == visit.player.id, table.seat_of(visit.player.id)
    agreed = own.agreed if own and own.agreed else table.setup
    return {
        "choices": table.setup.choices(),
        "startIn": 0 if is_host else max(0, table.opened_at + HOST_ONLY_SECONDS - visit.now),
        "heldFor": table.held_until and max(0, table.held_until - visit.now),
        "isRematch": table.is_rematch,
        "changed": {name: agreed.chosen(name) for name in changed_options(agreed, table.setup)},
    }


def _game_json(sight: TableView, view: View) -> Json:
    returned = sight.returned
    is_news = returned is not None and returned.version == sight.table.version
    return position_json(view) | {
        "choice": choice_json(choice_of(sight)),
        "mayTransfer": bool(transferable(view)),
        "waiting": cards_json(sight.waiting),
        "returned": cards_json(returned.cards if returned and is_news else ()),
        "hints": hints_allowed(sight.table, sight.player_id),
    }
