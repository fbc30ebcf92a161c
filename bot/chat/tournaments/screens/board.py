"""A tournament's one message in its group."""

from bot.chat.links import Links
from bot.chat.page import Button, Page, Rows, Style, button, lines, page
from bot.chat.screens.summary import rules_line
from bot.chat.tournaments.screens.field import Names, entrants, names_in, podium, scores
from bot.chat.tournaments.screens.wording import (
    about_plan,
    deed_key,
    repeat_words,
    round_name,
    title,
    when,
)
from bot.chat.tournaments.taps import Deed, NewTap, link_to
from bot.chat.words import as_text
from bot.core.tournaments.model import Stage
from bot.core.tournaments.plan import Format
from bot.core.tournaments.view import TournamentView
from bot.i18n import Texts


def board_page(texts: Texts, sight: TournamentView, links: Links) -> Page:
    """Once the tournament is over, it is short enough for a picture's caption."""
    tournament, names = sight.tournament, names_in(texts, sight)
    head = lines(title(texts, tournament), f"<i>{rules_line(texts, tournament.plan.setup)}</i>")
    body = state_blocks(texts, sight, names)
    if tournament.stage is Stage.OPEN:
        return page([head, *body, texts("tournament-how-to-enter")], _open_rows(texts, sight))
    if tournament.stage is Stage.RUNNING:
        return page([head, *body], _running_rows(texts, sight, links))
    details = Button(texts("tournament-button-results"), url=link_to(links, tournament, Deed.SHOW))
    again = button(texts("tournament-button-new"), NewTap(), Style.PRIMARY)
    return page(
        [head, *body], [[again, details] if tournament.stage is Stage.FINISHED else [again]]
    )


def state_blocks(
    texts: Texts, sight: TournamentView, names: Names, viewer: int | None = None
) -> list[str]:
    """Where the tournament stands, for the group and for a private chat alike."""
    tournament = sight.tournament
    match tournament.stage:
        case Stage.OPEN:
            about = lines(about_plan(texts, tournament.plan), _fewer_rounds(texts, sight))
            return [about, _start(texts, sight, names), entrants(texts, sight, names)]
        case Stage.RUNNING:
            return [_progress(texts, sight), scores(texts, sight, names, viewer)]
        case Stage.FINISHED:
            return [podium(texts, sight, names)]
        case Stage.CANCELLED:
            return [texts(f"tournament-cancelled-{tournament.reason}")]


def _fewer_rounds(texts: Texts, sight: TournamentView) -> str:
    plan = sight.tournament.plan
    fewer = plan.format is Format.SWISS and sight.rounds < plan.rounds
    return texts("tournament-fewer-rounds", count=sight.rounds) if fewer else ""


def _start(texts: Texts, sight: TournamentView, names: Names) -> str:
    tournament, series = sight.tournament, sight.series
    repeat = repeat_words(texts, series.repeat) if series else ""
    host = as_text(names[tournament.host_id]) if tournament.host_id else ""
    return lines(
        texts("tournament-starts", when=when(texts, tournament.starts_at, series)),
        repeat and f"🔁 {repeat}",
        host and texts("tournament-host", name=host),
    )


def _progress(texts: Texts, sight: TournamentView) -> str:
    tournament, plan = sight.tournament, sight.tournament.plan
    playing = texts("tournament-games-on", count=len(sight.tables))
    if tournament.time_is_up:
        return lines(texts("tournament-time-is-up"), playing)
    if (until := tournament.pairs_until) is not None:
        return lines(texts("tournament-ends", when=when(texts, until, sight.series)), playing)
    if plan.format is Format.KNOCKOUT:
        return playing
    return lines(f"<b>{round_name(texts, plan, max(1, sight.round), sight.rounds)}</b>", playing)


def _open_rows(texts: Texts, sight: TournamentView) -> Rows:
    tournament = sight.tournament
    start = Style.SUCCESS if len(sight.standings) > 1 and not sight.series else None
    own = Deed.REMIND if sight.series else Deed.OPTIONS
    return [
        [deed_key(texts, tournament, Deed.ENTER, Style.PRIMARY)],
        [deed_key(texts, tournament, own), deed_key(texts, tournament, Deed.START, start)],
        [deed_key(texts, tournament, deed) for deed in (Deed.WITHDRAW, Deed.CANCEL)],
    ]


def _running_rows(texts: Texts, sight: TournamentView, links: Links) -> Rows:
    tournament = sight.tournament
    url = link_to(links, tournament, Deed.SHOW)
    rows: Rows = [[Button(texts("tournament-button-follow"), url=url)]]
    if tournament.plan.format is not Format.KNOCKOUT and not tournament.time_is_up:
        label = "enter" if sight.takes_entries else "resume"
        enter = deed_key(texts, tournament, Deed.ENTER, label=label)
        rows.append([enter, deed_key(texts, tournament, Deed.PAUSE)])
    return [*rows, [deed_key(texts, tournament, deed) for deed in (Deed.WITHDRAW, Deed.CANCEL)]]
