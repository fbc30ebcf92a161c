"""Everyone whom a player's list of friends shows."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.players.model import Player
from bot.core.social.availability import Activity, Friend, friends_of
from bot.core.store import Records


class Contacts(NamedTuple):
    """Nobody is in two of these."""

    #: They wait for the player's answer.
    asking: Sequence[Player] = ()
    friends: Sequence[Friend] = ()
    #: The player waits for theirs.
    asked: Sequence[Player] = ()
    opponents: Sequence[Player] = ()

    @property
    def to_invite(self) -> list[Player]:
        friends = (friend.player for friend in self.friends)
        return [*friends, *self.asking, *self.asked, *self.opponents]


async def contacts_of(
    records: Records, activity: Activity, player_id: int, recent: Sequence[Player]
) -> Contacts:
    """`recent` are the player's recent opponents."""
    stored = records.online.friends
    known = Contacts(
        await stored.asking(player_id),
        await friends_of(records, activity, player_id),
        await stored.asked_by(player_id),
    )
    listed = {player.id for player in known.to_invite}
    return known._replace(opponents=[player for player in recent if player.id not in listed])
