"""The quick match."""

from bot.core.online.model import COMPUTER_OFFER_SECONDS, Ticket
from bot.core.table import Kind, Status
from bot.web.calls.registry import Calls, Nothing
from bot.web.context import Visit
from bot.web.failures import Json

#: A page that is searching renews its ticket several times within this.
PATIENCE_SECONDS = 30

calls = Calls()


@calls.add("queue/enter")
async def enter(visit: Visit, body: Nothing) -> Json:
    async with visit.transaction() as tx:
        for table in await tx.tables.live_of_player(visit.player.id):
            if table.kind is Kind.QUICK and table.status is Status.PLAYING:
                return {"table": table.token, "search": None}
        found = await visit.service.queue.enter(tx, visit.player.id, patience=PATIENCE_SECONDS)
    if isinstance(found, Ticket):
        return _searching(visit, found)
    return {"table": found.token, "search": None}


@calls.add("queue/renew")
async def renew(visit: Visit, body: Nothing) -> Json:
    async with visit.transaction() as tx:
        return _searching(visit, await visit.service.queue.renew(tx, visit.player.id))


@calls.add("queue/cancel")
async def cancel(visit: Visit, body: Nothing) -> None:
    async with visit.transaction() as tx:
        await visit.service.queue.cancel(tx, visit.player.id)


@calls.add("queue/computer")
async def computer(visit: Visit, body: Nothing) -> Json:
    async with visit.transaction() as tx:
        return {"table": (await visit.service.queue.play_computer(tx, visit.player.id)).token}


def _searching(visit: Visit, ticket: Ticket | None) -> Json:
    search = ticket and {
        "variant": ticket.variant,
        "waited": ticket.waited(visit.now),
        "computerAfter": COMPUTER_OFFER_SECONDS,
    }
    return {"table": None, "search": search}
