"""Finding, opening and arranging tables."""

from functools import partial
from typing import Annotated

from pydantic import Field

from bot.core.runtime.errors import RefusedError
from bot.core.social.model import Phrase, Reaction
from bot.core.tables.changes import require_table
from bot.core.tables.listings import open_tables, running_games
from bot.core.tables.model import Side, Table, TableFilter
from bot.core.tables.options import OPTIONS, Setup
from bot.core.tables.rematch import live_rematch_of
from bot.core.tables.rule_sets import with_choice
from bot.web.api.listings import (
    Form,
    Listing,
    SetupInfo,
    chosen_options,
    form_of,
    listing_info,
    may_follow,
)
from bot.web.api.registry import Endpoints, OfTable, Paged, TableLink
from bot.web.schema import PageOf, Strict, Token
from bot.web.server.context import RequestContext
from engine import Variant
from engine.ai import Level

MOST_OPTIONS = 32

calls = Endpoints()


class Search(Paged):
    running: bool = False
    variant: Variant | None = None
    seats: Annotated[int, Field(ge=2, le=6)] | None = None
    clock: bool | None = None


class Classic(Strict):
    classic: bool = False
    """Throw-in and Transfer come with `opening: five`, as most people play them."""


class ComputerGame(Classic):
    teams: bool = False


class NewTable(Strict):
    setup: dict[Token, Token] = Field(default_factory=dict, max_length=MOST_OPTIONS)
    public: bool = False


class DraftRequest(NewTable, Classic):
    change: tuple[Token, Token] | None = None


class Option(OfTable, Classic):
    option: Token
    value: Token


class PickSide(OfTable):
    side: Side | None
    """None leaves it to be drawn."""


class Listed(OfTable):
    public: bool


class Computer(OfTable):
    level: Level | None
    """None removes the computer players."""
    side: Side | None = None


class React(OfTable):
    reaction: Reaction


class SayPhrase(OfTable):
    phrase: Phrase


class DraftInfo(Form):
    setup: SetupInfo


@calls.add("tables/list")
async def list_tables(visit: RequestContext, body: Search) -> PageOf[Listing]:
    find = running_games if body.running else open_tables
    wanted = TableFilter(body.variant, body.seats, body.clock)
    page = await find(visit.records, visit.player.id, wanted, body.page)
    return PageOf[Listing].showing(page, partial(listing_info, visit))


@calls.add("tables/draft")
async def draft(visit: RequestContext, body: DraftRequest) -> DraftInfo:
    setup = _setup(visit, body.setup, classic=body.classic)
    if body.change:
        setup = with_choice(setup, *body.change, classic=body.classic)
    return DraftInfo.of(form_of(setup), setup=setup)


@calls.add("tables/open")
async def open_table(visit: RequestContext, body: NewTable) -> TableLink:
    setup = _setup(visit, body.setup)
    # Also before the queue, so that the refusal does not have to wait in it.
    visit.service.overload.admit_new_game()
    async with visit.transaction() as tx:
        table = await visit.service.lobbies.open(tx, visit.player.id, setup, public=body.public)
    return TableLink(table=table.token)


@calls.add("tables/against-computer")
async def against_computer(visit: RequestContext, body: ComputerGame) -> TableLink:
    chosen = visit.player.preferences
    visit.service.overload.admit_new_game()
    async with visit.transaction() as tx:
        table = await visit.service.lobbies.against_computer(
            tx,
            visit.player.id,
            chosen.computer_level,
            chosen.variant,
            chosen.computer_seats,
            classic=body.classic,
            teams=body.teams,
        )
    return TableLink(table=table.token)


@calls.add("tables/join")
async def join(visit: RequestContext, body: OfTable) -> None:
    table = await visit.table(body.table)
    async with visit.transaction() as tx:
        await visit.service.lobbies.join(tx, table.id, visit.player.id)


@calls.add("tables/leave")
async def leave(visit: RequestContext, body: OfTable) -> None:
    """Only a lobby: a game is left by the move `resign`, so that a late tap loses nothing."""
    table = await visit.table(body.table)
    async with visit.transaction() as tx:
        await visit.service.lobbies.leave(tx, table.id, visit.player.id)


@calls.add("tables/choose")
async def choose(visit: RequestContext, body: Option) -> None:
    table = await visit.table(body.table)
    async with visit.transaction() as tx:
        await visit.service.lobbies.choose(
            tx, table.id, visit.player.id, body.option, body.value, classic=body.classic
        )


@calls.add("tables/side")
async def pick_side(visit: RequestContext, body: PickSide) -> None:
    table = await visit.table(body.table)
    async with visit.transaction() as tx:
        await visit.service.lobbies.pick_side(tx, table.id, visit.player.id, body.side)


@calls.add("tables/publish")
async def publish(visit: RequestContext, body: Listed) -> None:
    table = await visit.table(body.table)
    async with visit.transaction() as tx:
        await visit.service.lobbies.set_public(tx, table.id, visit.player.id, body.public)


@calls.add("tables/computer")
async def computer(visit: RequestContext, body: Computer) -> None:
    table, lobbies = await visit.table(body.table), visit.service.lobbies
    async with visit.transaction() as tx:
        if body.level:
            await lobbies.add_computer(tx, table.id, visit.player.id, body.level, side=body.side)
        else:
            await lobbies.remove_computers(tx, table.id, visit.player.id)


@calls.add("tables/start")
async def start(visit: RequestContext, body: OfTable) -> None:
    table = await visit.table(body.table)
    async with visit.transaction() as tx:
        await visit.service.lobbies.start(tx, table.id, visit.player.id)


@calls.add("tables/cancel")
async def cancel(visit: RequestContext, body: OfTable) -> None:
    table = await visit.table(body.table)
    async with visit.transaction() as tx:
        await visit.service.lobbies.cancel(tx, table.id, visit.player.id)


@calls.add("tables/rematch")
async def rematch(visit: RequestContext, body: OfTable) -> TableLink:
    old = await visit.table(body.table)
    admin = await _opens_as_admin(visit, old)
    async with visit.transaction() as tx:
        table = await live_rematch_of(tx, await require_table(tx, old.id), visit.player.id)
        if table is not None and not may_follow(old, table, visit.player.id):
            raise RefusedError("rematch-for-players")
        if table is None or not table.has_seated(visit.player.id):
            table = await visit.service.lobbies.rematch(tx, old.id, visit.player.id, admin=admin)
    return TableLink(table=table.token)


@calls.add("tables/react")
async def react(visit: RequestContext, body: React) -> None:
    table = await visit.table(body.table)
    async with visit.transaction() as tx:
        await visit.service.reactions.send(tx, table.id, visit.player.id, body.reaction)


@calls.add("tables/say")
async def say(visit: RequestContext, body: SayPhrase) -> None:
    table = await visit.table(body.table)
    async with visit.transaction() as tx:
        await visit.service.reactions.send(tx, table.id, visit.player.id, body.phrase)


async def _opens_as_admin(visit: RequestContext, table: Table) -> bool:
    """Telegram is asked only where it matters: anyone may sit down at a rematch that is open."""
    records, player_id, is_admin = visit.records, visit.player.id, visit.site.options.is_admin
    if is_admin is None or table.group_id is None or table.number_of(player_id) is None:
        return False
    restricted = (await records.groups.get(table.group_id)).admins_open_tables
    if not restricted or await live_rematch_of(records, table, player_id):
        return False
    group_chat = await records.chats.of_group(table.group_id)
    own_chat = await records.chats.of_player(player_id)
    return bool(group_chat and own_chat and await is_admin(group_chat.id, own_chat.id))


def _setup(visit: RequestContext, chosen: dict[str, str], *, classic: bool = False) -> Setup:
    """Two seats of the player's variant, with these options changed."""
    setup, variant = visit.service.lobbies.default_setup, visit.player.preferences.variant
    setup = setup.with_variant(variant, classic=classic).with_players(2)
    # In the order of a form, since the variant and the seats decide what else fits.
    order = {option: place for place, option in enumerate(OPTIONS)}
    for option in sorted(chosen, key=lambda option: order.get(option, -1)):
        if chosen[option] != chosen_options(setup).get(option):
            setup = with_choice(setup, option, chosen[option], classic=classic)
    return setup
