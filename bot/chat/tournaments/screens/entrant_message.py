"""A tournament in a private chat: what comes next for the player, and what they can do."""

from dataclasses import dataclass
from functools import partial

from bot.chat.tables.callbacks import OpenTableAction, OpenTableCallback, TableAction, TableCallback
from bot.chat.tables.screens.options import rules_line
from bot.chat.tournaments.callbacks import TournamentAction
from bot.chat.tournaments.screens.entrants import Names, names_in, scores
from bot.chat.tournaments.screens.group_message import state_blocks
from bot.chat.tournaments.screens.words import action_button, podium_lines, round_name, title, when
from bot.chat.ui.page import InlineButton, Page, Rows, Style, button, lines, page
from bot.chat.ui.words import MEDALS, as_text, plain_names
from bot.core.groups.model import Group
from bot.core.players.model import Player
from bot.core.tables.model import Table
from bot.core.tournaments.entries import takes_entries
from bot.core.tournaments.model import EntrantStatus, Stage, Tournament, TournamentState
from bot.core.tournaments.next_step import NextStep, StepKind
from bot.core.tournaments.plan import Format
from bot.core.tournaments.recurrence import Series
from bot.core.tournaments.view import TournamentView, planned_rounds
from bot.i18n import Texts

MOST_TO_WATCH = 4
_NOT_PLAYING_ON = (None, StepKind.WITHDRAWN, StepKind.ELIMINATED, StepKind.AWAIT_END)


@dataclass(frozen=True, slots=True)
class EntrantView:
    """What one player is told. It is cheap enough to build for 512 at once."""

    contest: TournamentState
    player: Player
    #: None for someone who has not entered.
    prospect: NextStep | None
    group: Group | None
    series: Series | None
    subscribed: bool
    opponents: tuple[Player, ...]
    #: Empty until the end.
    podium: tuple[tuple[int, Player], ...]


def notice_page(texts: Texts, outlook: EntrantView) -> Page:
    """The short message that leads an entrant from game to game."""
    tournament = outlook.contest.tournament
    blocks = [title(texts, tournament, outlook.group), _next(texts, outlook)]
    if tournament.stage is Stage.OPEN:
        starts = texts("tournament-starts", when=when(texts, tournament.starts_at, outlook.series))
        blocks[0] = lines(blocks[0], starts)
    elif tournament.stage is Stage.FINISHED:
        names = plain_names(texts, (player for _, player in outlook.podium))
        places = [(place, names[player.id]) for place, player in outlook.podium]
        blocks.append(lines(*podium_lines(texts, places)))
    elif tournament.stage is Stage.CANCELLED:
        blocks.append(texts(f"tournament-cancelled-{tournament.reason}"))
    return page(blocks, _rows(texts, outlook, _details_buttons(texts, tournament)))


def details_page(
    texts: Texts, outlook: EntrantView, sight: TournamentView, names: Names | None = None
) -> Page:
    tournament, viewer = sight.tournament, outlook.player.id
    names = names or names_in(texts, sight)
    finished = tournament.stage is Stage.FINISHED
    rules = f"<i>{rules_line(texts, tournament.plan.setup)}</i>"
    blocks = [
        lines(title(texts, tournament, sight.group), rules),
        *state_blocks(texts, sight, names, viewer),
        scores(texts, sight, names, viewer) if finished else "",
        _next(texts, outlook),
    ]
    look = []
    if tournament.is_live:
        look.append(action_button(texts, tournament, TournamentAction.SHOW, label="refresh"))
    elif finished:
        look.append(action_button(texts, tournament, TournamentAction.PICTURE))
    return page(blocks, [*_watch_rows(sight, names), *_rows(texts, outlook, look)])


def _next(texts: Texts, entrant: EntrantView) -> str:
    state, next_step = entrant.contest, entrant.prospect
    if next_step is None:
        return texts("tournament-next-enter") if takes_entries(state) else ""
    if next_step.step is StepKind.CANCELLED:
        return ""
    arguments: dict[str, str | int] = {"format": state.plan.format.value}
    if next_step.opponents:
        names = plain_names(texts, [*entrant.opponents, entrant.player])
        arguments["names"] = ", ".join(as_text(names[one]) for one in next_step.opponents)
    return lines(
        _round(texts, entrant, next_step),
        texts("tournament-absent") if next_step.absent and state.tournament.is_live else "",
        texts(f"tournament-next-{next_step.step}", **arguments),
        _score(texts, entrant, next_step),
    )


def _round(texts: Texts, entrant: EntrantView, next_step: NextStep) -> str:
    if next_step.step not in (StepKind.PAIRED, StepKind.BYE) or not next_step.round:
        return ""
    state = entrant.contest
    return f"<b>{round_name(texts, state.plan, next_step.round, planned_rounds(state))}</b>"


def _score(texts: Texts, entrant: EntrantView, next_step: NextStep) -> str:
    state = entrant.contest
    scored = state.plan.format is not Format.KNOCKOUT
    place = texts("tournament-place", place=next_step.place, entrants=len(state.entrants))
    if scored:
        place += f" · {texts('tournament-points', count=next_step.points)}"
    if next_step.step is not StepKind.FINISHED:
        return place if scored and (next_step.round or next_step.points) else ""
    trophy = next_step.trophy
    won = texts("tournament-trophy", medal=MEDALS[trophy], place=trophy) if trophy else ""
    return lines(place, won)


def _rows(texts: Texts, entrant: EntrantView, look: list[InlineButton]) -> Rows:
    """`look` is the button that shows more of the tournament, if there is any."""
    state, next_step = entrant.contest, entrant.prospect
    tournament, number = state.tournament, state.number_of(entrant.player.id)
    status = state.entrant(number).part if number else EntrantStatus.WITHDRAWN
    step = next_step.step if next_step else None
    action = partial(action_button, texts, tournament)
    main, pause, withdraw = [], [], []
    if next_step and next_step.table_id:
        tap = TableCallback(table=next_step.table_id, act=TableAction.SHOW)
        main.append(button(texts("button-hand"), tap, Style.PRIMARY))
    if status is EntrantStatus.WITHDRAWN and takes_entries(state):
        main.append(action(TournamentAction.ENTER, Style.PRIMARY))
    if tournament.is_live and step not in _NOT_PLAYING_ON:
        if status is EntrantStatus.PAUSED:
            pause.append(action(TournamentAction.ENTER, Style.PRIMARY, "resume"))
        elif tournament.stage is Stage.RUNNING and state.plan.format is not Format.KNOCKOUT:
            pause.append(action(TournamentAction.PAUSE))
        withdraw.append(action(TournamentAction.WITHDRAW))
    label = "unremind" if entrant.subscribed else "remind-each"
    remind = [action(TournamentAction.REMIND, label=label)] if entrant.series else []
    back = action(TournamentAction.BACK, label="coming")
    return [main, [*pause, *look], remind, [back, *withdraw]]


def _details_buttons(texts: Texts, tournament: Tournament) -> list[InlineButton]:
    running = "bracket" if tournament.plan.format is Format.KNOCKOUT else "standings"
    labels = {Stage.OPEN: "details", Stage.RUNNING: running, Stage.FINISHED: "results"}
    label = labels.get(tournament.stage)
    return [action_button(texts, tournament, TournamentAction.SHOW, label=label)] if label else []


def _watch_rows(view: TournamentView, names: Names) -> Rows:
    """The games of the best placed, for someone who has none."""

    def key(table: Table) -> InlineButton:
        players = " – ".join(names[seat.player_id] for seat in table.seats)
        tap = OpenTableCallback(table=table.id, act=OpenTableAction.WATCH, token=table.token)
        return button(f"👁 {players}", tap)

    playing = view.prospect is not None and view.prospect.table_id is not None
    return [] if playing else [[key(table)] for table in view.tables[:MOST_TO_WATCH]]
