"""Becoming friends, which takes a yes from both, and parting, which takes one."""

from math import ceil

from bot.core.notices import FriendshipChanged, FriendshipEvent, Notices
from bot.core.runtime.clock import DAY, Clock
from bot.core.runtime.errors import RefusedError
from bot.core.social.model import FriendAction, FriendRequest, Relation
from bot.core.store import Records, Transaction
from bot.core.tables.admission import require_may_approach

MOST_FRIENDS = 100
#: That wait for one person's answer.
MOST_REQUESTS = 50
REQUESTS_A_DAY = 20
PAUSE_AFTER_DECLINE = 7 * DAY


async def relation_of(records: Records, player_id: int, other_id: int) -> Relation:
    """As the first of the two may know it: being blocked does not show."""
    online = records.online
    if player_id == other_id:
        return Relation.SELF
    if other_id in await online.blocks.made_by(player_id):
        return Relation.BLOCKED
    if await online.friends.are_friends(player_id, other_id):
        return Relation.FRIEND
    if await _waits(records, other_id, player_id):
        return Relation.ASKING
    if await _waits(records, player_id, other_id):
        return Relation.ASKED
    played = (await online.history.head_to_head(player_id, other_id)).played
    return Relation.PLAYED if played else Relation.STRANGER


class Friends:
    """A repeated action does nothing, since two screens may offer the same one."""

    def __init__(self, notices: Notices, clock: Clock) -> None:
        self._notices = notices
        self._clock = clock

    async def act(
        self, tx: Transaction, player_id: int, other_id: int, action: FriendAction
    ) -> None:
        await getattr(self, action)(tx, player_id, other_id)

    async def ask(self, tx: Transaction, player_id: int, other_id: int) -> None:
        """Asking someone who has asked first is a yes."""
        match await relation_of(tx, player_id, other_id):
            case Relation.ASKING:
                await self.accept(tx, player_id, other_id)
            case Relation.PLAYED:
                await self._require_may_ask(tx, player_id, other_id)
                request = FriendRequest(player_id, other_id, self._clock.now())
                await tx.online.friends.save_request(request)
                await _tell(tx, self._notices, player_id, other_id, FriendshipEvent.ASKED)
            case Relation.BLOCKED:
                raise RefusedError("friend-blocked")
            case Relation.SELF | Relation.STRANGER:
                raise RefusedError("friend-not-played")

    async def accept(self, tx: Transaction, player_id: int, sender_id: int) -> None:
        stored = tx.online.friends
        if await stored.are_friends(player_id, sender_id):
            return
        if not await _waits(tx, sender_id, player_id):
            raise RefusedError("friend-request-gone")
        await _require_room(tx, player_id, sender_id)
        await stored.close_request(sender_id, player_id)
        await stored.add(player_id, sender_id, self._clock.now())
        await _tell(tx, self._notices, player_id, sender_id, FriendshipEvent.ACCEPTED)

    async def decline(self, tx: Transaction, player_id: int, sender_id: int) -> None:
        if await _waits(tx, sender_id, player_id):
            await tx.online.friends.close_request(sender_id, player_id, self._clock.now())
            await _tell(tx, self._notices, player_id, sender_id, FriendshipEvent.ENDED)

    async def withdraw(self, tx: Transaction, player_id: int, recipient_id: int) -> None:
        if await _waits(tx, player_id, recipient_id):
            await tx.online.friends.close_request(player_id, recipient_id)
            await _tell(tx, self._notices, player_id, recipient_id, FriendshipEvent.ENDED)

    async def remove(self, tx: Transaction, player_id: int, friend_id: int) -> None:
        if await tx.online.friends.are_friends(player_id, friend_id):
            await part(tx, self._notices, player_id, friend_id)

    async def follow_ban(self, tx: Transaction, player_id: int) -> None:
        """Someone who is banned from public play may ask only the people of their groups."""
        for other in await tx.online.friends.asked_by(player_id):
            if not await tx.online.lookup.met_in_group(player_id, other.id):
                await self.withdraw(tx, player_id, other.id)

    async def follow_erasure(self, tx: Transaction, player_id: int) -> None:
        """A count of requests names nobody, so the loss of a name does not renew it."""
        player = await tx.players.get(player_id)
        for other in await tx.online.friends.asked_by(player_id):
            await self._notices.tell(tx, FriendshipChanged(other.id, player, FriendshipEvent.ENDED))

    async def follow_merge(self, tx: Transaction, player_id: int) -> None:
        """Where one of two linked players had asked and the other was asked, both have said yes."""
        stored = tx.online.friends
        for sender in await stored.asking(player_id):
            if await _waits(tx, player_id, sender.id):
                await stored.close_request(player_id, sender.id)
                await stored.close_request(sender.id, player_id)
                await stored.add(player_id, sender.id, self._clock.now())
                await _tell(tx, self._notices, sender.id, player_id, FriendshipEvent.ACCEPTED)

    async def _require_may_ask(self, records: Records, player_id: int, other_id: int) -> None:
        online, now = records.online, self._clock.now()
        await require_may_approach(records, player_id, other_id)
        earlier = await online.friends.request(player_id, other_id)
        if earlier and earlier.declined_at and now < earlier.declined_at + PAUSE_AFTER_DECLINE:
            wait = earlier.declined_at + PAUSE_AFTER_DECLINE - now
            raise RefusedError("friend-asked-lately", days=ceil(wait / DAY))
        if await online.friends.requests_since(player_id, now - DAY) >= REQUESTS_A_DAY:
            raise RefusedError("friend-request-limit", limit=REQUESTS_A_DAY)
        # One answer for all three, so that a block is not given away.
        if (
            (await records.players.get(other_id)).preferences.mute_invitations
            or other_id in await online.blocks.either_way(player_id)
            or await online.friends.count_asking(other_id) >= MOST_REQUESTS
        ):
            raise RefusedError("friend-requests-off")
        await _require_room(records, player_id, other_id)


async def part(tx: Transaction, notices: Notices, player_id: int, other_id: int) -> None:
    """End the friendship of the two, or the request of either."""
    stored, pair = tx.online.friends, (player_id, other_id)
    requests = [one for one in (pair, (other_id, player_id)) if await _waits(tx, *one)]
    if requests or await stored.are_friends(*pair):
        for request in requests:
            await stored.close_request(*request)
        await stored.remove(*pair)
        await _tell(tx, notices, *pair, FriendshipEvent.ENDED)


async def _waits(records: Records, sender_id: int, recipient_id: int) -> bool:
    request = await records.online.friends.request(sender_id, recipient_id)
    return request is not None and request.waiting


async def _require_room(records: Records, player_id: int, other_id: int) -> None:
    if await records.online.friends.count(player_id) >= MOST_FRIENDS:
        raise RefusedError("friend-limit", limit=MOST_FRIENDS)
    if await records.online.friends.count(other_id) >= MOST_FRIENDS:
        raise RefusedError("friend-list-full")


async def _tell(
    tx: Transaction, notices: Notices, actor_id: int, other_id: int, event: FriendshipEvent
) -> None:
    actor, other = await tx.players.get(actor_id), await tx.players.get(other_id)
    await notices.tell(tx, FriendshipChanged(other_id, actor, event))
    await notices.tell(tx, FriendshipChanged(actor_id, other, None))
