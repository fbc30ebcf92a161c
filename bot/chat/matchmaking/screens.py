"""A search in each of its states, and an alert."""

from dataclasses import replace

from bot.chat.computer.callbacks import PlayComputerCallback
from bot.chat.matchmaking.callbacks import SearchAction, SearchCallback, WishAction, WishCallback
from bot.chat.menus.crowd import crowd_lines, wish_line
from bot.chat.tables.callbacks import CreateCallback
from bot.chat.ui.buttons import home_row, menu_button, play_row, variant_tabs
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.page import (
    InlineButton,
    Page,
    Rows,
    Style,
    button,
    choice_button,
    choice_rows,
    lines,
    page,
)
from bot.core.matchmaking.alerts import ALERT_HOURS
from bot.core.matchmaking.crowd import Crowd
from bot.core.matchmaking.model import SEAT_CHOICES, Alert, GameKind, Question, Ticket, Wish
from bot.core.matchmaking.pool import QUESTION_SECONDS
from bot.i18n import Texts
from engine import Variant


def search_page(
    texts: Texts, ticket: Ticket, now: float, *, undecided: bool = False, crowd: Crowd | None = None
) -> Page:
    """Someone who is `undecided` has never chosen a game, and is told of the others."""
    minutes, seconds = divmod(ticket.waited(now), 60)
    status = lines(
        texts("search-title", variant=wish_line(texts, ticket.wanted)),
        texts("search-waited", time=f"{minutes}:{seconds:02}"),
        crowd_lines(texts, crowd) if crowd and (crowd.waiting or crowd.playing) else "",
    )
    is_new = undecided and ticket.wanted.variants == (Variant.SIMPLE,)
    advice = texts("search-other-games" if is_new else "search-tick-more")
    rows = [
        *_wish_rows(texts, ticket.wanted, is_new),
        [_key(texts, "stop-search", SearchAction.CANCEL)],
    ]
    asking = texts("search-asking") if ticket.awaits_answer else ""
    if not ticket.offers_computer(now):
        return page([status, asking or texts("search-hint"), advice], rows)
    offer = _key(texts, "play-computer", SearchAction.MEANWHILE, Style.PRIMARY)
    # Cancel keeps its place as the message grows upwards.
    return page([status, asking or texts("search-offer"), advice], [[offer], *rows])


def background_page(texts: Texts, ticket: Ticket, *, missed: bool = False) -> Page:
    """It has no timer, so that it costs no edits while the person plays."""
    if ticket.question:
        return _question_page(texts, ticket.question)
    title = texts("search-title", variant=wish_line(texts, ticket.wanted))
    about = texts("search-missed" if missed else "search-in-background")
    return page([title, about], [[_key(texts, "end-search", SearchAction.CANCEL)]])


def search_over_page(
    texts: Texts, key: str, variant: Variant | None, wish: Wish | None = None
) -> Page:
    again = SearchCallback(act=SearchAction.LOOK, variant=variant)
    computer = button(texts("button-play-computer"), PlayComputerCallback())
    alert = menu_button(texts, Menu.ALERT)
    if wish:
        alert = button(alert.text, WishCallback.of(WishAction.ALERT, wish))
    tap = WishCallback.of(WishAction.LOOK, wish) if wish else again
    rows = [
        [alert],
        [button(texts("button-search-again"), tap, Style.PRIMARY), computer],
        [
            menu_button(texts, Menu.HOME, keep=True),
            button(texts("button-create"), CreateCallback(variant=variant, public=True)),
        ],
    ]
    return page([texts(key)], rows)


def background_over_page(texts: Texts, key: str, wish: Wish) -> Page:
    """Short, since it stands beside a hand."""
    again = button(texts("button-search-again"), WishCallback.of(WishAction.LOOK, wish))
    return page([texts(key)], [[again]])


def alert_page(texts: Texts, alert: Alert) -> Page:
    text = texts("alert-set", games=wish_line(texts, alert.wish), hours=ALERT_HOURS)
    return page([text], [[*home_row(texts), _key(texts, "no-alert", SearchAction.NO_ALERT)]])


def no_alert_page(texts: Texts) -> Page:
    return page([texts("alert-withdrawn")], [play_row(texts)])


def someone_looking_page(texts: Texts, game: GameKind) -> Page:
    wish = _only(game)
    play = button(
        texts("button-search-accept"), WishCallback.of(WishAction.LOOK, wish), Style.PRIMARY
    )
    return page([texts("alert-news", games=wish_line(texts, wish))], [[*home_row(texts), play]])


def _question_page(texts: Texts, question: Question) -> Page:
    title = texts("search-found", games=wish_line(texts, _only(question.game)))
    stay = _key(texts, "search-stay", SearchAction.CANCEL)
    if question.accepted:
        return page([title, texts("search-accepted")], [[stay]])
    accept = _key(texts, "search-accept", SearchAction.ACCEPT, Style.SUCCESS)
    return page([title, texts("search-question", seconds=QUESTION_SECONDS)], [[accept, stay]])


def _wish_rows(texts: Texts, wish: Wish, is_new: bool) -> Rows:
    """A newcomer's first tap says which game they play, in place of Simple. Later ones add."""

    def tick(label: str, changed: Wish, is_on: bool) -> InlineButton:
        return choice_button(label, WishCallback.of(WishAction.CHOOSE, changed), is_on)

    variants = choice_rows(
        [
            tick(
                texts(f"choice-variant-{one}"),
                replace(wish, variants=tuple({*wish.variants} ^ {one})),
                one in wish.variants,
            )
            for one in Variant
        ]
    )
    if is_new:
        variants = variant_tabs(
            texts, Variant.SIMPLE, lambda one: SearchCallback(act=SearchAction.LOOK, variant=one)
        )
    seats = [
        tick(
            texts("button-search-seats", count=one),
            replace(wish, seats=tuple(sorted({*wish.seats} ^ {one}))),
            one in wish.seats,
        )
        for one in SEAT_CHOICES
    ]
    return [*variants, seats]


def _key(texts: Texts, label: str, act: SearchAction, style: Style | None = None) -> InlineButton:
    return button(texts(f"button-{label}"), SearchCallback(act=act), style)


def _only(game: GameKind) -> Wish:
    return Wish((game.variant,), (game.seats,))
