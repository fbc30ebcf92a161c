"""Earlier opponents, and invitations."""

from collections.abc import Sequence

from bot.chat.links import Links
from bot.chat.page import Button, Page, Rows, Style, button, lines, page
from bot.chat.screens.keys import back_row, home_row, menu_key, pager, play_row
from bot.chat.screens.summary import rules_line
from bot.chat.taps import (
    BlockedTap,
    InvitationTap,
    Menu,
    MenuTap,
    PersonAct,
    PersonTap,
    Reply,
    TableAct,
    TableTap,
)
from bot.chat.words import as_text, player_name
from bot.core.players.model import Player
from bot.core.players.names import tell_apart
from bot.core.runtime import paging
from bot.core.tables.model import Table
from bot.i18n import Texts


def opponents_page(texts: Texts, people: Sequence[Player]) -> Page:
    rows = [
        *_people_rows(texts, people, "", PersonAct.SHOW),
        [menu_key(texts, Menu.BLOCKED), menu_key(texts, Menu.PROFILE)],
        play_row(texts),
    ]
    help_key = "opponents-help" if people else "opponents-none"
    return page([texts("opponents-title"), texts(help_key)], rows)


def invite_page(texts: Texts, people: Sequence[Player], table: Table) -> Page:
    back = button(texts("button-to-table"), TableTap(table=table.id, act=TableAct.SHOW))
    rows = _people_rows(texts, people, "✉️ ", PersonAct.INVITE, table.id)
    return page([texts("invite-whom", table=str(table.id))], [*rows, [back, *home_row(texts)]])


def person_page(texts: Texts, person: Player) -> Page:
    invite = PersonTap(player=person.id, act=PersonAct.INVITE)
    keys = [
        button(texts("button-invite"), invite, Style.PRIMARY),
        button(texts("button-block"), PersonTap(player=person.id, act=PersonAct.BLOCK)),
    ]
    text = texts("person", name=as_text(player_name(texts, person)))
    return page([text], [keys, back_row(texts, MenuTap(menu=Menu.OPPONENTS))])


def blocked_page(texts: Texts, people: paging.ListPage[Player]) -> Page:
    rows = [
        *_people_rows(texts, people.items, "🔓 ", PersonAct.UNBLOCK),
        pager(people.number, people.pages, lambda number: BlockedTap(page=number)),
        back_row(texts, MenuTap(menu=Menu.OPPONENTS)),
    ]
    help_key = "blocked-help" if people.total else "blocked-none"
    return page([texts("blocked-title"), texts(help_key)], rows)


def invitation_page(texts: Texts, invitation_id: int, sender: Player, table: Table) -> Page:
    def key(label: str, act: Reply, style: Style | None = None) -> Button:
        return button(texts(label), InvitationTap(invitation=invitation_id, act=act), style)

    rows = [
        [key("button-accept", Reply.ACCEPT, Style.SUCCESS), key("button-decline", Reply.DECLINE)],
        [key("button-no-invitations", Reply.MUTE), key("button-block", Reply.BLOCK)],
    ]
    return page([_invitation_text(texts, sender, table)], rows)


def answered_page(texts: Texts, reply: Reply, sender: Player) -> Page:
    text = texts(f"invitation-after-{reply}", name=as_text(player_name(texts, sender)))
    undo = {Reply.MUTE: Menu.SETTINGS, Reply.BLOCK: Menu.BLOCKED}.get(reply)
    return page([text], [[*home_row(texts), *([menu_key(texts, undo)] if undo else [])]])


def declined_page(texts: Texts, recipient: Player) -> Page:
    text = texts("invitation-declined", name=as_text(player_name(texts, recipient)))
    return page([text], [play_row(texts)])


def lapsed_page(texts: Texts, recipient: Player, table_id: int) -> Page:
    text = texts("invitation-lapsed", name=as_text(player_name(texts, recipient)))
    back = button(texts("button-to-table"), TableTap(table=table_id, act=TableAct.SHOW))
    return page([text], [[back]])


def lapsed_invitation_page(texts: Texts) -> Page:
    return page([texts("refused-invitation-gone")], [play_row(texts)])


def shared_table_page(texts: Texts, links: Links, sender: Player, table: Table) -> Page:
    """Its button is a link, so it works where the bot is not, and for those new to it."""
    join = Button(texts("button-join"), url=links.to_table(table))
    return page([_invitation_text(texts, sender, table)], [[join]])


def shared_bot_page(texts: Texts, links: Links) -> Page:
    play = Button(texts("button-play"), url=links.to_menu(Menu.HOME))
    return page([f"🃏 {texts('bot-about')}"], [[play]])


def _invitation_text(texts: Texts, sender: Player, table: Table) -> str:
    return lines(
        texts("invitation", name=as_text(player_name(texts, sender))),
        f"<i>{rules_line(texts, table.setup)} · 👤{table.setup.rules.players}</i>",
    )


def _people_rows(
    texts: Texts, people: Sequence[Player], mark: str, act: PersonAct, table: int | None = None
) -> Rows:
    names = tell_apart(player_name(texts, person) for person in people)
    return [
        [button(mark + name, PersonTap(player=person.id, act=act, table=table))]
        for person, name in zip(people, names, strict=True)
    ]
