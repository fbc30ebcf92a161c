"""Invitations, blocked players, and the buttons that send reactions."""

from collections.abc import Sequence

from bot.chat.moderation.callbacks import ReportCallback
from bot.chat.social.callbacks import (
    BlockedCallback,
    InvitationAction,
    InvitationCallback,
    PersonAction,
    PersonCallback,
    ReactionCallback,
)
from bot.chat.social.phrases import phrase_rows
from bot.chat.tables.callbacks import TableAction
from bot.chat.tables.screens.options import rules_line
from bot.chat.ui.buttons import back_row, home_row, menu_button, pager, play_row, to_table_button
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.links import Links
from bot.chat.ui.page import InlineButton, Page, Rows, Style, button, lines, page
from bot.chat.ui.render_context import RenderContext
from bot.chat.ui.words import html_name, player_name
from bot.core.players.model import Player
from bot.core.players.names import tell_apart
from bot.core.runtime import paging
from bot.core.social.model import Reaction
from bot.core.tables.model import Side, Table
from bot.i18n import Texts


def invite_page(texts: Texts, people: Sequence[Player], table: Table) -> Page:
    back = to_table_button(texts, table.id)
    rows = _people_rows(texts, people, "✉️ ", PersonAction.INVITE, table.id)
    blocks = [texts("invite-whom", table=str(table.id))]
    if table.has_sides:
        blocks.append(texts("invite-partner-help"))
        taps = (
            PersonCallback(player=p.id, act=PersonAction.PARTNER, table=table.id) for p in people
        )
        rows = [
            [*row, button(texts("button-partner"), tap)]
            for row, tap in zip(rows, taps, strict=True)
        ]
    return page(blocks, [*rows, [back, *home_row(texts)]])


def blocked_page(texts: Texts, people: paging.ListPage[Player]) -> Page:
    rows = [
        *_people_rows(texts, people.items, "🔓 ", PersonAction.UNBLOCK),
        pager(people.number, people.pages, lambda number: BlockedCallback(page=number)),
        back_row(texts, MenuCallback(menu=Menu.FRIENDS)),
    ]
    help_key = "blocked-help" if people.total else "blocked-none"
    return page([texts("blocked-title"), texts(help_key)], rows)


def invitation_page(
    texts: Texts, invitation_id: int, sender: Player, table: Table, side: Side | None = None
) -> Page:
    def key(label: str, act: InvitationAction, style: Style | None = None) -> InlineButton:
        return button(texts(label), InvitationCallback(invitation=invitation_id, act=act), style)

    accept = key("button-accept", InvitationAction.ACCEPT, Style.SUCCESS)
    decline = key("button-decline", InvitationAction.DECLINE)
    mute = key("button-no-invitations", InvitationAction.MUTE)
    block = key("button-block", InvitationAction.BLOCK)
    return page([_invitation_text(texts, sender, table, side)], [[accept, decline], [mute, block]])


def answered_page(texts: Texts, reply: InvitationAction, sender: Player) -> Page:
    text = texts(f"invitation-after-{reply}", name=html_name(texts, sender))
    undo = {InvitationAction.MUTE: Menu.SETTINGS, InvitationAction.BLOCK: Menu.BLOCKED}.get(reply)
    return page([text], [[*home_row(texts), *([menu_button(texts, undo)] if undo else [])]])


def declined_page(texts: Texts, recipient: Player) -> Page:
    text = texts("invitation-declined", name=html_name(texts, recipient))
    return page([text], [play_row(texts)])


def lapsed_page(texts: Texts, recipient: Player, table_id: int) -> Page:
    text = texts("invitation-lapsed", name=html_name(texts, recipient))
    return page([text], [[to_table_button(texts, table_id)]])


def lapsed_invitation_page(texts: Texts) -> Page:
    return page([texts("refused-invitation-gone")], [play_row(texts)])


def shared_table_page(texts: Texts, links: Links, sender: Player, table: Table) -> Page:
    """Its button is a link, so it works where the bot is not, and for those new to it."""
    join = InlineButton(texts("button-join"), url=links.to_table(table))
    return page([_invitation_text(texts, sender, table)], [[join]])


def shared_bot_page(texts: Texts, links: Links) -> Page:
    play = InlineButton(texts("button-play"), url=links.to_menu(Menu.HOME))
    return page([f"🃏 {texts('bot-about')}"], [[play]])


def _invitation_text(texts: Texts, sender: Player, table: Table, side: Side | None = None) -> str:
    return lines(
        texts("invitation-partner" if side else "invitation", name=html_name(texts, sender)),
        f"<i>{rules_line(texts, table.setup)} · 👤{table.setup.rules.players}</i>",
    )


def _people_rows(
    texts: Texts, people: Sequence[Player], mark: str, act: PersonAction, table: int | None = None
) -> Rows:
    names = tell_apart(player_name(texts, person) for person in people)
    return [
        [button(mark + name, PersonCallback(player=person.id, act=act, table=table))]
        for person, name in zip(people, names, strict=True)
    ]


def report_button(texts: Texts, table: Table) -> InlineButton:
    return button(texts("button-report"), ReportCallback(table=table.id, keep=True))


def has_company(scene: RenderContext) -> bool:
    """Whether the viewer plays with another person."""
    return scene.sight.seat is not None and sum(not s.computer for s in scene.table.seats) > 1


def reaction_buttons(scene: RenderContext) -> list[InlineButton]:
    reactions = Reaction if has_company(scene) else ()
    return [button(r.emoji, ReactionCallback(table=scene.table.id, reaction=r)) for r in reactions]


def talk_rows(scene: RenderContext) -> Rows:
    """For a screen without cards: the reactions and the way to the phrases, or the phrases."""
    if not has_company(scene):
        return []
    if scene.shows_phrases:
        return phrase_rows(scene)
    return [[*reaction_buttons(scene), scene.key(TableAction.PHRASES)]]


def reactions_footer(scene: RenderContext) -> list[InlineButton]:
    """Takes the place of the hand's last row."""
    muted = scene.sight.players[scene.sight.player_id or 0].preferences.mute_reactions
    switch = scene.key(TableAction.UNMUTE if muted else TableAction.MUTE)
    return [scene.key(TableAction.FOOTER), *reaction_buttons(scene), switch]
