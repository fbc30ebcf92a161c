"""A player's profile and figures, and the leaderboards."""

from collections.abc import Sequence
from contextlib import suppress

from aiogram import Router
from aiogram.filters.callback_data import CallbackData

from bot.chat.boards.callbacks import BoardCallback
from bot.chat.ui.buttons import back_row, home_row, menu_button, pager, period_tabs
from bot.chat.ui.callbacks import Menu, MenuCallback, Number
from bot.chat.ui.context import ChatServices, UpdateContext
from bot.chat.ui.page import Page, choice_button, choice_rows, lines, page
from bot.chat.ui.routing import Tapped, add_menu, add_page
from bot.chat.ui.words import MEDALS, as_text, date_words, html_name, plain_names, player_name
from bot.core.notices import Rated
from bot.core.players.model import Player
from bot.core.players.names import tell_apart
from bot.core.ratings.model import POOLS, Pool, Tally
from bot.core.ratings.skill import Rating
from bot.core.ratings.stats import (
    GroupBoard,
    PairLine,
    Ranked,
    Stats,
    VariantStats,
    group_board,
    leaderboard,
    stats_of,
)
from bot.core.runtime.errors import UnreadableError
from bot.core.runtime.paging import ListPage
from bot.core.store import Transaction
from bot.core.tournaments.view import Trophy, trophies_of
from bot.i18n import Texts

TROPHIES_LISTED = 5


class LeaderboardCallback(CallbackData, prefix="k"):
    #: A group's leaderboard has none.
    variant: Pool | None = None
    page: Number = 0


def profile_page(texts: Texts, player: Player, stats: Stats, trophies: Sequence[Trophy]) -> Page:
    pools = stats.pools if stats.teams.rating else stats.variants
    ratings = [_rating_line(texts, pool, one) for pool, one in pools.items()]
    blocks = [
        lines(f"👤 <b>{html_name(texts, player)}</b>", _total(texts, stats)),
        lines(*ratings, _provisional(texts, [one.rating for one in pools.values()])),
        _trophies(texts, trophies),
    ]
    pairs = ((Menu.STATS, Menu.TOP), (Menu.HISTORY, Menu.OPPONENTS), (Menu.NAME, Menu.PRIVACY))
    rows = [[menu_button(texts, menu) for menu in pair] for pair in pairs]
    return page(blocks, [*rows, home_row(texts)])


def stats_page(texts: Texts, player: Player, stats: Stats, *, private: bool) -> Page:
    head = lines(
        texts("stats-title", name=html_name(texts, player)),
        _total(texts, stats),
        texts("stats-streak", count=stats.streak) if stats.streak > 1 else "",
    )
    blocks = [
        lines(
            _rating_line(texts, variant, one),
            _tally(texts, "stats-people", one.people),
            _tally(texts, "stats-computers", one.computers),
        )
        for variant, one in stats.pools.items()
        if one.people.games or one.computers.games
    ]
    note = _provisional(texts, [one.rating for one in stats.pools.values()])
    rows = [
        [menu_button(texts, Menu.TOP), menu_button(texts, Menu.HISTORY)],
        back_row(texts, MenuCallback(menu=Menu.PROFILE)),
    ]
    return page([head, *blocks, note], rows if private else [[menu_button(texts, Menu.NEW_GAME)]])


def top_page(
    texts: Texts, variant: Pool, board: ListPage[Ranked], viewer: Player, own: VariantStats
) -> Page:
    names = tell_apart(player_name(texts, line.player) for line in board.items)
    listed = []
    for line, name in zip(board.items, names, strict=True):
        shown = f"<b>{as_text(name)}</b>" if line.player.id == viewer.id else as_text(name)
        listed.append(f"{_place(line.rank)} {shown} · {line.rating.points}")
    you = texts("top-unlisted" if own.unlisted else "top-games-to-go", count=own.games_to_rank)
    if own.rating and own.rank:
        you = texts("top-you", rank=str(own.rank), points=_points(own.rating))
    tabs = choice_rows(
        [
            choice_button(texts(f"variant-{one}"), LeaderboardCallback(variant=one), one is variant)
            for one in POOLS
        ]
    )
    title = texts("top-title", variant=texts(f"variant-{variant}"))
    blocks = [title, lines(*listed) or texts("top-none"), you]
    pages = pager(
        board.number, board.pages, lambda number: LeaderboardCallback(variant=variant, page=number)
    )
    return page(
        blocks,
        [pages, period_tabs(texts, None), *tabs, back_row(texts, MenuCallback(menu=Menu.PROFILE))],
    )


def group_top_page(texts: Texts, board: GroupBoard) -> Page:
    found = board.lines
    names = map(as_text, tell_apart(player_name(texts, line.player) for line in found.items))
    listed = [
        texts("top-group-line", place=_place(one.rank), name=name, lost=one.lost, games=one.games)
        + (f" · 🎖{one.epaulettes}" if one.epaulettes else "")
        for one, name in zip(found.items, names, strict=True)
    ]
    duraks = ", ".join(html_name(texts, player) for player in board.duraks)
    blocks = [
        texts("top-group-title"),
        lines(*listed) or texts("top-group-none"),
        texts("top-epaulettes-note") if any(one.epaulettes for one in found.items) else "",
        _best_pairs(texts, board.pairs),
        texts("top-reigning", names=duraks, count=len(board.duraks)) if duraks else "",
    ]
    pages = pager(found.number, found.pages, lambda number: LeaderboardCallback(page=number))
    return page(blocks, [pages, period_tabs(texts, None), [menu_button(texts, Menu.NEW_GAME)]])


def _best_pairs(texts: Texts, pairs: Sequence[PairLine]) -> str:
    names = plain_names(texts, {one.id: one for pair in pairs for one in pair.players}.values())
    listed = []
    for rank, players, games, won in pairs:
        first, second = (as_text(names[player.id]) for player in players)
        pair = texts(
            "top-pair-line", first=first, second=second, won=won, games=games, place=_place(rank)
        )
        listed.append(pair)
    return lines(texts("top-pairs-title"), *listed) if pairs else ""


def _total(texts: Texts, stats: Stats) -> str:
    epaulettes = stats.total.epaulettes
    return lines(
        _tally(texts, "stats-total", stats.total) or texts("stats-none"),
        texts("stats-epaulettes", count=epaulettes) if epaulettes else "",
    )


def _tally(texts: Texts, key: str, tally: Tally) -> str:
    if not tally.games:
        return ""
    words = texts("stats-tally", games=tally.games, won=tally.won, lost=tally.lost)
    words += texts("stats-drawn", drawn=tally.drawn) + texts("stats-left", left=tally.left)
    return texts(key, tally=words)


def _rating_line(texts: Texts, variant: Pool, stats: VariantStats) -> str:
    name = texts(f"variant-{variant}")
    if stats.rating is None:
        return texts("stats-unrated", variant=name)
    points = _points(stats.rating)
    if stats.unlisted:
        return texts("stats-unlisted", variant=name, points=points)
    if stats.rank is None:
        return texts("stats-unranked", variant=name, points=points, count=stats.games_to_rank)
    return texts("stats-rating", variant=name, points=points, rank=str(stats.rank))


def _points(rating: Rating) -> str:
    return f"{rating.points}?" if rating.provisional else str(rating.points)


def _provisional(texts: Texts, ratings: Sequence[Rating | None]) -> str:
    return texts("stats-provisional") if any(r and r.provisional for r in ratings) else ""


def _place(rank: int) -> str:
    return MEDALS.get(rank, f"{rank}.")


def _trophies(texts: Texts, trophies: Sequence[Trophy]) -> str:
    if not trophies:
        return ""
    places = [trophy.place for trophy in trophies]
    counts = (f"{medal}{places.count(n)}" for n, medal in MEDALS.items() if n in places)
    latest = (
        texts(
            "profile-trophy",
            medal=_place(trophy.place),
            format=trophy.tournament.plan.format,
            variant=texts(f"variant-{trophy.tournament.plan.setup.rules.variant}"),
            date=date_words(texts, trophy.tournament.starts_at),
        )
        for trophy in trophies[:TROPHIES_LISTED]
    )
    return lines(texts("profile-trophies", medals=" ".join(counts)), *latest)


def register(routes: Router) -> None:
    add_menu(routes, Menu.PROFILE, _profile)
    add_menu(routes, Menu.STATS, _stats, in_groups=True)
    add_menu(routes, Menu.TOP, lambda visit: _top(visit, LeaderboardCallback()), in_groups=True)
    add_page(routes, _top, Tapped(LeaderboardCallback))
    all_time = Tapped(BoardCallback, None, field="period")
    add_page(routes, lambda visit, _: _top(visit, LeaderboardCallback()), all_time)


def subscribe(parts: ChatServices) -> None:
    parts.on_notice(Rated, tell_rated)


async def tell_rated(parts: ChatServices, tx: Transaction, news: Rated) -> None:
    """The result may have gone out before the game was counted."""
    with suppress(UnreadableError):
        if table := await tx.tables.get(news.table_id):
            await parts.delivery.screens.redraw(tx, table)


async def _profile(visit: UpdateContext) -> Page:
    tx, player = visit.tx, visit.player
    stats, trophies = await stats_of(tx, player.id), await trophies_of(tx, player.id)
    return profile_page(visit.texts, player, stats, trophies)


async def _stats(visit: UpdateContext) -> Page:
    stats = await stats_of(visit.tx, visit.player.id)
    return stats_page(visit.texts, visit.player, stats, private=visit.private)


async def _top(visit: UpdateContext, tap: LeaderboardCallback) -> Page:
    if visit.group is not None:
        return group_top_page(visit.texts, await group_board(visit.tx, visit.group.id, tap.page))
    variant = tap.variant or visit.player.preferences.variant
    board = await leaderboard(visit.tx, variant, tap.page)
    own = (await stats_of(visit.tx, visit.player.id)).pools[variant]
    return top_page(visit.texts, variant, board, visit.player, own)
