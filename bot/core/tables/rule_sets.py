"""Named sets of rules, so that a host need not go through the options one by one.

A set is the game, its deck and its customs. The clock and the length of a match are the table's
own, and so are the seats, unless the set needs others.
"""

from contextlib import suppress
from dataclasses import replace

from bot.core.groups.model import Group
from bot.core.runtime.errors import RefusedError
from bot.core.tables.options import Setup
from engine import Rules, RulesError, Variant

#: The option whose value names a set.
SET = "set"
#: A group's own set: the last one that it played and that has no name.
OWN = "own"


def _classic(variant: Variant, seats: int = 2, **customs: str) -> Setup:
    setup = Setup(Rules(players=seats)).with_variant(variant, classic=True)
    for option, value in customs.items():
        setup = setup.choose(option, value)
    return setup


#: By name, in the order of a form. Their texts are `set-NAME` and `about-set-NAME`.
RULE_SETS: dict[str, Setup] = {
    "throw-in": _classic(Variant.THROW_IN),
    "showing": _classic(Variant.TRANSFER, showing="on"),
    "teams": _classic(Variant.THROW_IN, 4, teams="on"),
    "simple": _classic(Variant.SIMPLE),
}


def sets_for(group: Group | None) -> dict[str, Setup]:
    """The sets that a table of this group, or of none, offers."""
    own = group and own_set(group)
    return {OWN: own, **RULE_SETS} if own else RULE_SETS


def set_of(setup: Setup, group: Group | None = None) -> str | None:
    """The name of the set that these options are, if they are one."""
    return next((name for name, one in sets_for(group).items() if _is_set(setup, one)), None)


def with_choice(
    setup: Setup, option: str, value: str, group: Group | None = None, *, classic: bool = False
) -> Setup:
    """`Setup.choose`, where the option may also be `SET`."""
    if option != SET:
        return setup.choose(option, value, classic=classic)
    if (rule_set := sets_for(group).get(value)) is None:
        raise RefusedError("no-such-option")
    return _with_set(setup, rule_set)


def own_set(group: Group) -> Setup | None:
    """Until the group has played one, rules of its own that it has only chosen count too."""
    chosen = group.last_setup
    return group.own_setup or (chosen if chosen and set_of(chosen) is None else None)


def _with_set(setup: Setup, rule_set: Setup) -> Setup:
    chosen = replace(rule_set, turn_seconds=setup.turn_seconds, match=setup.match)
    if not rule_set.rules.has_teams:
        with suppress(RulesError):
            return chosen.with_players(setup.seats_for(rule_set.rules.variant))
    return chosen


def _is_set(setup: Setup, rule_set: Setup) -> bool:
    return _with_set(setup, rule_set) == setup
