"""What a host chooses for a table."""

from dataclasses import dataclass, field, replace

from bot.core.runtime.errors import RefusedError
from engine import HOUSE_RULES, Rules, Variant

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
        options = {name: getattr(old, name) for name in variant.options}
        rules = Rules(variant, min(players, variant.max_players), deck_size, **options)
        manual_pass = self.manual_pass and variant is not Variant.SIMPLE
        return replace(self, rules=rules, manual_pass=manual_pass)

    def choices(self) -> dict[str, tuple[str, ...]]:
        """Each option that this variant has, with its values."""
        variant = self.rules.variant
        choices = {
            "variant": tuple(map(str, Variant)),
            "seats": tuple(map(str, range(2, variant.max_players + 1))),
            "deck": tuple(map(str, variant.deck_sizes)),
            "clock": tuple(map(str, CLOCK_CHOICES)),
            **{name: tuple(map(str, HOUSE_RULES[name].values)) for name in variant.options},
            "passing": ("auto",) if variant is Variant.SIMPLE else ("auto", "manual"),
        }
        return {name: values for name, values in choices.items() if len(values) > 1}

    def chosen(self, option: str) -> str:
        values = {
            "seats": self.rules.players,
            "deck": self.rules.deck_size,
            "clock": self.turn_seconds,
            "passing": "manual" if self.manual_pass else "auto",
        }
        return str(values[option] if option in values else getattr(self.rules, option))

    def choose(self, option: str, value: str) -> "Setup":
        """Raises `RulesError`, with the reason, if the new set makes no game."""
        if value not in self.choices().get(option, ()):
            raise RefusedError("no-such-option")
        match option:
            case "variant":
                return self.with_variant(Variant(value))
            case "seats":
                return self.with_players(int(value))
            case "deck":
                return replace(self, rules=replace(self.rules, deck_size=int(value)))
            case "clock":
                return replace(self, turn_seconds=int(value))
            case "passing":
                return replace(self, manual_pass=value == "manual")
        return replace(self, rules=replace(self.rules, **{option: value}))  # type: ignore[arg-type]
