"""A tournament's one message in its group."""

from functools import partial

from bot.chat.tables.screens.options import rules_line
from bot.chat.tournaments.callbacks import TournamentAction, link_to
from bot.chat.tournaments.screens import words
from bot.chat.tournaments.screens.entrants import Names, entrants, names_in, podium, scores
from bot.chat.tournaments.screens.lists import new_tournament_button
from bot.chat.ui.links import Links
from bot.chat.ui.page import InlineButton, Page, Rows, Style, lines, page
from bot.chat.ui.words import as_text
from bot.core.tournaments.model import Stage
from bot.core.tournaments.plan import Format
from bot.core.tournaments.view import TournamentView
from bot.i18n import Texts


def group_message_page(texts: Texts, sight: TournamentView, links: Links) -> Page:
    """Once the tournament is over, it is short enough for a picture's caption."""
    tournament, names = sight.tournament, names_in(texts, sight, links)
    head = lines(
        words.title(texts, tournament), f"<i>{rules_line(texts, tournament.plan.setup)}</i>"
    )
    body = state_blocks(texts, sight, names)
    if tournament.stage is Stage.OPEN:
        return page([head, *body, texts("tournament-how-to-enter")], _open_rows(texts, sight))
    if tournament.stage is Stage.RUNNING:
        return page([head, *body], _running_rows(texts, sight, links))
    buttons = [new_tournament_button(texts)]
    if tournament.stage is Stage.FINISHED:
        url = link_to(links, tournament, TournamentAction.SHOW)
        buttons.append(InlineButton(texts("tournament-button-results"), url=url))
    return page([head, *body], [buttons])


def state_blocks(
    texts: Texts, sight: TournamentView, names: Names, viewer: int | None = None
) -> list[str]:
    """Where the tournament stands, for the group and for a private chat alike."""
    tournament = sight.tournament
    match tournament.stage:
        case Stage.OPEN:
            plan = tournament.plan
            about = words.about_plan(texts, plan)
            if plan.format is Format.SWISS and sight.rounds < plan.rounds:
                about = lines(about, texts("tournament-fewer-rounds", count=sight.rounds))
            return [about, _start(texts, sight, names), entrants(texts, sight, names)]
        case Stage.RUNNING:
            return [_progress(texts, sight), scores(texts, sight, names, viewer)]
        case Stage.FINISHED:
            return [podium(texts, sight, names)]
        case Stage.CANCELLED:
            return [texts(f"tournament-cancelled-{tournament.reason}")]


def _start(texts: Texts, view: TournamentView, names: Names) -> str:
    tournament, series = view.tournament, view.series
    repeat = words.repeat_words(texts, series.repeat) if series else ""
    host = as_text(names[tournament.host_id]) if tournament.host_id else ""
    return lines(
        texts("tournament-starts", when=words.when(texts, tournament.starts_at, series)),
        repeat and f"🔁 {repeat}",
        host and texts("tournament-host", name=host),
    )


def _progress(texts: Texts, view: TournamentView) -> str:
    tournament, plan = view.tournament, view.tournament.plan
    playing = texts("tournament-games-on", count=len(view.tables))
    if tournament.time_is_up:
        return lines(texts("tournament-time-is-up"), playing)
    if (until := tournament.pairs_until) is not None:
        return lines(texts("tournament-ends", when=words.when(texts, until, view.series)), playing)
    if plan.format is Format.KNOCKOUT:
        return playing
    return lines(
        f"<b>{words.round_name(texts, plan, max(1, view.round), view.rounds)}</b>", playing
    )


def _open_rows(texts: Texts, view: TournamentView) -> Rows:
    action = partial(words.action_button, texts, view.tournament)
    start = Style.SUCCESS if len(view.standings) > 1 and not view.series else None
    own = TournamentAction.REMIND if view.series else TournamentAction.OPTIONS
    return [
        [action(TournamentAction.ENTER, Style.PRIMARY)],
        [action(own), action(TournamentAction.START, start)],
        [action(TournamentAction.WITHDRAW), action(TournamentAction.CANCEL)],
    ]


def _running_rows(texts: Texts, view: TournamentView, links: Links) -> Rows:
    tournament, action = view.tournament, partial(words.action_button, texts, view.tournament)
    url = link_to(links, tournament, TournamentAction.SHOW)
    rows: Rows = [[InlineButton(texts("tournament-button-follow"), url=url)]]
    if tournament.plan.format is not Format.KNOCKOUT and not tournament.time_is_up:
        label = "enter" if view.takes_entries else "resume"
        rows.append([action(TournamentAction.ENTER, label=label), action(TournamentAction.PAUSE)])
    return [*rows, [action(TournamentAction.WITHDRAW), action(TournamentAction.CANCEL)]]
