"""The end of a game."""

from bot.chat.page import Page, Style, lines, page
from bot.chat.screens.scene import Scene
from bot.chat.screens.story import last_moves
from bot.chat.screens.summary import rules_line
from bot.chat.taps import TableAct
from bot.chat.words import as_text, player_name
from bot.core.names import tell_apart
from bot.core.results import Placing
from bot.core.table import Status
from engine import Ending, View

MOST_IN_EVENING_COUNT = 10


def result_page(scene: Scene, view: View) -> Page:
    texts, sight = scene.texts, scene.sight
    placings = sorted(sight.result.placings if sight.result else (), key=lambda p: p.place)
    blocks = [
        lines(scene.title(), f"<i>{rules_line(texts, scene.table.setup)}</i>"),
        last_moves(scene, view) if scene.private else "",
        _verdict(scene, view),
        lines(*(_placing_line(scene, view, placing) for placing in placings)),
        _evening(scene),
    ]
    rematch = sight.rematch
    if rematch is not None and rematch.status is Status.LOBBY:
        blocks.append(texts("result-rematch-open", table=str(rematch.id)))
    again = scene.key(TableAct.REMATCH, Style.PRIMARY)
    return page(blocks, [[again, scene.key(TableAct.REVIEW), scene.way_on()]])


def _verdict(scene: Scene, view: View) -> str:
    result, texts = view.result, scene.texts
    if result is None or result.durak is None:
        return texts(
            "result-stalled" if result and result.ending is Ending.STALLED else "result-draw"
        )
    verdict = scene.about("result-durak", result.durak)
    won = view.seat is not None and view.seat != result.durak
    return lines(texts("result-you-won") if won else "", verdict)


def _placing_line(scene: Scene, view: View, placing: Placing) -> str:
    seat = placing.seat
    line = f"{placing.place}. {scene.about('seat-name', seat)}"
    if scene.table.seats[seat - 1].left_at is not None:
        return scene.texts("result-left", line=line)
    count = view.counts[seat - 1]
    return scene.texts("result-holds", line=line, count=count) if count else line


def _evening(scene: Scene) -> str:
    texts, sight = scene.texts, scene.sight
    if not sight.evening_games:
        return ""
    losses = sight.evening_losses
    ids = sorted(losses)
    names = tell_apart(player_name(texts, sight.players[player_id]) for player_id in ids)
    counts = sorted(zip(ids, names, strict=True), key=lambda entry: -losses[entry[0]])
    tally = (f"{as_text(name)}\u00a0{losses[i]}" for i, name in counts[:MOST_IN_EVENING_COUNT])
    return texts("result-evening", games=sight.evening_games, tally=" · ".join(tally))
