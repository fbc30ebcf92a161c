"""A player's figures, ratings and trophies, as their own profile and other people's show them."""

from collections.abc import Iterable, Sequence

from bot.chat.ui.page import lines
from bot.chat.ui.words import MEDALS, date_words
from bot.core.puzzles.progress import PuzzleRating
from bot.core.ratings.model import Pool, Tally
from bot.core.ratings.skill import Rating
from bot.core.ratings.stats import VariantStats
from bot.core.tournaments.view import Trophy
from bot.i18n import Texts

TROPHIES_LISTED = 5


def total_lines(texts: Texts, total: Tally) -> str:
    return lines(
        tally_line(texts, "stats-total", total) or texts("stats-none"),
        texts("stats-epaulettes", count=total.epaulettes) if total.epaulettes else "",
    )


def tally_line(texts: Texts, key: str, tally: Tally) -> str:
    if not tally.games:
        return ""
    words = texts("stats-tally", games=tally.games, won=tally.won, lost=tally.lost)
    words += texts("stats-drawn", drawn=tally.drawn) + texts("stats-left", left=tally.left)
    return texts(key, tally=words)


def rating_line(texts: Texts, variant: Pool, stats: VariantStats) -> str:
    name = texts(f"variant-{variant}")
    if stats.rating is None:
        return texts("stats-unrated", variant=name)
    points = points_of(stats.rating)
    if stats.unlisted:
        return texts("stats-unlisted", variant=name, points=points)
    if stats.rank is None:
        return texts("stats-unranked", variant=name, points=points, count=stats.games_to_rank)
    return texts("stats-rating", variant=name, points=points, rank=str(stats.rank))


def puzzle_line(texts: Texts, rating: PuzzleRating | None) -> str:
    return f"🧩 {texts('web-puzzle-rating')}: <b>{points_of(rating)}</b>" if rating else ""


def points_of(rating: Rating | PuzzleRating) -> str:
    return f"{rating.points}?" if rating.provisional else str(rating.points)


def provisional_note(texts: Texts, pools: Iterable[VariantStats]) -> str:
    unsure = any(one.rating and one.rating.provisional for one in pools)
    return texts("stats-provisional") if unsure else ""


def place_mark(rank: int) -> str:
    return MEDALS.get(rank, f"{rank}.")


def trophy_lines(texts: Texts, trophies: Sequence[Trophy]) -> str:
    if not trophies:
        return ""
    places = [trophy.place for trophy in trophies]
    counts = (f"{medal}{places.count(n)}" for n, medal in MEDALS.items() if n in places)
    latest = (
        texts(
            "profile-trophy",
            medal=place_mark(trophy.place),
            format=trophy.tournament.plan.format,
            variant=texts(f"variant-{trophy.tournament.plan.setup.rules.variant}"),
            date=date_words(texts, trophy.tournament.starts_at),
        )
        for trophy in trophies[:TROPHIES_LISTED]
    )
    return lines(texts("profile-trophies", medals=" ".join(counts)), *latest)
