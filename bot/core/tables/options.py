"""What a host chooses for a table. `OPTIONS` declares each option once, for every interface."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from bot.core.runtime.errors import RefusedError
from engine import HOUSE_RULES, HouseRule, Rules, Variant

CLOCK_CHOICES = (30, 60, 120, 300, 0)


@dataclass(frozen=True, slots=True)
class Setup:
    """In a lobby `rules.players` is the number of seats; in a game, the number who play."""

    rules: Rules = field(default_factory=lambda: Rules(players=Variant.SIMPLE.max_players))
    #: 0 for no clock.
    turn_seconds: int = 60
    #: Everyone passes by hand, since an instant pass shows that a seat has nothing to add.
    manual_pass: bool = False

    @property
    def thrower_seconds(self) -> int:
        """A third of the clock; short clocks give a half, up to 15 s."""
        return max(-(-self.turn_seconds // 3), min(15, -(-self.turn_seconds // 2)))

    def with_players(self, players: int) -> "Setup":
        return replace(self, rules=replace(self.rules, players=players))

    def with_variant(self, variant: Variant) -> "Setup":
        """Keeps what the new variant has too. A table open to the most players stays so."""
        old = self.rules
        deck_size = old.deck_size if old.deck_size in variant.deck_sizes else 36
        players = variant.max_players if old.players == old.variant.max_players else old.players
        players = min(players, variant.max_players)
        kept: dict[str, Any] = {
            name: value
            for name, value in old.house_rules.items()
            if HOUSE_RULES[name].fits(variant, players)
        }
        rules = Rules(variant, players, deck_size, **kept)
        return replace(self, rules=rules, manual_pass=self.manual_pass and rules.allows_throwing_in)

    def choices(self) -> dict[str, tuple[str, ...]]:
        """Each option that this variant and number of seats have, with its values."""
        offered = {name: tuple(map(str, one.values(self.rules))) for name, one in OPTIONS.items()}
        return {name: values for name, values in offered.items() if len(values) > 1}

    def chosen(self, option: str) -> str:
        return str(OPTIONS[option].read(self))

    def choose(self, option: str, value: str) -> "Setup":
        """Raises `RulesError`, with the reason, if the new set makes no game."""
        if value not in self.choices().get(option, ()):
            raise RefusedError("no-such-option")
        return OPTIONS[option].write(self, value)

    def about_keys(self) -> list[str]:
        """The texts that explain what is chosen."""
        explained = (name for name in self.choices() if not OPTIONS[name].is_number)
        return [f"about-{name}-{self.chosen(name)}" for name in explained]

    def summary_keys(self) -> list[str]:
        """The texts that name what differs from the usual game."""
        return [
            f"summary-{name}-{self.chosen(name)}"
            for name, option in OPTIONS.items()
            if option.default not in (None, self.chosen(name))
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


def _with_rule(setup: Setup, name: str, value: Any) -> Setup:
    return replace(setup, rules=replace(setup.rules, **{name: value}))


def _house_rule_option(name: str, rule: HouseRule) -> TableOption:
    return TableOption(
        values=lambda rules: rule.values if rule.fits(rules.variant, rules.players) else (),
        read=lambda setup: getattr(setup.rules, name),
        write=lambda setup, value: _with_rule(setup, name, value),
        default=rule.default,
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
    ),
    **{name: _house_rule_option(name, rule) for name, rule in HOUSE_RULES.items()},
    "passing": TableOption(
        values=lambda rules: ("auto", "manual") if rules.allows_throwing_in else (),
        read=lambda setup: "manual" if setup.manual_pass else "auto",
        write=lambda setup, value: replace(setup, manual_pass=value == "manual"),
        default="auto",
    ),
}
