"""Regular posts to a group whose admins have asked for them. Each goes out at the group's noon."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.groups.screens import zone_of
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.services import ChatServices
from bot.core.groups.model import Group
from bot.core.groups.posts import GroupPost, PostKind
from bot.core.runtime.clock import DAY, HOUR
from bot.core.runtime.scheduler import ScheduledJob, succeeds
from bot.core.store import Transaction
from bot.core.tournaments.recurrence import Recurrence
from bot.i18n import Texts, texts

#: Is given the time at which the post was due. With None, nothing is posted this time.
Compose = Callable[[Transaction, Group, Texts, float], Awaitable[Page | None]]


class _Timing(NamedTuple):
    cron: str
    #: After a longer downtime the post is old news, and is left out.
    latest: float
    #: Whether tidying can take the one before away: Telegram deletes nothing after two days.
    replaces: bool


#: Noon in every zone on offer falls on the same day in UTC, by which days and weeks begin.
_TIMINGS = {
    PostKind.SUMMARY: _Timing("0 12 * * 1", 3 * DAY, replaces=False),
    PostKind.PUZZLE: _Timing("0 12 * * *", 10 * HOUR, replaces=True),
}
#: Groups in one round of the scheduler, so that no clock waits for a thousand posts.
BATCH = 10


def add_post(parts: ChatServices, kind: PostKind, compose: Compose) -> None:
    parts.service.scheduler.add(RegularPost(parts, kind, compose))


async def switch_post(visit: UpdateContext, group: Group, kind: PostKind, on: bool) -> None:
    """It goes to the topic in which it was asked for."""
    posts = await visit.tx.online.posts.of_group(group.id)
    post = replace(posts.get(kind) or GroupPost(group.id, kind), topic=visit.topic, due_at=None)
    await (_plan(visit.parts, visit.tx, group, post) if on else visit.tx.online.posts.save(post))


async def follow_zone(visit: UpdateContext, group: Group) -> None:
    for post in (await visit.tx.online.posts.of_group(group.id)).values():
        if post.due_at is not None:
            await _plan(visit.parts, visit.tx, group, post)


class RegularPost(ScheduledJob):
    def __init__(self, parts: ChatServices, kind: PostKind, compose: Compose) -> None:
        self._parts = parts
        self._kind = kind
        self._compose = compose

    async def run_due(self) -> float | None:
        store, now = self._parts.service.store, self._parts.service.clock.now()
        for post in await store.read.online.posts.soonest(self._kind, BATCH):
            if post.due_at is None or post.due_at > now:
                return post.due_at
            async with store.transaction() as tx:
                await self._post(tx, post.group_id, now)
        soonest = await store.read.online.posts.soonest(self._kind, 1)
        return soonest[0].due_at if soonest else None

    async def _post(self, tx: Transaction, group_id: int, now: float) -> None:
        """The message and the next time are one commit, so no restart doubles or loses it."""
        post = (await tx.online.posts.of_group(group_id))[self._kind]
        if post.due_at is None or post.due_at > now:
            return
        group = await tx.groups.get(group_id)
        if now - post.due_at <= _TIMINGS[self._kind].latest:
            # A fault in one group's post must not hold up those behind it.
            await succeeds(self._send(tx, group, post.topic, post.due_at), f"post {self._kind}")
        await _plan(self._parts, tx, group, replace(post, last_at=post.due_at))

    async def _send(self, tx: Transaction, group: Group, topic: int | None, due_at: float) -> None:
        chat = await tx.chats.of_group(group.id)
        if chat is None or not chat.open:
            return
        if shown := await self._compose(tx, group, texts(group.language), due_at):
            replaces = group.tidy and _TIMINGS[self._kind].replaces
            message = OutgoingMessage(
                shown,
                topic=group.topic_for(topic),
                slot=f"post:{self._kind}" if replaces else None,
                anew=replaces,
                can_wait=True,
                lasting=True,
            )
            await self._parts.send(tx, chat.id, message)


async def _plan(parts: ChatServices, tx: Transaction, group: Group, post: GroupPost) -> None:
    """Never twice in a day, even if the group moves to a zone whose noon is still to come."""
    earliest = max(parts.service.clock.now(), (post.last_at // DAY + 1) * DAY)
    due_at = Recurrence(_TIMINGS[post.kind].cron, zone_of(group)).next_after(earliest)
    await tx.online.posts.save(replace(post, due_at=due_at))
    tx.after_commit(lambda: parts.service.scheduler.wake_by(due_at))
