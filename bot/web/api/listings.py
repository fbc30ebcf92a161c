"""What every feature says of a table: its options, its players' names and its line in a list."""

from collections.abc import Mapping
from functools import lru_cache

from pydantic import ConfigDict, RootModel, model_validator

from bot.core.groups.model import Group
from bot.core.players.model import Player
from bot.core.players.names import tell_apart
from bot.core.tables.listings import TableListing
from bot.core.tables.model import Status, Table, TableKind
from bot.core.tables.options import Section, Setup
from bot.core.tables.rule_sets import set_of, sets_for
from bot.web.schema import Response
from bot.web.server.context import RequestContext
from engine import Variant


class SetupInfo(RootModel[dict[str, str]]):
    """Each option that the table's variant has, with its value."""

    model_config = ConfigDict(
        json_schema_extra={
            "required": ["variant", "seats", "clock"],
            "properties": {
                "variant": {"enum": list(Variant)},
                "seats": {"type": "string"},
                "clock": {"type": "string"},
            },
        }
    )

    @model_validator(mode="before")
    @classmethod
    def _from_setup(cls, setup: Setup) -> dict[str, str]:
        return chosen_options(setup)


class Form(Response):
    """What a host can choose."""

    choices: dict[str, tuple[str, ...]]
    sections: dict[str, tuple[str, ...]]
    """The options of each part of the form."""
    sets: tuple[str, ...]
    """The values of the option `set`, each of which chooses many options at once."""
    rule_set: str | None
    """The one that the options now amount to."""


class Listing(Response):
    token: str
    status: Status
    kind: TableKind
    setup: SetupInfo
    names: tuple[str, ...]
    awaited: bool
    """The table is waiting for this player."""


@lru_cache(maxsize=256)
def chosen_options(setup: Setup) -> dict[str, str]:
    """Shared between callers: do not change it."""
    return {option: setup.chosen(option) for option in setup.choices()}


def form_of(setup: Setup, group: Group | None = None) -> Form:
    return Form(
        choices=setup.choices(),
        sections={section: tuple(setup.choices(section)) for section in Section},
        sets=tuple(sets_for(group)),
        rule_set=set_of(setup, group),
    )


def listing_info(visit: RequestContext, listing: TableListing) -> Listing:
    table, own = listing.table, listing.table.seat_of(visit.player.id)
    awaited = own is not None and (own.turn is not None or own.held)
    return Listing.of(table, names=seat_names(visit, table, listing.players), awaited=awaited)


def may_follow(table: Table, rematch: Table, player_id: int) -> bool:
    """Anyone can find a listed game, so it must not hand out the link of an unlisted rematch."""
    belongs = table.number_of(player_id) or rematch.number_of(player_id)
    return rematch.public or not table.public or bool(belongs) or player_id in rematch.queue


def seat_names(
    visit: RequestContext, table: Table, players: Mapping[int, Player]
) -> tuple[str, ...]:
    """All different. Namesakes are numbered by id, so they keep their numbers through the deal."""
    ids = [seat.player_id for seat in table.seats]
    return _told_apart(*[(player_id, visit.name_of(players[player_id])) for player_id in ids])


@lru_cache(maxsize=1024)
def _told_apart(*named: tuple[int, str]) -> tuple[str, ...]:
    order = sorted(range(len(named)), key=lambda index: named[index][0])
    names = tell_apart(named[index][1] for index in order)
    return tuple(name for _, name in sorted(zip(order, names, strict=True)))
