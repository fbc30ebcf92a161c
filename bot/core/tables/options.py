"""What a host chooses for a table. `OPTIONS` declares each option once, for every interface."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from bot.core.runtime.errors import RefusedError
from engine import HOUSE_RULES, HouseRule, Rules, Variant

CLOCK_CHOICES = (15, 30, 60, 120, 300, 0)
MATCH_CHOICES = (1, 2, 3, 5)
#: The house rules that most people play otherwise than a record's default has it.
CLASSIC = {"opening": "five"}


class NextLead(StrEnum):
    """Who leads first in a rematch."""

    USUAL = "usual"
    #: The seat on the durak's right, so that the durak defends.
    AT_DURAK = "at-durak"
    #: The seat on the durak's left.
    FROM_DURAK = "from-durak"


class Section(StrEnum):
    """The parts of a form's details. Their titles are `section-NAME`."""

    GAME = "game"
    CUSTOMS = "customs"
    #: Who leads first, and who in the next game.
    LEAD = "lead"
    TABLE = "table"


@dataclass(frozen=True, slots=True)
class Setup:
    """In a lobby `rules.players` is the number of seats; in a game, the number who play."""

    rules: Rules = field(default_factory=lambda: Rules(players=Variant.SIMPLE.max_players))
    #: 0 for no clock.
    turn_seconds: int = 60
    #: Everyone passes by hand, since an instant pass shows that a seat has nothing to add.
    manual_pass: bool = False
    next_lead: NextLead = NextLead.USUAL
    #: A deal that gives anyone five cards of one suit is shuffled again.
    redeal: bool = False
    #: A match is lost by being the durak this often. 1 is a single game.
    match: int = 1

    @property
    def thrower_seconds(self) -> int:
        """A third of the clock; short clocks give a half, up to 15 s, and the shortest more."""
        seconds = self.turn_seconds
        return max(-(-seconds // 3), min(15, -(-seconds // 2)), min(10, seconds * 2 // 3))

    @property
    def first_seat(self) -> int | None:
        """The seat that the host has chosen to lead first."""
        return self.rules.first_leader if "first" in self.rules.house_rules else None

    def with_players(self, players: int) -> "Setup":
        return replace(self, rules=replace(self.rules, players=players))

    def seats_for(self, variant: Variant) -> int:
        """As many as now. A table open to the most players stays so."""
        most, old = variant.max_players, self.rules
        return most if old.players == old.variant.max_players else min(old.players, most)

    def with_variant(self, variant: Variant, *, classic: bool = False) -> "Setup":
        """Keeps what the new variant has too.

        The options that it adds have the record's defaults, or with `classic` those of `CLASSIC`.
        """
        old, players = self.rules, self.seats_for(variant)
        deck_size = old.deck_size if old.deck_size in variant.deck_sizes else 36
        added = {name: CLASSIC[name] for name in CLASSIC if name not in old.variant.options}
        kept: dict[str, Any] = {
            name: value
            for name, value in (old.house_rules | (added if classic else {})).items()
            if value in HOUSE_RULES[name].values_for(variant, players)
        }
        rules = Rules(variant, players, deck_size, **kept)
        return replace(self, rules=rules, manual_pass=self.manual_pass and rules.allows_throwing_in)

    def choices(self, section: Section | None = None) -> dict[str, tuple[str, ...]]:
        """Each option that this variant has, with its values; all, or those of one section."""
        offered = {
            name: tuple(map(str, option.values(self.rules)))
            for name, option in OPTIONS.items()
            if section in (None, option.section)
        }
        return {name: values for name, values in offered.items() if len(values) > 1}

    def chosen(self, option: str) -> str:
        return str(OPTIONS[option].read(self))

    def choose(self, option: str, value: str, *, classic: bool = False) -> "Setup":
        """Raises `RulesError`, with the reason, if the new set makes no game."""
        rule = HOUSE_RULES.get(option)
        # The engine says why a custom does not fit, which is more than that it is not offered.
        is_custom = rule is not None and not rule.has_header and value in rule.values
        if not is_custom and value not in self.choices().get(option, ()):
            raise RefusedError("no-such-option")
        if option == "variant":
            return self.with_variant(Variant(value), classic=classic)
        return OPTIONS[option].write(self, value)

    def about_keys(self, options: Iterable[str] | None = None) -> list[str]:
        """The texts that explain what is chosen, for all options or for these."""
        names = self.choices() if options is None else options
        explained = (name for name in names if name in OPTIONS and not OPTIONS[name].is_number)
        return [f"about-{name}-{self.chosen(name)}" for name in explained]

    def summary_keys(self) -> list[str]:
        """The texts that name what differs from the classic rules."""
        return [
            f"summary-{name}-{self.chosen(name)}"
            for name in self.choices()
            if OPTIONS[name].default not in (None, self.chosen(name))
        ]


@dataclass(frozen=True, slots=True)
class TableOption:
    """Its texts are in `options.ftl`, under keys made of its name and its values."""

    #: What can be chosen under these rules. With fewer than two values it is not offered.
    values: Callable[[Rules], Iterable[object]]
    read: Callable[[Setup], object]
    write: Callable[[Setup, str], Setup]
    #: Its values need no texts of their own.
    is_number: bool = False
    #: If it has one, a summary names the option only when it has another value.
    default: str | None = None
    section: Section = Section.GAME


def _with_rule(setup: Setup, name: str, value: Any) -> Setup:
    return replace(setup, rules=replace(setup.rules, **{name: value}))


def _house_rule_option(name: str, rule: HouseRule) -> TableOption:
    def values(rules: Rules) -> Iterable[object]:
        # A rule for other numbers of seats is offered too, so that people learn that it is there.
        players = rules.players if rules.players in rule.seat_counts else max(rule.seat_counts)
        return rule.values_for(rules.variant, players)

    custom = Section.LEAD if rule.names_seat else Section.CUSTOMS
    return TableOption(
        values=values,
        read=lambda setup: getattr(setup.rules, name),
        write=lambda setup, value: _with_rule(setup, name, value),
        default=CLASSIC.get(name, rule.default),
        section=Section.GAME if rule.has_header else custom,
    )


#: By name, in the order of a form.
OPTIONS: dict[str, TableOption] = {
    "variant": TableOption(
        values=lambda rules: Variant,
        read=lambda setup: setup.rules.variant,
        write=lambda setup, value: setup.with_variant(Variant(value)),
    ),
    "seats": TableOption(
        values=lambda rules: range(2, rules.variant.max_players + 1),
        read=lambda setup: setup.rules.players,
        write=lambda setup, value: setup.with_players(int(value)),
        is_number=True,
        section=Section.TABLE,
    ),
    "deck": TableOption(
        values=lambda rules: rules.variant.deck_sizes,
        read=lambda setup: setup.rules.deck_size,
        write=lambda setup, value: _with_rule(setup, "deck_size", int(value)),
        is_number=True,
    ),
    "clock": TableOption(
        values=lambda rules: CLOCK_CHOICES,
        read=lambda setup: setup.turn_seconds,
        write=lambda setup, value: replace(setup, turn_seconds=int(value)),
        is_number=True,
        section=Section.TABLE,
    ),
    **{name: _house_rule_option(name, rule) for name, rule in HOUSE_RULES.items()},
    "passing": TableOption(
        values=lambda rules: ("auto", "manual") if rules.allows_throwing_in else (),
        read=lambda setup: "manual" if setup.manual_pass else "auto",
        write=lambda setup, value: replace(setup, manual_pass=value == "manual"),
        default="auto",
    ),
    "next": TableOption(
        values=lambda rules: NextLead,
        read=lambda setup: setup.next_lead,
        write=lambda setup, value: replace(setup, next_lead=NextLead(value)),
        default=NextLead.USUAL,
        section=Section.LEAD,
    ),
    "redeal": TableOption(
        values=lambda rules: ("off", "on"),
        read=lambda setup: "on" if setup.redeal else "off",
        write=lambda setup, value: replace(setup, redeal=value == "on"),
        default="off",
        section=Section.CUSTOMS,
    ),
    "match": TableOption(
        values=lambda rules: MATCH_CHOICES,
        read=lambda setup: setup.match,
        write=lambda setup, value: replace(setup, match=int(value)),
        default="1",
        section=Section.TABLE,
    ),
}
