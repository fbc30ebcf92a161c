"""Friends and opponents: inviting them, answering them, and keeping away from them."""

from bot.core.social import blocks
from bot.core.tables.changes import require_table
from bot.web.api.registry import Endpoints, TableLink
from bot.web.schema import Count, Response, Strict, Token
from bot.web.server.context import RequestContext

calls = Endpoints()


class Invite(Strict):
    person: Count
    table: Token | None = None
    """None opens a table for two, or with `partner` one for two against two."""
    partner: bool = False
    """To the sender's side of a team table."""


class Block(Strict):
    person: Count
    blocked: bool


class Accept(Strict):
    invitation: Count


class Decline(Accept):
    block: bool = False


class PersonInfo(Response):
    person: int
    name: str


@calls.add("friends/invite")
async def invite(visit: RequestContext, body: Invite) -> TableLink:
    table_id = (await visit.table(body.table)).id if body.table else None
    async with visit.transaction() as tx:
        sent = await visit.service.invitations.send(
            tx, visit.player.id, body.person, table_id, partner=body.partner
        )
        return TableLink(table=(await require_table(tx, sent.table_id)).token)


@calls.add("friends/accept")
async def accept(visit: RequestContext, body: Accept) -> TableLink:
    async with visit.transaction() as tx:
        table = await visit.service.invitations.accept(tx, body.invitation, visit.player.id)
    return TableLink(table=table.token)


@calls.add("friends/decline")
async def decline(visit: RequestContext, body: Decline) -> None:
    async with visit.transaction() as tx:
        invitations = visit.service.invitations
        await invitations.decline(tx, body.invitation, visit.player.id, block=body.block)
        await visit.service.profiles.changed(tx, visit.player.id)


@calls.add("friends/block")
async def block(visit: RequestContext, body: Block) -> None:
    change = visit.service.offers.block if body.blocked else blocks.unblock
    async with visit.transaction() as tx:
        await change(tx, visit.player.id, body.person)
        await visit.service.profiles.changed(tx, visit.player.id)
