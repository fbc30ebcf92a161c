"""The quick match, who is waiting, and alerts."""

from typing import Annotated, Literal

from pydantic import Field

from bot.core.matchmaking.admission import found_table
from bot.core.matchmaking.crowd import crowd_for
from bot.core.matchmaking.model import COMPUTER_OFFER_SECONDS, SEAT_CHOICES, Ticket, Wish
from bot.core.tables.model import Table
from bot.web.api.registry import Endpoints, Nothing, TableLink
from bot.web.api.searches import WishInfo
from bot.web.schema import Response, Strict, Token
from bot.web.server.context import RequestContext
from engine import Variant

#: A page that is searching renews its ticket several times within this.
PATIENCE_SECONDS = 30

calls = Endpoints()


class OfTab(Strict):
    tab: Token | None = None
    """Any word that tells this tab from the player's others."""


class Games(Strict):
    variants: Annotated[
        list[Annotated[Variant, Field(strict=False)]], Field(max_length=len(Variant))
    ]
    seats: Annotated[list[int], Field(max_length=len(SEAT_CHOICES))]

    @property
    def wish(self) -> Wish:
        return Wish.of(self.variants, self.seats)


class NewSearch(OfTab):
    wish: Games | Literal["usual"] | None = None
    """A search with a wish may end in a lobby, and goes on during a game against the computer.
    One without is for the preferred variant and two seats, and does neither."""
    remember: bool = False
    """The games that the wish names become the usual ones."""


class ComputerOffer(Strict):
    meanwhile: bool = False
    """The search goes on."""


class NewAlert(Strict):
    wish: Games | None = None
    """Without it, the games that the player usually looks for."""


class SearchInfo(Response):
    variant: Variant
    waited: int
    computer_after: int = COMPUTER_OFFER_SECONDS
    wanted: WishInfo
    seat_choices: tuple[int, ...] = SEAT_CHOICES
    awaits_answer: bool
    """Someone who is playing the computer has been found, and is being asked."""


class QueueState(Response):
    table: str | None = None
    """Set if the player has been paired."""
    search: SearchInfo | None = None
    """Null once it is over."""


class CrowdInfo(Response):
    """Counts of other people."""

    waiting: int
    playing: int
    wanted: WishInfo | None
    """All that those who wait are waiting for."""


@calls.add("queue/enter")
async def enter(visit: RequestContext, body: NewSearch) -> QueueState:
    player_id = visit.player.id
    async with visit.transaction() as tx:
        if table := await found_table(tx, player_id):
            return _state(visit, table)
        old = await tx.online.tickets.get(player_id)
        if old is None:
            visit.site.searching.clear(player_id)
        wish = None
        if isinstance(body.wish, Games):
            wish = body.wish.wish
            if body.remember:
                await visit.service.profiles.choose_wish(tx, player_id, wish)
        elif body.wish:
            wish = (await tx.players.get(player_id)).preferences.usual_wish
        # A search that the chat has begun keeps the chat's longer patience.
        patience = old.patience if old else PATIENCE_SECONDS
        found = await visit.service.queue.enter(tx, player_id, patience=patience, wish=wish)
        _renew_tab(visit, body)
    return _state(visit, found)


@calls.add("queue/renew")
async def renew(visit: RequestContext, body: OfTab) -> QueueState:
    async with visit.transaction() as tx:
        _renew_tab(visit, body)
        return _state(visit, await visit.service.queue.renew(tx, visit.player.id))


@calls.add("queue/found")
async def show_found(visit: RequestContext, body: Nothing) -> QueueState:
    """The search, or else the live table that one has given the player. It changes nothing."""
    records, player_id = visit.records, visit.player.id
    ticket = await records.online.tickets.get(player_id)
    return _state(visit, ticket or await found_table(records, player_id))


@calls.add("queue/accept")
async def accept(visit: RequestContext, body: Nothing) -> QueueState:
    async with visit.transaction() as tx:
        return _state(visit, await visit.service.queue.accept(tx, visit.player.id))


@calls.add("queue/cancel")
async def cancel(visit: RequestContext, body: OfTab) -> None:
    """With a tab, only that tab leaves: the search goes on for another one, or elsewhere."""
    async with visit.transaction() as tx:
        if body.tab:
            others = visit.site.searching.leave(visit.player.id, body.tab, visit.now)
            ticket = await tx.online.tickets.get(visit.player.id)
            if others or (ticket and (ticket.note or ticket.in_background)):
                return
        await visit.service.queue.cancel(tx, visit.player.id)


@calls.add("queue/computer")
async def computer(visit: RequestContext, body: ComputerOffer) -> TableLink:
    async with visit.transaction() as tx:
        table = await visit.service.queue.play_computer(
            tx, visit.player.id, classic=body.meanwhile, meanwhile=body.meanwhile
        )
    return TableLink(table=table.token)


@calls.add("crowd/show")
async def crowd(visit: RequestContext, body: Nothing) -> CrowdInfo:
    return CrowdInfo.of(await crowd_for(visit.records, visit.player.id, visit.now))


@calls.add("alert/request")
async def request_alert(visit: RequestContext, body: NewAlert) -> None:
    wish = body.wish.wish if body.wish else None
    async with visit.transaction() as tx:
        await visit.service.queue.alerts.request(tx, visit.player.id, wish)


@calls.add("alert/withdraw")
async def withdraw_alert(visit: RequestContext, body: Nothing) -> None:
    async with visit.transaction() as tx:
        await visit.service.queue.alerts.withdraw(tx, visit.player.id)


def _renew_tab(visit: RequestContext, body: OfTab) -> None:
    if body.tab:
        visit.site.searching.renew(visit.player.id, body.tab, visit.now + PATIENCE_SECONDS)


def _state(visit: RequestContext, found: Ticket | Table | None) -> QueueState:
    if isinstance(found, Table):
        return QueueState(table=found.token)
    return QueueState(search=found and SearchInfo.of(found, waited=found.waited(visit.now)))
