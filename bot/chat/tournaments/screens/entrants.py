"""Who is in a tournament and how they stand, cut to fit one message however many they are."""

from collections.abc import Mapping

from bot.chat.tournaments.screens.words import more, podium_lines, round_name
from bot.chat.ui.links import Links
from bot.chat.ui.page import lines
from bot.chat.ui.words import as_text, plain_names
from bot.core.tournaments.arena import STREAK
from bot.core.tournaments.model import EntrantStatus, Stage
from bot.core.tournaments.plan import Format
from bot.core.tournaments.standings import Standing
from bot.core.tournaments.view import MatchView, TournamentView
from bot.i18n import Texts

# A name takes up to 60 of a message's 4,096 units, and Telegram keeps 100 pieces of formatting.
MOST_ENTRANTS_SHOWN = 40
MOST_LINES = 16
MOST_IN_BRACKET = 32
ENTRANTS_SHOWN = slice(MOST_ENTRANTS_SHOWN)

_MARKS = {EntrantStatus.PAUSED: "⏸", EntrantStatus.WITHDRAWN: "🚪"}

Names = Mapping[int, str]


def names_in(texts: Texts, sight: TournamentView, links: Links | None = None) -> Names:
    return plain_names(texts, sight.players.values(), links)


def entrants(texts: Texts, sight: TournamentView, names: Names) -> str:
    if not sight.standings:
        return texts("tournament-nobody-yet")
    listed = [as_text(names[line.player_id]) for line in sight.standings[ENTRANTS_SHOWN]]
    return lines(
        texts("tournament-entrants-title", count=sight.entrants),
        f"{', '.join(listed)} {more(texts, sight.entrants - len(listed))}".rstrip(),
    )


def podium(texts: Texts, sight: TournamentView, names: Names) -> str:
    places = [(line.place, names[line.player_id]) for line in sight.podium]
    over = texts("tournament-over", entrants=texts("tournament-count", count=len(sight.standings)))
    return lines(over, *podium_lines(texts, places))


def scores(texts: Texts, sight: TournamentView, names: Names, viewer: int | None = None) -> str:
    """The bracket of a knockout, else the standings."""
    if sight.tournament.plan.format is Format.KNOCKOUT:
        return _bracket(texts, sight, names)
    shown = list(sight.standings[:MOST_LINES])
    shown += [line for line in sight.standings[MOST_LINES:] if line.player_id == viewer]
    listed = lines(*(_standing(texts, sight, line, names, viewer) for line in shown))
    keys = {"🔥": "streak", "⏸": "paused", "🚪": "withdrawn"}
    marks = "".join(_mark(sight, line) for line in shown)
    legend = " · ".join(texts(f"tournament-mark-{keys[mark]}") for mark in keys if mark in marks)
    rest = more(texts, len(sight.standings) - len(shown))
    return lines(listed, rest, legend and f"<i>{legend}</i>")


def _standing(
    texts: Texts, view: TournamentView, line: Standing, names: Names, viewer: int | None
) -> str:
    who = "you" if line.player_id == viewer else "other"
    name = texts("seat-name", who=who, name=as_text(names[line.player_id]))
    points = texts("tournament-points", count=line.points)
    return f"{line.place}. {name} · {points} {_mark(view, line)}".rstrip()


def _mark(view: TournamentView, line: Standing) -> str:
    tournament = view.tournament
    if tournament.stage is not Stage.RUNNING:
        return ""
    on_fire = tournament.plan.format is Format.ARENA and line.streak >= STREAK
    return _MARKS.get(view.parts[line.player_id], "🔥" if on_fire else "")


def _bracket(texts: Texts, view: TournamentView, names: Names) -> str:
    """The latest round, and as many whole rounds before it as fit."""
    blocks: list[str] = []
    room, plan = MOST_IN_BRACKET, view.tournament.plan
    for number, matches in reversed(list(enumerate(view.bracket, 1))):
        shown = list(matches)
        if len(matches) * plan.seats > room:
            if blocks:
                break
            shown = sorted(matches, key=lambda one: one.through is not None)[: room // plan.seats]
        room -= len(shown) * plan.seats
        head = f"<b>{round_name(texts, plan, number, view.rounds)}</b>"
        listed = (_match(texts, match, names, with_score=plan.games > 1) for match in shown)
        blocks.insert(0, lines(head, *listed, more(texts, len(matches) - len(shown))))
    return "\n\n".join(blocks)


def _match(texts: Texts, match: MatchView, names: Names, *, with_score: bool) -> str:
    def name(player_id: int) -> str:
        fallen = match.through is not None and player_id not in match.through
        return f"<s>{as_text(names[player_id])}</s>" if fallen else as_text(names[player_id])

    if len(match.player_ids) == 1:
        return texts("tournament-bye", name=name(match.player_ids[0]))
    line = " – ".join(map(name, match.player_ids))
    if with_score:
        line += " · " + ":".join(map(str, match.wins))
    if match.forfeit:
        line = texts("tournament-forfeit", match=line)
    return f"{'⚔️' if match.through is None else '✅'} {line}"
