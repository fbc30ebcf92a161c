"""A lobby's options: the named sets, and one level down the details."""

from dataclasses import replace
from functools import partial

from bot.chat.tables.callbacks import OptionCallback, Panel, PanelCallback
from bot.chat.tables.screens.options import option_label, option_rows, rule_words
from bot.chat.ui.page import TICK, Rows, button, choice_button, in_pairs, in_rows, lines
from bot.chat.ui.render_context import RenderContext
from bot.core.tables.options import Section
from bot.core.tables.rule_sets import OWN, SET, set_of, sets_for
from engine import HOUSE_RULES, Variant


def sets_panel(context: RenderContext) -> tuple[str, Rows]:
    texts, table, group = context.texts, context.table, context.sight.group
    chosen, about, keys = set_of(table.setup, group), [], []
    for name, rule_set in sets_for(group).items():
        label = texts(f"set-{name}")
        words = texts(
            f"about-set-{name}", rules=" · ".join(rule_words(texts, replace(rule_set, match=1)))
        )
        about.append(_explained(label, words, chosen=name == chosen))
        keys.append(choice_button(label, _tap(context, SET, name), name == chosen))
    own = [keys.pop(0)] if OWN in sets_for(group) else []
    details = [
        button(
            f"⚙️ {texts(f'section-{section}')}", PanelCallback(table=table.id, panel=Panel(section))
        )
        for section in Section
    ]
    rows: Rows = [own, *in_rows(keys, 2), *in_pairs(details)]
    return lines(texts("options-sets"), *about), rows


def section_panel(context: RenderContext, section: Section) -> tuple[str, Rows]:
    texts, setup = context.texts, context.table.setup
    title = f"<b>{texts(f'section-{section}')}</b>"
    if section in (Section.CUSTOMS, Section.LEAD):
        about, rows = _switches(context, section)
        return lines(title, texts("options-customs"), *about), rows
    names = setup.choices(section)
    about = [f"• {texts(key)}" for key in setup.about_keys(names)]
    rows = option_rows(setup, partial(option_label, texts), partial(_tap, context), names)
    return lines(title, texts("options-table") if section is Section.TABLE else "", *about), rows


def _switches(context: RenderContext, section: Section) -> tuple[list[str], Rows]:
    """A custom is a switch: its button turns it on, and once ticked, off again."""
    texts, setup = context.texts, context.table.setup
    about, switches, seats = [], [], []
    for name, (usual, *values) in setup.choices(section).items():
        chosen = setup.chosen(name)
        names_seat = name in HOUSE_RULES and HOUSE_RULES[name].names_seat
        for value in values:
            label, on = option_label(texts, name, value), value == chosen
            key = choice_button(label, _tap(context, name, usual if on else value), on)
            if names_seat:
                seats.append(key)
            else:
                switches.append(key)
                about.append(_explained(label, texts(f"about-{name}-{value}"), chosen=on))
        if names_seat:
            on = chosen != usual
            words = texts(f"about-{name}-{chosen}" if on else f"options-{name}")
            about.append(_explained(texts(f"option-{name}"), words, chosen=on))
    return about, [*in_rows(seats, 3), *in_rows(switches, 2)]


def offers_other_games(context: RenderContext) -> bool:
    """Whether the table is Simple only because its group, or its host, has never chosen a game."""
    table, group = context.table, context.sight.group
    if table.setup.rules.variant is not Variant.SIMPLE or table.is_rematch:
        return False
    if not context.private:
        return group is not None and group.last_setup is None
    hosts = context.sight.player_id == table.host_id and group is None
    return hosts and context.sight.players[table.host_id].preferences.is_undecided


def other_games_rows(context: RenderContext) -> Rows:
    others = (variant for variant in Variant if variant is not Variant.SIMPLE)
    return in_pairs(
        [button(context.texts(f"variant-{v}"), _tap(context, "variant", v)) for v in others]
    )


def _explained(label: str, words: str, *, chosen: bool) -> str:
    return f"{TICK if chosen else '•'} <b>{label}.</b> {words}"


def _tap(context: RenderContext, option: str, value: str) -> OptionCallback:
    return OptionCallback(table=context.table.id, option=option, value=value)
