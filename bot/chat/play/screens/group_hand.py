"""A player's own screen inside a group: the private one, with the buttons that work there."""

from bot.chat.history.callbacks import PastGameCallback
from bot.chat.moderation.callbacks import ReportCallback
from bot.chat.tables.callbacks import TableAction, TableCallback
from bot.chat.tables.screens.table import table_page
from bot.chat.ui.buttons import play_here_button
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.links import Links
from bot.chat.ui.page import InlineButton, Page, Style, button, lines, page
from bot.chat.ui.render_context import RenderContext
from bot.chat.ui.words import mention_of
from bot.core.players.model import Player
from bot.core.tables.model import Status, Table
from bot.i18n import Texts


def group_hand_page(context: RenderContext, *, slow: bool) -> Page:
    """`slow` is whether the group's limit holds hands up."""
    texts, table, links = context.texts, context.table, context.links
    if table.status is Status.LOBBY:
        return _waiting_page(context)
    shown = for_group(table_page(context), links)
    if table.status is not Status.PLAYING or not table.has_seated(context.sight.player_id):
        return shown
    elsewhere = [_private_button(texts, links, table), *context.app_row()]
    warning = texts("group-hand-slow", web=str(bool(links.site)).lower()) if slow else ""
    return page([shown.text, warning], [*shown.keyboard, elsewhere])


def for_group(private: Page, links: Links) -> Page:
    """Without the buttons to the private chat's menus, and those that a group cannot have."""

    def adapted(key: InlineButton) -> InlineButton | None:
        match (key.data or "").partition(":")[0]:
            case ReportCallback.__prefix__:
                return InlineButton(key.text, url=links.to_menu(Menu.REPORT))
            case MenuCallback.__prefix__ | PastGameCallback.__prefix__:
                return None
        return None if key.app else key

    return page([private.text], (list(filter(None, map(adapted, row))) for row in private.keyboard))


def call_page(texts: Texts, table: Table, reason: str) -> Page:
    """For the private chat of someone who plays in the group."""
    here = TableCallback(table=table.id, act=TableAction.SHOW)
    text = texts(f"call-for-{reason}", table=str(table.id))
    return page([lines(text, texts("call-ways"))], [[button(texts("button-hand"), here)]])


def mention_page(
    texts: Texts, links: Links, table: Table, player: Player, user_id: int | None, reason: str
) -> Page:
    name = mention_of(texts, player, user_id)
    text = texts(f"mention-for-{reason}", name=name, table=str(table.id))
    return page([text], [[play_here_button(texts, table.id), _private_button(texts, links, table)]])


def _waiting_page(context: RenderContext) -> Page:
    """It becomes the hand at the deal, when a bot that is no admin could not send one."""
    texts, table = context.texts, context.table
    chosen = context.sight.players[context.sight.player_id or 0].preferences.play_in_group
    here = play_here_button(texts, table.id)._replace(style=Style.PRIMARY)
    ways = [*([] if chosen else [here]), _private_button(texts, context.links, table)]
    text = texts("group-hand-waiting" if chosen else "group-hand-choice")
    return page([lines(context.title(), text)], [ways])


def _private_button(texts: Texts, links: Links, table: Table) -> InlineButton:
    return InlineButton(texts("button-play-in-private"), url=links.to_table(table))
