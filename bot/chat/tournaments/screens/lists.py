"""/tournaments: what runs and comes, and past winners."""

from collections.abc import Mapping, Sequence

from bot.chat.tournaments.callbacks import (
    NewTournamentCallback,
    TournamentAction,
    TournamentCallback,
    TournamentList,
    TournamentListCallback,
)
from bot.chat.tournaments.screens import words
from bot.chat.ui.buttons import add_to_group_row, home_row
from bot.chat.ui.links import Links
from bot.chat.ui.page import InlineButton, Page, Rows, Style, button, lines, page
from bot.chat.ui.words import plain_names
from bot.core.groups.model import Group
from bot.core.tournaments.model import Stage, Tournament
from bot.core.tournaments.view import FinishedTournament, TournamentListing
from bot.i18n import Texts

ON_A_PAGE = 5


def coming_page(
    texts: Texts,
    listed: Sequence[TournamentListing],
    number: int,
    groups: Mapping[int, Group],
    *,
    private: bool,
) -> Page:
    """`groups` are those to be named, by id."""
    number = min(number, max(0, len(listed) - 1) // ON_A_PAGE)
    shown = listed[number * ON_A_PAGE :][:ON_A_PAGE]
    place = "private" if private else "group"
    blocks = [
        texts(f"tournament-list-{place}" if listed else f"tournament-none-{place}"),
        *(_entry(texts, one, groups.get(one.tournament.group_id or 0)) for one in shown),
    ]
    rows: Rows = [
        [tournament_button(texts, one.tournament, TournamentAction.SHOW)] for one in shown
    ]
    rows.append(_arrows(TournamentList.COMING, number, len(listed) > (number + 1) * ON_A_PAGE))
    winners = words.list_button(texts, TournamentList.WINNERS)
    if private:
        return page(blocks, [*rows, [*home_row(texts), winners]])
    series = words.list_button(texts, TournamentList.REGULARS)
    return page(blocks, [*rows, [new_tournament_button(texts)], [series, winners]])


def winners_page(texts: Texts, past: Sequence[FinishedTournament], number: int, zone: str) -> Page:
    """`past` holds one more than a page if there are older ones."""
    blocks = [texts("tournament-winners" if past else "tournament-no-winners")]
    for one in past[:ON_A_PAGE]:
        names = plain_names(texts, (player for _, player in one.podium))
        facts = [
            words.date(texts, one.tournament.starts_at, zone),
            texts(f"variant-{one.tournament.plan.setup.rules.variant}"),
            texts("tournament-count", count=one.entrants),
        ]
        head = f"<b>{words.name_of(texts, one.tournament)}</b>"
        places = [(place, names[player.id]) for place, player in one.podium]
        blocks.append(lines(head, " · ".join(facts), *words.podium_lines(texts, places)))
    arrows = _arrows(TournamentList.WINNERS, number, len(past) > ON_A_PAGE)
    return page(blocks, [arrows, [words.list_button(texts, TournamentList.COMING)]])


def which_page(texts: Texts, tournaments: Sequence[Tournament], deed: TournamentAction) -> Page:
    rows = [[tournament_button(texts, one, deed)] for one in tournaments]
    return page([texts(f"tournament-which-{deed}")], rows)


def nothing_open_page(texts: Texts) -> Page:
    return page([texts("tournament-nothing-open")], [[new_tournament_button(texts)]])


def only_in_groups_page(texts: Texts, links: Links) -> Page:
    add = add_to_group_row(texts, links)
    coming = TournamentListCallback(shelf=TournamentList.COMING)
    public = button(texts("button-tournaments"), coming)
    text = texts("tournament-only-in-groups" if links.groups else "tournament-no-groups")
    return page([text], [add, [*home_row(texts), public]])


def tournament_button(texts: Texts, tournament: Tournament, deed: TournamentAction) -> InlineButton:
    tap = TournamentCallback(token=tournament.token, act=deed)
    return button(words.name_of(texts, tournament), tap)


def new_tournament_button(texts: Texts) -> InlineButton:
    return button(texts("tournament-button-new"), NewTournamentCallback(), Style.PRIMARY)


def _entry(texts: Texts, listing: TournamentListing, group: Group | None) -> str:
    tournament, series = listing.tournament, listing.series
    variant = texts(f"variant-{tournament.plan.setup.rules.variant}")
    if tournament.stage is Stage.OPEN:
        state = texts("tournament-starts", when=words.when(texts, tournament.starts_at, series))
    else:
        state = texts("tournament-runs-open" if listing.takes_entries else "tournament-runs")
    repeat = words.repeat_words(texts, series.repeat) if series else ""
    return lines(
        words.title(texts, tournament, group),
        f"{variant} · {texts('tournament-count', count=listing.entrants)}",
        state,
        repeat and f"🔁 {repeat}",
        texts("tournament-you-are-in") if listing.entered else "",
        texts("tournament-reminder-set") if listing.subscribed else "",
    )


def _arrows(kind: TournamentList, number: int, has_more: bool) -> list[InlineButton]:
    back = [button("‹", TournamentListCallback(shelf=kind, page=number - 1))] if number else []
    return back + (
        [button("›", TournamentListCallback(shelf=kind, page=number + 1))] if has_more else []
    )
