"""Which friends could play now. Only friends are told, and nothing of it is stored."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from cachetools import TTLCache

from bot.core.players.model import Player
from bot.core.runtime.clock import MINUTE, Clock
from bot.core.store import Records
from bot.core.tables.consent import is_free

#: Telegram does not say who is online, so a tap or a command counts for this long.
CHAT_SECONDS = 3 * MINUTE
_MOST_IN_CHAT = 100_000


class Availability(StrEnum):
    """In the order of a list."""

    FREE = "free"
    #: Holds cards in a game with a clock.
    PLAYING = "playing"
    #: Not seen just now, or takes no invitations.
    AWAY = "away"


class Friend(NamedTuple):
    player: Player
    availability: Availability


class Activity:
    """Who is at a screen of ours. After a restart nobody is, until they are seen again."""

    def __init__(self, clock: Clock) -> None:
        self._in_chat: TTLCache[int, bool] = TTLCache(_MOST_IN_CHAT, CHAT_SECONDS, clock.now)
        self._pages: Counter[int] = Counter()

    def used_chat(self, player_id: int) -> None:
        self._in_chat[player_id] = True

    def show_page(self, player_id: int) -> None:
        self._pages[player_id] += 1

    def hide_page(self, player_id: int) -> None:
        self._pages[player_id] -= 1
        if not self._pages[player_id]:
            del self._pages[player_id]

    async def is_here(self, records: Records, player_id: int) -> bool:
        """Whether an invitation would be seen."""
        if player_id in self._pages:
            return True
        chat = await records.chats.of_player(player_id) if player_id in self._in_chat else None
        return chat is not None and chat.open


async def friends_of(records: Records, activity: Activity, player_id: int) -> list[Friend]:
    """The free ones first, and among equals the latest opponent first."""
    stored = records.online.friends
    in_games, friends = await stored.in_games(player_id), []
    for player in await stored.of_player(player_id):
        seated = player.id in in_games
        friends.append(Friend(player, await availability_of(records, activity, player, seated)))
    order = list(Availability)
    return sorted(friends, key=lambda friend: order.index(friend.availability))


async def availability_of(
    records: Records, activity: Activity, player: Player, seated: bool = True
) -> Availability:
    """`seated` may be False for someone who is known to be in no running game."""
    if player.preferences.mute_invitations:
        return Availability.AWAY
    if seated and not await is_free(records, player.id):
        return Availability.PLAYING
    return Availability.FREE if await activity.is_here(records, player.id) else Availability.AWAY
