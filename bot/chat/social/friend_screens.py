"""The list of friends and recent opponents, and another player's profile."""

from collections.abc import Sequence

from bot.chat.moderation.callbacks import ReportCallback
from bot.chat.social.callbacks import (
    FriendCallback,
    FriendsCallback,
    PersonAction,
    PersonCallback,
    ProfileAction,
    ProfileCallback,
    ShownOn,
)
from bot.chat.ui.buttons import add_to_group_row, back_row, home_row, menu_button, pager, play_row
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.links import Links
from bot.chat.ui.page import InlineButton, Page, Rows, Style, button, in_pairs, lines, page
from bot.chat.ui.rating_lines import (
    provisional_note,
    puzzle_line,
    rating_line,
    total_lines,
    trophy_lines,
)
from bot.chat.ui.render_context import RenderContext
from bot.chat.ui.words import html_name, plain_names
from bot.core.players.model import Player
from bot.core.puzzles.progress import PuzzleRating
from bot.core.ratings.model import HeadToHead
from bot.core.runtime.paging import Window
from bot.core.social.availability import Availability
from bot.core.social.contacts import Contacts
from bot.core.social.model import FriendAction, Relation
from bot.core.social.player_profile import PlayerProfile
from bot.core.tournaments.view import Trophy
from bot.i18n import Texts

PEOPLE_ON_A_PAGE = 8
#: Before a name. The line that explains each is `friends-mark-KIND`.
MARKS: dict[Relation | Availability, str] = {
    Relation.ASKING: "📨",
    Availability.FREE: "🟢",
    Availability.PLAYING: "🃏",
    Availability.AWAY: "💤",
    Relation.ASKED: "⏳",
    Relation.PLAYED: "👤",
}
_FRIEND_ACTIONS = {
    Relation.PLAYED: (FriendAction.ASK,),
    Relation.ASKED: (FriendAction.WITHDRAW,),
    Relation.ASKING: (FriendAction.ACCEPT, FriendAction.DECLINE),
}


def friends_page(
    texts: Texts, contacts: Contacts, number: int = 0, links: Links | None = None
) -> Page:
    people: list[tuple[Player, Relation | Availability]] = [
        *((player, Relation.ASKING) for player in contacts.asking),
        *contacts.friends,
        *((player, Relation.ASKED) for player in contacts.asked),
        *((player, Relation.PLAYED) for player in contacts.opponents),
    ]
    window = Window.of(number, PEOPLE_ON_A_PAGE, len(people))
    shown = window.page(people[window.offset :][: window.size])
    names = plain_names(texts, (player for player, _ in people))
    rows: Rows = [
        [
            button(f"{MARKS[kind]} {names[player.id]}", _show(player)),
            _first_action(texts, player, kind, shown.number),
        ]
        for player, kind in shown.items
    ]
    kinds = [kind for _, kind in shown.items]
    legend = (f"{MARKS[kind]} {texts(f'friends-mark-{kind}')}" for kind in MARKS if kind in kinds)
    refresh = [button(texts("button-friends-refresh"), FriendsCallback(page=shown.number))]
    rows += [
        pager(shown.number, shown.pages, lambda number: FriendsCallback(page=number)),
        [*(refresh if contacts.friends else []), menu_button(texts, Menu.BLOCKED)],
        [menu_button(texts, Menu.CREATE), *(add_to_group_row(texts, links) if links else [])],
        play_row(texts),
    ]
    about = "friends-help" if contacts.friends else "friends-how" if people else "friends-none"
    by_link = "" if contacts.friends else texts("friends-by-link")
    return page([texts("friends-title"), texts(about), lines(*legend), by_link], rows)


def player_page(
    texts: Texts,
    profile: PlayerProfile,
    trophies: Sequence[Trophy] = (),
    puzzles: PuzzleRating | None = None,
) -> Page:
    player, relation = profile.player, profile.relation
    standing = ""
    if profile.availability:
        standing = f"{MARKS[profile.availability]} {texts(f'profile-{profile.availability}')}"
    elif relation in (Relation.ASKED, Relation.ASKING, Relation.BLOCKED):
        standing = texts(f"profile-{relation}")
    ratings = (rating_line(texts, pool, one) for pool, one in profile.ratings.items())
    blocks = [
        lines(f"👤 <b>{html_name(texts, player)}</b>", standing),
        "" if relation is Relation.SELF else _score(texts, profile.score),
        lines(*ratings, provisional_note(texts, profile.ratings.values())),
        puzzle_line(texts, puzzles),
        total_lines(texts, profile.total),
        trophy_lines(texts, trophies),
    ]
    return page(blocks, _profile_rows(texts, profile))


def question_page(texts: Texts, player: Player, act: ProfileAction) -> Page:
    """Before a friendship is ended, which the other's yes alone can undo."""
    yes: FriendCallback | PersonCallback = PersonCallback(player=player.id, act=PersonAction.BLOCK)
    if act is ProfileAction.REMOVE:
        yes = FriendCallback(key=player.profile_key or "", act=FriendAction.REMOVE)
    row = [
        button(texts(f"button-profile-{act}"), yes, Style.DANGER),
        button(texts("button-back"), _show(player)),
    ]
    return page([texts(f"profile-question-{act}", name=html_name(texts, player))], in_pairs(row))


def request_rows(context: RenderContext) -> Rows:
    """For a result: a button for each of its players who has asked the viewer to be friends."""
    texts, players = context.texts, context.sight.players
    names = plain_names(texts, players.values())
    return [
        [
            button(
                texts("button-friend-asking", name=str(names[player.id])),
                FriendCallback(
                    key=player.profile_key or "", act=FriendAction.ACCEPT, on=ShownOn.RESULT
                ),
                Style.SUCCESS,
            )
        ]
        for player in context.asking
        if context.table.number_of(player.id)
    ]


def accepted_page(texts: Texts, friend: Player) -> Page:
    text = texts("friend-accepted", name=html_name(texts, friend))
    return page([text], [[menu_button(texts, Menu.FRIENDS), *home_row(texts)]])


def graph_caption(texts: Texts, player: Player) -> Page:
    """A picture's message cannot turn into a menu, so its buttons bring new ones."""
    back = button(texts("button-back"), _show(player, keep=True))
    text = texts("profile-graph", name=html_name(texts, player))
    return page([text], [[back, menu_button(texts, Menu.HOME, keep=True)]])


def _show(player: Player, *, keep: bool = False) -> ProfileCallback:
    return ProfileCallback(key=player.profile_key or "", act=ProfileAction.SHOW, keep=keep)


def _first_action(
    texts: Texts, player: Player, kind: Relation | Availability, number: int
) -> InlineButton:
    if isinstance(kind, Availability):
        invite = PersonCallback(player=player.id, act=PersonAction.INVITE)
        style = Style.PRIMARY if kind is Availability.FREE else None
        return button(texts("button-invite"), invite, style)
    act = _FRIEND_ACTIONS[kind][0]
    tap = FriendCallback(key=player.profile_key or "", act=act, on=ShownOn.LIST, page=number)
    style = Style.SUCCESS if act is FriendAction.ACCEPT else None
    return button(texts(f"button-friend-{act}"), tap, style)


def _score(texts: Texts, score: HeadToHead) -> str:
    against = texts("profile-score", won=score.won, lost=score.lost, games=score.games)
    together = texts("profile-together", won=score.won_together, games=score.together)
    found = lines(against if score.games else "", together if score.together else "")
    return found or texts("profile-not-played")


def _profile_rows(texts: Texts, profile: PlayerProfile) -> Rows:
    player, relation, key = profile.player, profile.relation, profile.player.profile_key or ""

    def person(label: str, act: PersonAction, style: Style | None = None) -> InlineButton:
        return button(texts(label), PersonCallback(player=player.id, act=act), style)

    def own(act: ProfileAction) -> InlineButton:
        return button(texts(f"button-profile-{act}"), ProfileCallback(key=key, act=act))

    friendship = [
        button(texts(f"button-friend-{act}"), FriendCallback(key=key, act=act))
        for act in _FRIEND_ACTIONS.get(relation, ())
    ]
    block = person("button-block", PersonAction.BLOCK)
    if relation is Relation.FRIEND:
        block = own(ProfileAction.BLOCK)
    elif relation is Relation.BLOCKED:
        block = person("button-unblock", PersonAction.UNBLOCK)
    invite = [
        person("button-invite", PersonAction.INVITE, Style.PRIMARY),
        person("button-partner", PersonAction.PARTNER),
    ]
    report = button(texts("button-report"), ReportCallback(player=player.id))
    return [
        invite if profile.may_invite else [],
        friendship,
        [own(ProfileAction.GRAPH)] if profile.graphs else [],
        [own(ProfileAction.REMOVE)] if relation is Relation.FRIEND else [],
        [block, report] if profile.met else [],
        back_row(texts, MenuCallback(menu=Menu.FRIENDS)),
    ]
