"""The variants and the house rules, and what a choice of them means for a game."""

# `as_field` returns a `field()`, so no default is shared.
# ruff: noqa: RUF009

from collections.abc import Collection
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any

from engine.errors import Impossible, RulesError
from engine.moves import Verb
from engine.options import Draws, First, Showing, Teams, Transfers
from engine.options import Opening as Opening
from engine.options import Taking as Taking
from engine.options import Throwers as Throwers

#: A game is drawn after this many bouts in a row without a discard.
IDLE_BOUTS_TO_DRAW = 50


class Variant(StrEnum):
    SIMPLE = "simple"
    THROW_IN = "throw-in"
    TRANSFER = "transfer"

    @property
    def max_players(self) -> int:
        return 5 if self is Variant.SIMPLE else 6

    @property
    def deck_sizes(self) -> tuple[int, ...]:
        return (36,) if self is Variant.SIMPLE else (24, 36, 52)

    @property
    def options(self) -> tuple[str, ...]:
        """The names of the house rules that this variant has."""
        return tuple(name for name, rule in HOUSE_RULES.items() if self in rule.variants)


@dataclass(frozen=True, slots=True)
class HouseRule:
    """All that a record, a menu or a form has to know of a house rule."""

    default: StrEnum
    variants: Collection[Variant]
    seat_counts: Collection[int] = range(2, 7)
    #: A record gives it a header. A new rule must not have one, since records may already use any
    #: header name; it follows the variant's name as `name=value`, which an older reader refuses.
    has_header: bool = False
    #: Its values, other than the default, are the numbers of seats.
    names_seat: bool = False
    #: Why it is refused in another variant, and with another number of seats.
    wrong_variant: Impossible = Impossible.OPTION_NOT_IN_VARIANT
    wrong_seats: Impossible = Impossible.SEAT_COUNT

    @property
    def values(self) -> tuple[StrEnum, ...]:
        return tuple(type(self.default))

    def fits(self, variant: Variant, players: int) -> bool:
        """Whether such a game may have another value than the default."""
        return variant in self.variants and players in self.seat_counts

    def values_for(self, variant: Variant, players: int) -> tuple[StrEnum, ...]:
        """The values that such a game may have, the default first."""
        if not self.fits(variant, players):
            return (self.default,)
        return self.values[: players + 1] if self.names_seat else self.values

    def as_field(self) -> Any:
        return field(default=self.default, metadata={"house_rule": self})


_THROWING_VARIANTS = (Variant.THROW_IN, Variant.TRANSFER)


@dataclass(frozen=True, slots=True)
class Rules:
    """Raises `RulesError` for a set that makes no game.

    >>> Rules(Variant.THROW_IN, players=5, deck_size=24)
    Traceback (most recent call last):
    engine.errors.RulesError: 24 cards are enough for at most 4 seats
    """

    variant: Variant = Variant.SIMPLE
    players: int = 2
    deck_size: int = 36
    taking: Taking = HouseRule(Taking.ALL, (Variant.SIMPLE,), has_header=True).as_field()
    opening: Opening = HouseRule(Opening.SIX, _THROWING_VARIANTS, has_header=True).as_field()
    throwers: Throwers = HouseRule(Throwers.ALL, _THROWING_VARIANTS, has_header=True).as_field()
    first: First = HouseRule(
        First.USUAL, tuple(Variant), names_seat=True, wrong_seats=Impossible.FIRST_SEAT
    ).as_field()
    draws: Draws = HouseRule(Draws.ON, tuple(Variant)).as_field()
    transfers: Transfers = HouseRule(
        Transfers.ALWAYS, (Variant.TRANSFER,), wrong_variant=Impossible.TRANSFERS_VARIANT
    ).as_field()
    showing: Showing = HouseRule(
        Showing.OFF, (Variant.TRANSFER,), wrong_variant=Impossible.SHOWING_VARIANT
    ).as_field()
    teams: Teams = HouseRule(
        Teams.OFF,
        _THROWING_VARIANTS,
        seat_counts=(4, 6),
        wrong_variant=Impossible.TEAMS_VARIANT,
        wrong_seats=Impossible.TEAMS_SEATS,
    ).as_field()

    def __post_init__(self) -> None:
        # Plain strings and numbers are welcome, and become members of their enums.
        object.__setattr__(self, "variant", Variant(self.variant))
        for name, rule in HOUSE_RULES.items():
            object.__setattr__(self, name, type(rule.default)(str(getattr(self, name))))
        self._check_size()
        self._check_house_rules()

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    @property
    def hand_size(self) -> int:
        """Also the limit of a bout against a large hand."""
        return 5 if self.variant is Variant.SIMPLE else 6

    @property
    def opening_limit(self) -> int:
        """The limit of a bout against a large hand until the first discard."""
        return 5 if self.opening is Opening.FIVE else self.hand_size

    @property
    def first_leader(self) -> int | None:
        """The seat that leads the first bout, or None if the lowest trump decides."""
        if self.first is not First.USUAL:
            return int(self.first)
        return 1 if self.variant is Variant.SIMPLE else None

    @property
    def lowest_trump_leads(self) -> bool:
        return self.first_leader is None

    @property
    def leads_threes_and_fives(self) -> bool:
        """Whether a lead is a single, a three or a five. Otherwise it is cards of one rank."""
        return self.variant is Variant.SIMPLE

    @property
    def allows_partial_beat(self) -> bool:
        return self.taking is Taking.UNBEATEN

    @property
    def allows_throwing_in(self) -> bool:
        return self.variant in _THROWING_VARIANTS

    @property
    def only_neighbours_throw(self) -> bool:
        return self.throwers is Throwers.NEIGHBOURS

    @property
    def allows_transfer(self) -> bool:
        return self.variant is Variant.TRANSFER

    @property
    def allows_first_bout_transfer(self) -> bool:
        return self.allows_transfer and self.transfers is Transfers.ALWAYS

    @property
    def allows_showing(self) -> bool:
        return self.showing is Showing.ON

    @property
    def allows_draw(self) -> bool:
        """Whether a bout that leaves nobody with cards is a draw."""
        return self.draws is Draws.ON

    @property
    def has_teams(self) -> bool:
        return self.teams is Teams.ON

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The odd seats and the even seats. Without teams, each seat is a side of its own."""
        return tuple(dict.fromkeys(map(self.side_of, self.seats)))

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seats that win or lose with this one, itself included, ascending."""
        return tuple(self.seats[(seat - 1) % 2 :: 2]) if self.has_teams else (seat,)

    def has_verb(self, verb: Verb) -> bool:
        if verb is Verb.SHOW:
            return self.allows_showing
        if verb in (Verb.ADD, Verb.PASS):
            return self.allows_throwing_in
        return verb is not Verb.TRANSFER or self.allows_transfer

    @property
    def house_rules(self) -> dict[str, str]:
        """The house rules that differ from their defaults."""
        return {
            name: str(getattr(self, name))
            for name, rule in HOUSE_RULES.items()
            if getattr(self, name) is not rule.default
        }

    def _check_size(self) -> None:
        variant = self.variant
        if not 2 <= self.players <= variant.max_players:
            raise RulesError(
                Impossible.SEAT_COUNT, f"{variant} is for 2 to {variant.max_players} players"
            )
        if self.deck_size not in variant.deck_sizes:
            sizes = " or ".join(map(str, variant.deck_sizes))
            raise RulesError(
                Impossible.DECK_SIZE, f"{variant} takes {sizes} cards, not {self.deck_size}"
            )
        if self.players * self.hand_size > self.deck_size:
            most = self.deck_size // self.hand_size
            raise RulesError(
                Impossible.DECK_TOO_SMALL,
                f"{self.deck_size} cards are enough for at most {most} seats",
            )

    def _check_house_rules(self) -> None:
        for name, value in self.house_rules.items():
            rule = HOUSE_RULES[name]
            if self.variant not in rule.variants:
                variants = " and ".join(rule.variants)
                raise RulesError(
                    rule.wrong_variant,
                    f"{self.variant} has no option {name!r}; it is for {variants}",
                )
            if self.players not in rule.seat_counts:
                counts = " or ".join(map(str, rule.seat_counts))
                raise RulesError(
                    rule.wrong_seats, f"{name!r} is for {counts} players, not {self.players}"
                )
            if value not in rule.values_for(self.variant, self.players):
                raise RulesError(
                    rule.wrong_seats, f"{name}={value} names no seat: there are {self.players}"
                )


#: The house rules that `Rules` declares, by name.
HOUSE_RULES: dict[str, HouseRule] = {
    each.name: each.metadata["house_rule"] for each in fields(Rules) if each.metadata
}
