"""The quick match."""

from bot.core.matchmaking.model import COMPUTER_OFFER_SECONDS, Ticket
from bot.core.tables.model import Status, TableKind
from bot.web.api.registry import Endpoints, Nothing, TableLink
from bot.web.schema import Response, Strict, Token
from bot.web.server.context import RequestContext
from engine import Variant

#: A page that is searching renews its ticket several times within this.
PATIENCE_SECONDS = 30

calls = Endpoints()


class OfTab(Strict):
    tab: Token | None = None
    """Any word that tells this tab from the player's others."""


class SearchInfo(Response):
    variant: Variant
    waited: int
    computer_after: int = COMPUTER_OFFER_SECONDS


class QueueState(Response):
    table: str | None = None
    """Set if the player has been paired."""
    search: SearchInfo | None = None
    """Null once it is over."""


@calls.add("queue/enter")
async def enter(visit: RequestContext, body: OfTab) -> QueueState:
    async with visit.transaction() as tx:
        for table in await tx.tables.live_of_player(visit.player.id):
            if table.kind is TableKind.QUICK and table.status is Status.PLAYING:
                return QueueState(table=table.token)
        old = await tx.online.tickets.get(visit.player.id)
        if old is None:
            visit.site.searching.clear(visit.player.id)
        # A search that the chat has begun keeps the chat's longer patience.
        patience = old.patience if old else PATIENCE_SECONDS
        found = await visit.service.queue.enter(tx, visit.player.id, patience=patience)
        _renew_tab(visit, body)
    return _searching(visit, found) if isinstance(found, Ticket) else QueueState(table=found.token)


@calls.add("queue/renew")
async def renew(visit: RequestContext, body: OfTab) -> QueueState:
    async with visit.transaction() as tx:
        _renew_tab(visit, body)
        return _searching(visit, await visit.service.queue.renew(tx, visit.player.id))


@calls.add("queue/cancel")
async def cancel(visit: RequestContext, body: OfTab) -> None:
    """With a tab, only that tab leaves: the search goes on for another one, or for the chat."""
    async with visit.transaction() as tx:
        if body.tab:
            others = visit.site.searching.leave(visit.player.id, body.tab, visit.now)
            ticket = await tx.online.tickets.get(visit.player.id)
            if others or (ticket and ticket.note):
                return
        await visit.service.queue.cancel(tx, visit.player.id)


@calls.add("queue/computer")
async def computer(visit: RequestContext, body: Nothing) -> TableLink:
    async with visit.transaction() as tx:
        table = await visit.service.queue.play_computer(tx, visit.player.id)
    return TableLink(table=table.token)


def _renew_tab(visit: RequestContext, body: OfTab) -> None:
    if body.tab:
        visit.site.searching.renew(visit.player.id, body.tab, visit.now + PATIENCE_SECONDS)


def _searching(visit: RequestContext, ticket: Ticket | None) -> QueueState:
    return QueueState(search=ticket and SearchInfo.of(ticket, waited=ticket.waited(visit.now)))
