"""A player's profile and figures, and the leaderboards."""

from collections.abc import Sequence
from contextlib import suppress

from aiogram import Router
from aiogram.filters.callback_data import CallbackData

from bot.chat.boards.callbacks import BoardCallback
from bot.chat.social.callbacks import ProfileAction, ProfileCallback
from bot.chat.ui.buttons import back_row, home_row, menu_button, pager, period_tabs
from bot.chat.ui.callbacks import Menu, MenuCallback, Number
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.links import Links
from bot.chat.ui.page import Page, button, choice_button, choice_rows, lines, page
from bot.chat.ui.rating_lines import (
    place_mark,
    points_of,
    provisional_note,
    puzzle_line,
    rating_line,
    tally_line,
    total_lines,
    trophy_lines,
)
from bot.chat.ui.routing import Tapped, add_menu, add_page
from bot.chat.ui.services import ChatServices
from bot.chat.ui.words import as_text, html_name, plain_names
from bot.core.notices import Rated
from bot.core.players.model import Player
from bot.core.puzzles.progress import PuzzleRating, puzzle_rating_of
from bot.core.ratings.model import POOLS, Pool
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


class LeaderboardCallback(CallbackData, prefix="k"):
    #: A group's leaderboard has none.
    variant: Pool | None = None
    page: Number = 0


def profile_page(
    texts: Texts,
    player: Player,
    stats: Stats,
    trophies: Sequence[Trophy],
    puzzles: PuzzleRating | None = None,
) -> Page:
    pools = stats.pools if stats.teams.rating else stats.variants
    ratings = [rating_line(texts, pool, one) for pool, one in pools.items()]
    blocks = [
        lines(f"👤 <b>{html_name(texts, player)}</b>", total_lines(texts, stats.total)),
        lines(*ratings, provisional_note(texts, pools.values())),
        puzzle_line(texts, puzzles),
        trophy_lines(texts, trophies),
    ]
    pairs = ((Menu.STATS, Menu.TOP), (Menu.HISTORY, Menu.FRIENDS), (Menu.NAME, Menu.PRIVACY))
    rows = [[menu_button(texts, menu) for menu in pair] for pair in pairs]
    if any(one.rating for one in pools.values()):
        graph = ProfileCallback(key=player.profile_key or "", act=ProfileAction.GRAPH)
        rows.insert(0, [button(texts("button-profile-graph"), graph)])
    return page(blocks, [*rows, home_row(texts)])


def stats_page(texts: Texts, player: Player, stats: Stats, *, private: bool) -> Page:
    head = lines(
        texts("stats-title", name=html_name(texts, player)),
        total_lines(texts, stats.total),
        texts("stats-streak", count=stats.streak) if stats.streak > 1 else "",
    )
    blocks = [
        lines(
            rating_line(texts, variant, one),
            tally_line(texts, "stats-people", one.people),
            tally_line(texts, "stats-computers", one.computers),
        )
        for variant, one in stats.pools.items()
        if one.people.games or one.computers.games
    ]
    note = provisional_note(texts, stats.pools.values())
    rows = [
        [menu_button(texts, Menu.TOP), menu_button(texts, Menu.HISTORY)],
        back_row(texts, MenuCallback(menu=Menu.PROFILE)),
    ]
    return page([head, *blocks, note], rows if private else [[menu_button(texts, Menu.NEW_GAME)]])


def top_page(
    texts: Texts,
    variant: Pool,
    board: ListPage[Ranked],
    viewer: Player,
    own: VariantStats,
    links: Links | None = None,
) -> Page:
    names = plain_names(texts, (line.player for line in board.items), links)
    listed = []
    for line in board.items:
        name = names[line.player.id]
        shown = f"<b>{as_text(name)}</b>" if line.player.id == viewer.id else as_text(name)
        listed.append(f"{place_mark(line.rank)} {shown} · {line.rating.points}")
    you = texts("top-unlisted" if own.unlisted else "top-games-to-go", count=own.games_to_rank)
    if own.rating and own.rank:
        you = texts("top-you", rank=str(own.rank), points=points_of(own.rating))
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


def group_top_page(texts: Texts, board: GroupBoard, links: Links | None = None) -> Page:
    found = board.lines
    named = plain_names(texts, (line.player for line in found.items), links)
    names = (as_text(named[line.player.id]) for line in found.items)
    listed = [
        texts(
            "top-group-line", place=place_mark(one.rank), name=name, lost=one.lost, games=one.games
        )
        + (f" · 🎖{one.epaulettes}" if one.epaulettes else "")
        for one, name in zip(found.items, names, strict=True)
    ]
    duraks = ", ".join(map(as_text, plain_names(texts, board.duraks, links).values()))
    blocks = [
        texts("top-group-title"),
        lines(*listed) or texts("top-group-none"),
        texts("top-epaulettes-note") if any(one.epaulettes for one in found.items) else "",
        _best_pairs(texts, board.pairs, links),
        texts("top-reigning", names=duraks, count=len(board.duraks)) if duraks else "",
    ]
    pages = pager(found.number, found.pages, lambda number: LeaderboardCallback(page=number))
    return page(blocks, [pages, period_tabs(texts, None), [menu_button(texts, Menu.NEW_GAME)]])


def _best_pairs(texts: Texts, pairs: Sequence[PairLine], links: Links | None) -> str:
    names = plain_names(
        texts, {one.id: one for pair in pairs for one in pair.players}.values(), links
    )
    listed = []
    for rank, players, games, won in pairs:
        first, second = (as_text(names[player.id]) for player in players)
        pair = texts(
            "top-pair-line",
            first=first,
            second=second,
            won=won,
            games=games,
            place=place_mark(rank),
        )
        listed.append(pair)
    return lines(texts("top-pairs-title"), *listed) if pairs else ""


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
    """The result may have gone out before the game was counted, and so may its rematch."""
    with suppress(UnreadableError):
        if table := await tx.tables.get(news.table_id):
            await parts.delivery.screens.redraw(tx, table)
        for table in await tx.tables.live_of_player(news.player_id):
            await parts.delivery.screens.redraw(tx, table)


async def _profile(visit: UpdateContext) -> Page:
    tx, player = visit.tx, visit.player
    stats, trophies = await stats_of(tx, player.id), await trophies_of(tx, player.id)
    return profile_page(visit.texts, player, stats, trophies, await puzzle_rating_of(tx, player.id))


async def _stats(visit: UpdateContext) -> Page:
    stats = await stats_of(visit.tx, visit.player.id)
    return stats_page(visit.texts, visit.player, stats, private=visit.private)


async def _top(visit: UpdateContext, tap: LeaderboardCallback) -> Page:
    if visit.group is not None:
        scores = await group_board(visit.tx, visit.group.id, tap.page)
        return group_top_page(visit.texts, scores, visit.links)
    variant = tap.variant or visit.player.preferences.variant
    board = await leaderboard(visit.tx, variant, tap.page)
    own = (await stats_of(visit.tx, visit.player.id)).pools[variant]
    return top_page(visit.texts, variant, board, visit.player, own, visit.links)
