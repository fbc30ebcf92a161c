"""The admins' panel, in three pages: the games, order in the chat, and regular posts."""

from collections.abc import Collection

from bot.chat.groups.callbacks import GroupSettingCallback
from bot.chat.tables.screens.options import clock_label, clock_words
from bot.chat.ui.buttons import language_rows, menu_button
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.page import (
    InlineButton,
    Page,
    button,
    choice_button,
    choice_rows,
    in_pairs,
    lines,
    page,
)
from bot.chat.ui.words import zone_name, zone_with_time
from bot.core.groups.model import GENERAL_TOPIC, Group
from bot.core.groups.posts import PostKind
from bot.core.tables.options import CLOCK_CHOICES
from bot.core.tournaments.recurrence import ZONES
from bot.i18n import Texts
from bot.i18n import texts as texts_in

#: The switches of `Group`, each with its value in the quietest settings.
QUIETEST = {"silent": True, "tidy": True, "result_pictures": False, "tables_return": False}


def group_settings_page(texts: Texts, group: Group, clock: int, *, done: bool = False) -> Page:
    """`clock` is what a new table gets now. Once the admin is `done`, only the summary stays."""
    openers = "admins" if group.admins_open_tables else "all"
    text = lines(
        texts("settings-title"),
        texts("settings-language", language=texts("language-name")),
        texts("settings-clock", clock=clock_words(texts, clock)),
        texts(f"settings-openers-{openers}"),
    )
    changed = lines(
        texts("order-one-topic") if group.only_topic is not None else "",
        *(
            texts(f"order-{n}", state=_state(q))
            for n, q in QUIETEST.items()
            if getattr(group, n) == q
        ),
    )
    if done:
        return page([text, changed], [[menu_button(texts, Menu.NEW_GAME)]])
    rows = [
        *language_rows(group.language, lambda c: GroupSettingCallback(setting="language", value=c)),
        *choice_rows([_key(clock_label(texts, s), "clock", s, s == clock) for s in CLOCK_CHOICES]),
        [_key(texts(f"choice-openers-{w}"), "openers", w, w == openers) for w in ("all", "admins")],
        [_key(texts("button-order"), "panel", "order")],
        [_key(texts("button-posts"), "panel", "posts")],
        [_key(texts("button-done"), "panel", "done")],
    ]
    return page([text, changed], rows)


def order_page(texts: Texts, group: Group, topic: int | None, *, forum: bool) -> Page:
    """`topic` is where the panel stands."""
    states = {name: getattr(group, name) for name in QUIETEST}
    notes = [texts(f"order-{name}", state=_state(on)) for name, on in states.items()]
    rows = [[_switch(texts, name, on)] for name, on in states.items()]
    if forum or group.only_topic is not None:
        here = group.only_topic == (topic or GENERAL_TOPIC)
        where = "any" if group.only_topic is None else "here" if here else "other"
        notes.append(texts("order-topic", where=where))
        rows.append([_switch(texts, "only_topic", here)])
    quietest = _key(
        texts("button-quietest"), "quietest", _state(states != QUIETEST), states == QUIETEST
    )
    back = _key(texts("button-back"), "panel", "games")
    rights = texts("order-needs-rights") if group.tidy and not group.bot_is_admin else ""
    last_row = [back, _key(texts("button-done"), "panel", "done")]
    return page([texts("order-title"), lines(*notes), rights], [*rows, [quietest], last_row])


def posts_page(texts: Texts, group: Group, switched_on: Collection[PostKind]) -> Page:
    states = {kind: kind in switched_on for kind in PostKind}
    notes = [texts(f"about-post-{kind}") for kind in PostKind]
    zone = zone_name(texts, zone_of(group))
    rows = [
        *([_switch(texts, kind, on)] for kind, on in states.items()),
        [_key(f"🌍 {zone}", "panel", "zones")],
        [_key(texts("button-back"), "panel", "games"), _key(texts("button-done"), "panel", "done")],
    ]
    return page([texts("posts-title"), lines(*notes), texts("posts-when", zone=zone)], rows)


def zones_page(texts: Texts, group: Group, now: float) -> Page:
    def key(zone: str) -> InlineButton:
        label = zone_with_time(texts, zone, now)
        return _key(label, "zone", zone, zone == zone_of(group))

    back = [_key(texts("button-back"), "panel", "posts")]
    return page([texts("posts-choose-zone")], [*in_pairs([key(zone) for zone in ZONES]), back])


def zone_of(group: Group) -> str:
    return group.zone or texts_in(group.language)("tournament-usual-zone")


def _switch(texts: Texts, name: str, on: bool) -> InlineButton:
    tap = GroupSettingCallback(setting=name, value=_state(not on))
    return button(texts(f"switch-{name}", state=_state(on)), tap)


def _key(label: str, setting: str, value: object, chosen: bool = False) -> InlineButton:
    return choice_button(label, GroupSettingCallback(setting=setting, value=str(value)), chosen)


def _state(on: bool) -> str:
    return "on" if on else "off"
