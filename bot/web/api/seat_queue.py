"""Waiting for a seat, and a host's say in who has one."""

from bot.web.api.registry import Endpoints, OfTable
from bot.web.schema import Count
from bot.web.server.context import RequestContext

calls = Endpoints()


class WantedAtTable(OfTable):
    wanted: bool


class PersonAtTable(OfTable):
    person: Count


@calls.add("tables/queue")
async def queue(visit: RequestContext, body: WantedAtTable) -> None:
    """It is no yes to a game: a seat that is offered has to be taken by `tables/join`."""
    table, queues = await visit.table(body.table), visit.service.seat_queues
    async with visit.transaction() as tx:
        await (queues.join if body.wanted else queues.leave)(tx, table.id, visit.player.id)


@calls.add("tables/durak-leaves")
async def durak_leaves(visit: RequestContext, body: WantedAtTable) -> None:
    table = await visit.table(body.table)
    async with visit.transaction() as tx:
        await visit.service.seat_queues.set_rule(tx, table.id, visit.player.id, body.wanted)


@calls.add("tables/remove")
async def remove(visit: RequestContext, body: PersonAtTable) -> None:
    table = await visit.table(body.table)
    async with visit.transaction() as tx:
        await visit.service.removals.remove(tx, table.id, visit.player.id, body.person)


@calls.add("tables/let-back")
async def let_back(visit: RequestContext, body: PersonAtTable) -> None:
    table = await visit.table(body.table)
    async with visit.transaction() as tx:
        await visit.service.removals.let_back(tx, table.id, visit.player.id, body.person)
