"""/start and its deep links, home, help and rules."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import Message

from bot.chat.groups.bans import require_not_banned
from bot.chat.menus.rules import (
    CustomsCallback,
    FairDealCallback,
    RulesCallback,
    customs_page,
    fair_deal_page,
    table_rules_page,
    variant_rules_page,
)
from bot.chat.menus.screens import (
    game_question_page,
    help_page,
    home_page,
    introduction_page,
    more_page,
    web_table_page,
)
from bot.chat.play.commands import bring_hands
from bot.chat.tables.handlers.lobby import open_lobby
from bot.chat.tables.handlers.lookup import tables_meant
from bot.chat.ui import links
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.routing import Tapped, add_command, add_menu, add_menu_button, add_page, command
from bot.chat.ui.words import variant_named
from bot.core.matchmaking.crowd import crowd_for
from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import Table
from engine import Variant


async def _start(_: Message, command: CommandObject, visit: UpdateContext) -> None:
    payload = (command.args or "").strip()
    if not visit.private and payload == links.NEW_GAME:
        await open_lobby(visit)
    elif not visit.private:
        await visit.say(introduction_page(visit.texts))
    elif payload.startswith(links.RULES):
        table = await _linked_table(visit, payload.removeprefix(links.RULES))
        shown_here = table.is_live and table.has_seated(visit.player_id)
        await visit.say(table_rules_page(visit.texts, table, shown_here=shown_here))
    elif payload.startswith(links.FAIR_DEAL):
        await visit.say(await _fair_deal(visit, payload.removeprefix(links.FAIR_DEAL)))
    elif payload.startswith(links.APP) and visit.links.site:
        table = await _linked_table(visit, payload.removeprefix(links.APP))
        await visit.say(web_table_page(visit.texts, visit.links, table))
    else:
        tables = await visit.tx.tables.live_of_player(visit.player.id)
        if payload != links.HANDS or not tables:
            await visit.say(await open_home(visit))
        await bring_hands(visit, tables)


async def _fair_deal(visit: UpdateContext, token: str) -> Page:
    table = await _linked_table(visit, token)
    shown_here = visit.private and table.is_live and table.has_seated(visit.player_id)
    return fair_deal_page(visit.texts, table, shown_here=shown_here)


async def _linked_table(visit: UpdateContext, token: str) -> Table:
    if not token.isascii() or (table := await visit.tx.tables.by_token(token)) is None:
        raise RefusedError("table-closed")
    await require_not_banned(visit, table)
    return table


def register(routes: Router) -> None:
    add_page(routes, lambda visit, tap: _fair_deal(visit, tap.token), Tapped(FairDealCallback))
    routes.message.register(_start, command("start"))
    add_menu_button(routes, Menu.HOME, open_home)
    add_menu(routes, Menu.MORE, _open_more)
    add_menu(routes, Menu.VARIANT, _open_game_question)
    add_command(routes, open_help, command(Menu.HELP))
    add_menu_button(routes, Menu.HELP, open_help)
    routes.message.register(_rules, command(Menu.RULES))
    add_menu_button(routes, Menu.RULES, open_rules)
    add_page(routes, lambda visit, tap: open_rules(visit, tap.variant), Tapped(RulesCallback))
    add_page(routes, open_customs, Tapped(CustomsCallback))


async def open_home(visit: UpdateContext) -> Page:
    if not visit.private:
        return introduction_page(visit.texts)
    tx, player = visit.tx, visit.player
    tables = await tx.tables.live_of_player(player.id)
    invitations = await visit.service.invitations.pending(tx, player.id)
    return home_page(
        visit.texts,
        visit.links,
        overloaded=visit.parts.delivery.lanes.overloaded,
        asks_game=player.preferences.is_undecided,
        crowd=await crowd_for(tx, player.id, visit.service.clock.now()),
        has_played=bool(await tx.online.history.tallies(player.id)),
        open_games=len(tables) + len(invitations),
        friend_requests=await tx.online.friends.count_asking(player.id),
    )


async def _open_more(visit: UpdateContext) -> Page:
    return more_page(visit.texts, visit.links)


async def _open_game_question(visit: UpdateContext) -> Page:
    return game_question_page(visit.texts)


async def open_customs(visit: UpdateContext, tap: CustomsCallback) -> Page:
    return customs_page(visit.texts, tap.variant)


async def open_help(visit: UpdateContext) -> Page:
    return help_page(visit.texts, visit.links, private=visit.private)


async def open_rules(visit: UpdateContext, variant: Variant | None = None) -> Page:
    return variant_rules_page(visit.texts, variant or usual_variant(visit), private=visit.private)


async def _rules(message: Message, command: CommandObject, visit: UpdateContext) -> None:
    if command.args:
        await visit.say_to_sender(await open_rules(visit, variant_named(command.args)))
    elif tables := await tables_meant(visit, message, lambda t: t.has_seated(visit.player_id)):
        latest = max(tables, key=lambda table: table.active_at)
        await visit.say_to_sender(table_rules_page(visit.texts, latest, shown_here=True))
    else:
        await visit.say_to_sender(await open_rules(visit))


def usual_variant(visit: UpdateContext) -> Variant:
    if visit.group is None:
        return visit.player.preferences.variant
    return (visit.group.last_setup or visit.service.lobbies.default_setup).rules.variant
