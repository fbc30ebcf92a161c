"""Cards, names, times and refusals in a player's language."""

import html
import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache, lru_cache
from zoneinfo import ZoneInfo

from bot.chat.ui.links import Links
from bot.core.play.view import TableView
from bot.core.players.model import Player
from bot.core.players.names import COMPUTER_MARK, tell_apart
from bot.core.ratings.model import RatingChange
from bot.core.runtime.errors import RefusedError, StorageError, UnreadableError
from bot.i18n import LANGUAGES, Texts, texts
from engine import Card, IllegalMoveError, RulesError, Suit, Variant
from engine.cards import JACK

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

# Telegram makes links of /commands, @mentions, #tags and addresses in plain text.
_LINK_START = re.compile(r"(?<=[/@#$.:])(?=\w)")


class LinkedName(str):
    """A plain name, of which `as_text` makes a link to its player's profile."""

    url: str | None = None


def plain_names(
    texts: Texts, players: Iterable[Player], links: Links | None = None
) -> dict[int, str]:
    """By player id, all different. Namesakes are numbered as at their tables.

    With `links`, each is a `LinkedName`.
    """
    order = sorted(players, key=lambda player: player.id)
    names = tell_apart(player_name(texts, player) for player in order)
    found: dict[int, str] = {}
    for player, name in zip(order, names, strict=True):
        found[player.id] = linked = LinkedName(name)
        linked.url = links.to_profile(player) if links else None
    return found


def suit_sign(suit: Suit) -> str:
    return suit.sign + "\ufe0f"


def bout_word(taken: bool) -> str:
    """The `$bout` of a text about a pass, which Russian words by how the bout stands."""
    return "taken" if taken else "beaten"


def rank_name(texts: Texts, rank: int) -> str:
    return str(rank) if rank < JACK else texts(f"rank-{rank}")


@lru_cache(maxsize=512)
def card_name(texts: Texts, card: Card) -> str:
    return rank_name(texts, card.rank) + suit_sign(card.suit)


def card_names(texts: Texts, cards: Iterable[Card], between: str = " ") -> str:
    return between.join([card_name(texts, card) for card in cards])


def beat_names(texts: Texts, pairs: Iterable[tuple[Card, Card]]) -> str:
    # The joiners keep a pair on one line.
    return ", ".join(card_names(texts, pair, "\u2060→\u2060") for pair in pairs)


def as_text(name: str) -> str:
    """HTML that shows a user's words, and lets them do nothing else."""
    return with_link(_escaped(name), name.url if isinstance(name, LinkedName) else None)


def with_link(shown: str, url: str | None) -> str:
    return f'<a href="{url}">{shown}</a>' if url else shown


@lru_cache(maxsize=4096)
def _escaped(name: str) -> str:
    text = html.escape(_LINK_START.sub("\u2060", name), quote=False)
    # Isolated, a right-to-left name cannot turn the line around it.
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name)
    return f"\u2068{text}\u2069" if right_to_left else text


def player_name(texts: Texts, player: Player) -> str:
    """Plain text, for a button or for `as_text`."""
    if player.computer:
        return f"{COMPUTER_MARK} {texts(f'level-{player.computer}')}"
    return player.shown_name or texts("nameless")


def html_name(texts: Texts, player: Player) -> str:
    return as_text(player_name(texts, player))


def mention_of(texts: Texts, player: Player, user_id: int | None) -> str:
    """HTML. Without `user_id` it is only the name."""
    name = html_name(texts, player)
    return f'<a href="tg://user?id={user_id}">{name}</a>' if user_id else name


def seat_names(texts: Texts, sight: TableView) -> list[str]:
    """HTML for each seat, all different."""
    players = [sight.players[seat.player_id] for seat in sight.table.seats]
    # Numbered by id and not by seat, so that namesakes keep their numbers through the deal.
    order = sorted(range(len(players)), key=lambda index: players[index].id)
    names = dict(zip(order, tell_apart(player_name(texts, players[i]) for i in order), strict=True))
    return [as_text(names[index]) for index in range(len(players))]


def duration(texts: Texts, seconds: int) -> str:
    if seconds >= 3600 and seconds % 3600 == 0:
        return texts("hours", count=seconds // 3600)
    if seconds >= 120 and seconds % 60 == 0:
        return texts("minutes", count=seconds // 60)
    return texts("seconds", count=seconds)


def countdown(moment: float, fallback: str) -> str:
    """Clients count down to the moment. Older ones show `fallback`."""
    return f'<tg-time unix="{min(int(moment), 2**31 - 1)}" format="r">{fallback}</tg-time>'


def date_words(texts: Texts, moment: float) -> str:
    day = datetime.fromtimestamp(moment, UTC)
    return texts("date", year=f"{day:%Y}", month=f"{day:%m}", day=f"{day:%d}")


def operator_line(texts: Texts, key: str, moment: float | None, operator: int | None) -> str:
    """When an operator did something, and who. Empty if it has not been done."""
    return texts(key, date=date_words(texts, moment), operator=str(operator)) if moment else ""


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def rating_words(change: RatingChange) -> str:
    return f"⭐\u2060{change.after}\u00a0({signed(change.after - change.before)})"


def explain(texts: Texts, error: Exception) -> str:
    """Why a request did not work. It holds no name, so it suits a toast and HTML alike."""
    match error:
        case RefusedError():
            return texts(f"refused-{error.code}", **error.details)
        case IllegalMoveError():
            return texts(f"illegal-{error.code}")
        case RulesError():
            return texts(f"impossible-{error.code}")
        case StorageError():
            return texts("failed-storage")
        case UnreadableError():
            return texts("failed-unreadable")
    return texts("failed")


def variant_named(typed: str) -> Variant:
    """Letter case, spaces, hyphens and the game's own name do not matter."""
    key = normalised(typed[:100])
    for language in LANGUAGES:
        key = key.replace(normalised(texts(language)("game-name")), "")
    if key not in _variants():
        raise RefusedError("no-such-variant")
    return _variants()[key]


@cache
def _variants() -> dict[str, Variant]:
    return {
        normalised(word): variant
        for language in LANGUAGES
        for variant in Variant
        for word in texts(language)(f"variant-words-{variant}").split(",")
    }


def normalised(words: str) -> str:
    return re.sub(r"[\W_]", "", words.casefold())


def zone_name(texts: Texts, zone: str) -> str:
    city = zone.rpartition("/")[2]
    key = f"tournament-zone-{city}"
    return texts(key) if texts.has(key) else city.replace("_", " ")


def zone_with_time(texts: Texts, zone: str, now: float) -> str:
    """For a button: people know their time of day better than their zone."""
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M} {zone_name(texts, zone)}"
