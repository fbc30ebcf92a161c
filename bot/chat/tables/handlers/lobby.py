"""Opening a lobby, in a group or outside one, and its host's panels."""

from functools import partial

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.chat.menus.screens import new_game_in_private_page, new_game_page
from bot.chat.tables.callbacks import (
    ComputerSeatCallback,
    CreateCallback,
    OptionCallback,
    Panel,
    PanelCallback,
    TableAction,
)
from bot.chat.tables.handlers.game_names import game_named
from bot.chat.tables.handlers.lookup import acts_as_admin, add_table_button, tapped_table
from bot.chat.tables.handlers.seats import confirm_seat
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.routing import Tapped, add_menu, add_menu_button, command, in_private
from bot.core.runtime.errors import RefusedError
from bot.core.tables.admission import hosted_lobby
from bot.core.tables.model import Status, Table, TableKind
from bot.core.tables.sides import named_game
from engine import Variant


async def _create(
    visit: UpdateContext,
    variant: Variant | None = None,
    *,
    public: bool = False,
    team_seats: int | None = None,
) -> None:
    """Tapping twice opens one table: a lobby that nobody has come to yet is used again."""
    tx, lobbies, host_id = visit.tx, visit.service.lobbies, visit.player.id
    offered = {one.table_id for one in await tx.online.invitations.sent_by(host_id)}
    for table in await tx.tables.live_of_player(host_id):
        alike = table.kind is TableKind.PRIVATE and table.public == public
        if table.is_new_lobby and alike and table.id not in offered:
            break
    else:
        table = await lobbies.open_private(tx, host_id, public=public, classic=True)
    await visit.repost(await _with_game(visit, table, variant, team_seats))


async def _with_game(
    visit: UpdateContext, lobby: Table, variant: Variant | None, team_seats: int | None
) -> Table:
    """The sender's own lobby, changed to the game that they have named, if any."""
    wanted = named_game(lobby.setup, variant, team_seats)
    choose = partial(visit.service.lobbies.choose, visit.tx, lobby.id, visit.player_id)
    # In this order each step makes a game.
    for option in ("variant", "first", "deck", "seats", "teams") if variant or team_seats else ():
        if option == "variant" or lobby.setup.chosen(option) != wanted.chosen(option):
            lobby = await choose(option, wanted.chosen(option), classic=True)
    return lobby


async def _create_tap(_: CallbackQuery, tap: CreateCallback, visit: UpdateContext) -> None:
    await _create(visit, tap.variant, public=tap.public)


async def _set_public(visit: UpdateContext, table: Table, *, public: bool) -> None:
    if table.host_id != visit.player_id:
        raise RefusedError("host-lists")
    await visit.service.lobbies.set_public(visit.tx, table.id, visit.player_id, public)


def register(routes: Router) -> None:
    routes.message.register(_new_game, command("newgame"))
    add_menu_button(routes, Menu.NEW_GAME, _new_game_tap)
    add_menu(routes, Menu.CREATE, _create)
    routes.callback_query.register(_create_tap, Tapped(CreateCallback), in_private)
    add_table_button(routes, TableAction.LIST, partial(_set_public, public=True))
    add_table_button(routes, TableAction.UNLIST, partial(_set_public, public=False))
    routes.callback_query.register(_panel, Tapped(PanelCallback))
    routes.callback_query.register(_option, Tapped(OptionCallback))
    routes.callback_query.register(_computer_seat, Tapped(ComputerSeatCallback))


async def open_lobby(
    visit: UpdateContext, variant: Variant | None = None, team_seats: int | None = None
) -> None:
    if visit.group is None and team_seats:
        await _create(visit, variant, team_seats=team_seats)
    elif visit.group is None:
        await visit.say(new_game_in_private_page(visit.texts, visit.links, variant))
    elif visit.sender is None:
        # A tap, unlike an anonymous message, tells us who is to sit down.
        await visit.say(new_game_page(visit.texts, "new-game-anonymous"))
    elif table := next((one for one in await _own_lobbies(visit) if one.is_new_lobby), None):
        await visit.repost(await _with_game(visit, table, variant, team_seats))
    else:
        admin = visit.group.admins_open_tables and visit.is_admin()
        table = await visit.service.lobbies.open_in_group(
            visit.tx,
            visit.player.id,
            visit.group.id,
            visit.topic,
            variant,
            admin=admin,
            team_seats=team_seats,
        )
        await confirm_seat(visit, table)


async def _own_lobbies(visit: UpdateContext) -> list[Table]:
    """Those that the sender hosts in this group and topic."""
    tables = await visit.tx.tables.live_in_group(visit.group.id) if visit.group else []
    own = (t for t in tables if t.host_id == visit.player_id and t.topic == visit.topic)
    return [table for table in own if table.status is Status.LOBBY]


async def _new_game(_: Message, command: CommandObject, visit: UpdateContext) -> None:
    await open_lobby(visit, *game_named(command.args))


async def _new_game_tap(visit: UpdateContext) -> None:
    if await _own_lobbies(visit):
        raise RefusedError("lobby-is-open")
    await open_lobby(visit)


async def _panel(_: CallbackQuery, tap: PanelCallback, visit: UpdateContext) -> None:
    table = await tapped_table(visit, tap.table)
    # Anyone may close a panel, or a host who walks away would leave it over the lobby.
    admin = tap.panel is Panel.LOBBY or acts_as_admin(visit, table)
    await hosted_lobby(visit.tx, table.id, visit.player_id, admin=admin)
    await visit.set_draft(table, tap.panel)
    if tap.panel is Panel.LOBBY:
        await visit.service.lobbies.finish_choosing(visit.tx, table.id, visit.player_id)


async def _option(_: CallbackQuery, tap: OptionCallback, visit: UpdateContext) -> None:
    table = await tapped_table(visit, tap.table)
    await visit.service.lobbies.choose(
        visit.tx,
        table.id,
        visit.player_id,
        tap.option,
        tap.value,
        admin=acts_as_admin(visit, table),
        classic=True,
    )


async def _computer_seat(_: CallbackQuery, tap: ComputerSeatCallback, visit: UpdateContext) -> None:
    table = await tapped_table(visit, tap.table)
    lobbies, admin = visit.service.lobbies, acts_as_admin(visit, table)
    if tap.level is None:
        await lobbies.remove_computers(visit.tx, table.id, visit.player_id, admin=admin)
    else:
        await lobbies.add_computer(visit.tx, table.id, visit.player_id, tap.level, admin=admin)
