"""A lobby, and its host's panels."""

from bot.chat.page import Button, Page, Rows, Style, button, choice_key, lines, page
from bot.chat.screens.scene import Scene
from bot.chat.screens.summary import option_label, rules_line
from bot.chat.taps import ComputerSeatTap, OptionTap, Panel, PanelTap, TableAct
from bot.core.names import COMPUTER_MARK
from bot.core.table import PEOPLES_LEVELS


def lobby_page(scene: Scene) -> Page:
    texts, table = scene.texts, scene.table
    head = lines(scene.title(), f"<i>{rules_line(texts, table.setup)}</i>")
    back = [_panel_key(scene, Panel.LOBBY), *([] if scene.private else [scene.key(TableAct.JOIN)])]
    if scene.draft == Panel.OPTIONS:
        return page([head, _seats(scene), _options_text(scene)], [*_option_rows(scene), back])
    if scene.draft == Panel.COMPUTERS:
        return page([head, _seats(scene), texts("computers-help")], [*_computer_rows(scene), back])
    return page([head, _seats(scene), _next_step(scene)], _lobby_rows(scene))


def _seats(scene: Scene) -> str:
    texts, table = scene.texts, scene.table
    count = texts("lobby-players", count=len(table.seated), seats=table.setup.rules.players)
    listed = []
    for seat, name in zip(table.seats, scene.names, strict=True):
        kind = "held" if seat.held else "host" if seat.player_id == table.host_id else "seated"
        listed.append(texts(f"lobby-{kind}", name=name))
    return lines(count, *listed)


def _next_step(scene: Scene) -> str:
    texts, table = scene.texts, scene.table
    seats = zip(table.seats, scene.names, strict=True)
    unreachable = [name for seat, name in seats if seat.player_id in scene.unreachable]
    if any(seat.held for seat in table.seats):
        step = "lobby-rematch"
    elif scene.private and table.has_seated(scene.sight.player_id):
        step = "lobby-seated-here"
    else:
        step = "lobby-waiting" if len(table.seated) < 2 else "lobby-ready"
    return lines(
        texts(step), texts("lobby-unreachable", names=", ".join(unreachable)) if unreachable else ""
    )


def _lobby_rows(scene: Scene) -> Rows:
    table, viewer = scene.table, scene.sight.player_id
    join, leave = scene.key(TableAct.JOIN, Style.PRIMARY), scene.key(TableAct.LEAVE)
    start = scene.key(TableAct.START, Style.SUCCESS if len(table.seated) > 1 else None)
    panels = [_panel_key(scene, Panel.OPTIONS), _panel_key(scene, Panel.COMPUTERS)]
    rules = scene.key(TableAct.RULES)
    if scene.private and not table.has_seated(viewer):
        return [[join, rules]]
    if scene.private:
        return [[start], panels if viewer == table.host_id else [], [rules, leave]]
    open_chat = Button(scene.texts("button-open-chat"), url=scene.links.to_hands())
    return [[join, start], [open_chat] if scene.unreachable else [], panels, [rules, leave]]


def _options_text(scene: Scene) -> str:
    setup = scene.table.setup
    explained = [name for name in setup.choices() if name not in ("seats", "deck", "clock")]
    return lines(
        scene.texts("options-title"),
        *(f"• {scene.texts(f'about-{name}-{setup.chosen(name)}')}" for name in explained),
    )


def _option_rows(scene: Scene) -> Rows:
    setup = scene.table.setup
    return [
        [
            choice_key(
                option_label(scene.texts, option, value),
                OptionTap(table=scene.table.id, option=option, value=value),
                chosen=value == setup.chosen(option),
            )
            for value in values
        ]
        for option, values in setup.choices().items()
    ]


def _computer_rows(scene: Scene) -> Rows:
    texts, table = scene.texts, scene.table
    add = [
        button(
            f"{COMPUTER_MARK} {texts(f'level-{level}')}",
            ComputerSeatTap(table=table.id, level=level),
        )
        for level in PEOPLES_LEVELS
    ]
    remove = button(texts("button-remove-computers"), ComputerSeatTap(table=table.id))
    if not any(seat.computer for seat in table.seats):
        return [add]
    return [add, [remove, scene.key(TableAct.START, Style.SUCCESS)]]


def _panel_key(scene: Scene, panel: Panel) -> Button:
    label = scene.texts("button-back" if panel is Panel.LOBBY else f"button-{panel}")
    return button(label, PanelTap(table=scene.table.id, panel=panel))
