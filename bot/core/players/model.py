"""A player, under an id of our own."""

from dataclasses import dataclass, field

from bot.core.players.names import public_name
from bot.core.players.preferences import Preferences
from engine.ai import Level


@dataclass(frozen=True, slots=True)
class Player:
    """A person or a computer. The name lives only here, so erasing it rewrites no game."""

    id: int
    name: str
    #: The language of the person's client, which counts until they choose one.
    client_language: str
    chosen_language: str | None = None
    computer: Level | None = None
    #: Chosen by the player; it stands in for `name` everywhere.
    display_name: str | None = None
    preferences: Preferences = field(default_factory=Preferences)
    #: Nothing is left of the person but their seats in other people's games.
    erased: bool = False

    @property
    def shown_name(self) -> str:
        """The one name that interfaces show. Empty for a computer and for a nameless person."""
        return self.display_name or public_name(self.name)

    @property
    def language(self) -> str:
        return self.chosen_language or self.client_language
