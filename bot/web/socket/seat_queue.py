"""A table's queue, and whom its host may remove, as parts of its frame."""

from bot.core.play.view import TableView
from bot.core.players.names import tell_apart
from bot.web.schema import Response
from bot.web.server.context import RequestContext


class QueueInfo(Response):
    names: list[str]
    """Of those who wait, in order."""
    place: int | None
    """The player's, from 1. After a game it may be in the queue of the rematch."""
    may_join: bool
    durak_leaves: bool
    giving_up: list[int]
    """After a game: the seats that go to the queue when the rematch opens."""


class NamedPerson(Response):
    person: int
    name: str


def queue_info(visit: RequestContext, seen: TableView) -> QueueInfo | None:
    table, viewer = seen.table, visit.player.id
    if not table.may_have_queue:
        return None
    own = next((one for one in (table, seen.rematch) if one and viewer in one.waiting), None)
    is_stranger = not (own or table.number_of(viewer) or viewer in table.removed)
    return QueueInfo(
        names=[one.name for one in named(visit, seen, list(table.waiting))],
        place=own.place_of(viewer) if own else None,
        may_join=is_stranger and table.takes_queue,
        durak_leaves=table.durak_leaves,
        giving_up=seen.seats_given_up,
    )


def named(visit: RequestContext, seen: TableView, ids: list[int]) -> list[NamedPerson]:
    if not ids:
        return []
    everyone = seen.table.everyone
    names = tell_apart(visit.name_of(seen.players[one]) for one in everyone)
    name_of = dict(zip(everyone, names, strict=True))
    return [NamedPerson(person=one, name=name_of[one]) for one in ids]
