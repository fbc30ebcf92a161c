"""Who is waiting or playing, in words."""

from bot.chat.ui.page import lines
from bot.core.matchmaking.crowd import Crowd
from bot.core.matchmaking.model import Wish
from bot.i18n import Texts


def wish_line(texts: Texts, wish: Wish) -> str:
    """Two seats go without saying."""
    variants = ", ".join(texts(f"variant-{variant}") for variant in wish.variants)
    return variants if wish.seats == (2,) else f"{variants} · 👤{', '.join(map(str, wish.seats))}"


def crowd_lines(texts: Texts, crowd: Crowd) -> str:
    waiting = texts("crowd-nobody")
    if crowd.wanted:
        waiting = texts("crowd-waiting", count=crowd.waiting, games=wish_line(texts, crowd.wanted))
    return lines(waiting, texts("crowd-playing", count=crowd.playing) if crowd.playing else "")
