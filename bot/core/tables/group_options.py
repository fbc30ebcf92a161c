"""What a group remembers of its tables' options: the last choice, and a set of its own."""

from contextlib import suppress
from dataclasses import replace

from bot.core.groups.model import Group
from bot.core.tables.model import Table
from bot.core.tables.options import Setup
from bot.core.tables.rule_sets import SET, own_set, set_of
from engine import RulesError


def after_choice(group: Group, lobby: Table, option: str, default: Setup) -> Group:
    """The group once this option of the lobby has been chosen."""
    setup = lobby.setup
    if lobby.is_full and not lobby.has_sides:
        # Seats cut down to those who came say nothing about the group's next table.
        setup = _with_seats_of(group.last_setup or default, setup)
    return replace(
        group,
        last_setup=setup,
        clock_chosen=group.clock_chosen or option == "clock",
        own_setup=own_set(group) if option == SET else group.own_setup,
    )


def after_deal(group: Group, setup: Setup, default: Setup) -> Group:
    """A group that has played its first game has settled for the default."""
    own = group.own_setup if set_of(setup) else setup
    return replace(group, own_setup=own, last_setup=group.last_setup or default)


def _with_seats_of(usual: Setup, setup: Setup) -> Setup:
    """`setup` with the usual number of seats, or as many as its deck is enough for."""
    for players in range(usual.seats_for(setup.rules.variant), setup.rules.players, -1):
        with suppress(RulesError):
            return setup.with_players(players)
    return setup
