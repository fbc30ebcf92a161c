"""Telling open sockets that what they show is out of date."""

import secrets
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

from bot.core import notices
from bot.core.store import Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import Status, Table, TableKind
from bot.core.tournaments import changes

Listener: TypeAlias = Callable[[], None]
Notice: TypeAlias = notices.Notice | changes.TournamentNotice

NOTICES_KEPT = 8


def table_topic(table_id: int) -> Hashable:
    return "table", table_id


def whole_table_topic(table_id: int) -> Hashable:
    """Touched with the table's topic, unless only moves have changed a game that goes on."""
    return "whole table", table_id


def news_topic(player_id: int) -> Hashable:
    """A notice or a new revision has come, which changes nothing else about the player."""
    return "news", player_id


def player_topic(player_id: int) -> Hashable:
    return "player", player_id


def turns_topic(table_token: str) -> Hashable:
    """For lists of tables, which say whose turn it is."""
    return "turns", table_token


def own_tables_topic(player_id: int) -> Hashable:
    """The list of the player's tables has changed, and nothing else about them."""
    return "own tables", player_id


def names_topic(viewer_id: int) -> Hashable:
    """What only this player is shown of a table has changed: a name, or the language."""
    return "names", viewer_id


def rating_topic(player_id: int) -> Hashable:
    """One of the player's games has been rated."""
    return "rating", player_id


def _table_topics(table: Table) -> list[Hashable]:
    return [table_topic(table.id), whole_table_topic(table.id)]


def _new_revision() -> str:
    return secrets.token_hex(4)


@dataclass(slots=True)
class _Viewer:
    """A player who has a socket open."""

    inboxes: list[deque[Notice]] = field(default_factory=list)
    #: The players whose names they have been given.
    named: set[int] = field(default_factory=set)
    revision: str = field(default_factory=_new_revision)


class Hub:
    """It never waits for a socket, so a slow one holds nothing up."""

    def __init__(self) -> None:
        self._listeners: dict[Hashable, set[Listener]] = {}
        self._viewers: dict[int, _Viewer] = {}

    @contextmanager
    def inbox(self, player_id: int) -> Iterator[deque[Notice]]:
        """A player's latest notices. Their news is touched whenever one comes."""
        inbox: deque[Notice] = deque(maxlen=NOTICES_KEPT)
        viewer = self._viewers.setdefault(player_id, _Viewer())
        viewer.inboxes.append(inbox)
        try:
            yield inbox
        finally:
            viewer.inboxes = [other for other in viewer.inboxes if other is not inbox]
            if not viewer.inboxes:
                del self._viewers[player_id]

    def follow_name(self, viewer_id: int, named_id: int) -> None:
        """From now on the viewer's pages follow this player's name."""
        self.follow_names(viewer_id, (named_id,))

    def follow_names(self, viewer_id: int, named_ids: Iterable[int]) -> None:
        if viewer := self._viewers.get(viewer_id):
            viewer.named.update(named_ids)

    def revision(self, viewer_id: int) -> str | None:
        """It changes whenever the lists that this player's pages have fetched may be outdated."""
        viewer = self._viewers.get(viewer_id)
        return viewer.revision if viewer else None

    def listen(self, topic: Hashable, listener: Listener) -> None:
        self._listeners.setdefault(topic, set()).add(listener)

    def forget(self, topic: Hashable, listener: Listener) -> None:
        listeners = self._listeners[topic]
        listeners.remove(listener)
        if not listeners:
            del self._listeners[topic]

    def touch(self, *topics: Hashable) -> None:
        for topic in topics:
            for listener in self._listeners.get(topic, ()):
                listener()

    async def watch_tables(self, tx: Transaction, change: Change) -> None:
        before, table = change.before, change.after
        topics = [table_topic(table.id)] if change.only_moves else _table_topics(table)
        if not change.quiet:
            topics.append(turns_topic(table.token))
            if not (change.only_moves or _same_game(before, table)):
                seats = (*table.seats, *(before.seats if before else ()))
                is_over = table.status is Status.FINISHED and table.kind is not TableKind.TOURNAMENT
                topic = own_tables_topic if is_over else player_topic
                topics += {topic(seat.player_id) for seat in seats}
        tx.after_commit(partial(self.touch, *topics))
        if table.status is Status.FINISHED and (before is None or before.is_live):
            tx.after_commit(partial(self._revise, *(seat.player_id for seat in table.seats)))

    async def watch_notices(self, tx: Transaction, notice: Notice) -> None:
        tx.after_commit(lambda: self._deliver(notice))
        if isinstance(notice, notices.Rated):
            tables = await tx.tables.live_of_player(notice.player_id)
            topics = [topic for table in tables for topic in _table_topics(table)]
            tx.after_commit(partial(self.touch, *topics))

    async def watch_entries(self, tx: Transaction, change: changes.TournamentChange) -> None:
        tx.after_commit(partial(self._revise, *change.player_ids))
        tx.after_commit(partial(self.touch, *map(player_topic, change.player_ids)))

    async def watch_players(self, tx: Transaction, *player_ids: int) -> None:
        tx.after_commit(partial(self._redraw, *player_ids))

    async def watch_names(self, tx: Transaction, player_id: int) -> None:
        def redraw() -> None:
            viewers = self._viewers.items()
            self._redraw(*(key for key, viewer in viewers if player_id in viewer.named))

        tx.after_commit(redraw)

    def _redraw(self, *viewer_ids: int) -> None:
        self._revise(*viewer_ids)
        self.touch(*map(player_topic, viewer_ids), *map(names_topic, viewer_ids))

    def _revise(self, *viewer_ids: int) -> None:
        for viewer_id in viewer_ids:
            if viewer := self._viewers.get(viewer_id):
                viewer.revision = _new_revision()
                self.touch(news_topic(viewer_id))

    def _deliver(self, notice: Notice) -> None:
        viewer = self._viewers.get(notice.player_id)
        for inbox in viewer.inboxes if viewer else ():
            inbox.append(notice)
        is_only_news = isinstance(notice, notices.Rated | notices.Reacted | notices.Said)
        self.touch((news_topic if is_only_news else player_topic)(notice.player_id))
        if isinstance(notice, notices.Rated | notices.SearchEnded | notices.FriendshipChanged):
            self._revise(notice.player_id)
        if isinstance(notice, notices.Rated):
            self.touch(rating_topic(notice.player_id))


def _same_game(before: Table | None, after: Table) -> bool:
    """Whether the same people were and are playing."""
    if before is None or not before.status is after.status is Status.PLAYING:
        return False
    return all(
        (old.player_id, old.left_at) == (new.player_id, new.left_at)
        for old, new in zip(before.seats, after.seats, strict=True)
    )


class Feed:
    """One thing that a socket shows: whether it is stale, and the topics that make it so."""

    def __init__(self, hub: Hub, wake: Listener) -> None:
        self.stale = False
        self._hub = hub
        self._wake = wake
        self._topics: tuple[Hashable, ...] = ()

    def touch(self) -> None:
        self.stale = True
        self._wake()

    def follow(self, *topics: Hashable) -> None:
        """Listen to just these. A new one makes the feed stale, since it may have been missed."""
        if topics == self._topics:
            return
        for topic in set(self._topics).difference(topics):
            self._hub.forget(topic, self.touch)
        for topic in set(topics).difference(self._topics):
            self._hub.listen(topic, self.touch)
            self.touch()
        self._topics = topics
