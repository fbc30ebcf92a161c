"""A player with their preferences and web sessions, and what these need from storage."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Protocol, TypeAlias

from bot.core.matchmaking.model import Wish
from bot.core.players.names import public_name
from bot.core.ratings.model import Pool
from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import PEOPLES_LEVELS
from engine import Variant
from engine.ai import Level

ROW_LENGTHS = (4, 5, 6)

#: The web client's own settings, such as the cloth and the volume.
WebSettings: TypeAlias = Mapping[str, str | bool | float]


class HandOrder(StrEnum):
    #: Trumps come last.
    RANK = "rank"
    SUIT = "suit"


@dataclass(frozen=True, slots=True)
class Preferences:
    variant: Variant = Variant.SIMPLE
    computer_level: Level = Level.MEDIUM
    #: The size of a table against the computer, the player's own seat included.
    computer_seats: int = 2
    hand_order: HandOrder = HandOrder.RANK
    cards_in_row: int = 5
    sound_turn: bool = True
    sound_reminder: bool = True
    sound_result: bool = True
    sound_invitations: bool = True
    mute_reactions: bool = False
    mute_invitations: bool = False
    mute_announcements: bool = False
    #: The person has said which game they play. It is no setting of its own.
    variant_chosen: bool = False
    #: At a group's table the hand shows inside the group, not in the private chat.
    play_in_group: bool = False
    #: What Play now looks for. Choosing a `variant` starts it afresh.
    wish: Wish | None = None

    @property
    def usual_wish(self) -> Wish:
        return self.wish or Wish((self.variant,))

    @property
    def is_undecided(self) -> bool:
        """They get Simple only because nobody has asked them."""
        return self.variant is Variant.SIMPLE and not self.variant_chosen

    def choices(self) -> dict[str, tuple[str, ...]]:
        """Each field, with its values as `choose` takes them."""
        return {name: tuple(map(_spelled, values)) for name, values in self._values().items()}

    def chosen(self, name: str) -> str:
        return _spelled(getattr(self, name))

    def choose(self, name: str, value: str) -> "Preferences":
        """Set a field from a button's or a form's text. A switch is `on` or `off`."""
        for candidate in self._values().get(name, ()):
            if _spelled(candidate) == value:
                new = replace(self, **{name: candidate})  # type: ignore[arg-type]
                if name == "variant":
                    new = replace(new, variant_chosen=True, wish=None)
                return replace(new, computer_seats=min(new.computer_seats, new.variant.max_players))
        raise RefusedError("no-such-option")

    def _values(self) -> dict[str, tuple[object, ...]]:
        switches = [name for name in self.__slots__ if isinstance(getattr(self, name), bool)]
        switches.remove("variant_chosen")
        return {
            "variant": tuple(Variant),
            "computer_level": PEOPLES_LEVELS,
            "computer_seats": tuple(range(2, self.variant.max_players + 1)),
            "hand_order": tuple(HandOrder),
            "cards_in_row": ROW_LENGTHS,
            **dict.fromkeys(switches, (True, False)),
        }


def _spelled(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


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
    #: An operator has reset the name, so only one that the player chooses anew is shown.
    name_hidden: bool = False
    #: The secret in the link to the person's profile. A computer and an erased person have none.
    profile_key: str | None = None

    @property
    def shown_name(self) -> str:
        """The one name that interfaces show. Empty for a computer and for a nameless person."""
        return self.display_name or ("" if self.name_hidden else public_name(self.name))

    @property
    def language(self) -> str:
        return self.chosen_language or self.client_language


class SessionKind(StrEnum):
    BROWSER = "browser"
    #: Opened by a Mini App, which can open another at any time.
    TELEGRAM = "telegram"


@dataclass(frozen=True, slots=True)
class Session:
    """A way to be a player. Only its browser has the token that `digest` is made from."""

    digest: str
    player_id: int
    kind: SessionKind
    expires_at: float


@dataclass(frozen=True, slots=True)
class LinkRequest:
    """A guest's wish to become one player with a Telegram account."""

    player_id: int
    digest: str
    #: Shown in the guest's browser, and asked for in the chat.
    number: int
    expires_at: float


class SessionRecords(Protocol):
    async def session(self, digest: str) -> Session | None: ...
    async def sessions_of(self, player_id: int) -> list[Session]:
        """The one that expires last comes first."""

    async def expired_sessions(self, now: float, limit: int) -> list[Session]: ...
    async def save_session(self, session: Session) -> None: ...
    async def delete_session(self, digest: str) -> None: ...

    async def preferences(self, player_id: int) -> WebSettings: ...
    async def save_preferences(self, player_id: int, preferences: WebSettings) -> None: ...

    async def link(self, digest: str) -> LinkRequest | None: ...
    async def save_link(self, link: LinkRequest) -> None:
        """It replaces the player's earlier one."""

    async def delete_link(self, player_id: int) -> None: ...

    async def merge(self, gone_id: int, kept_id: int) -> None:
        """Hand one player's sessions to another, and their settings if the other has none."""

    async def forget(self, player_id: int) -> None:
        """Delete a player's sessions, settings and link."""


class PlayerRecords(Protocol):
    async def get(self, player_id: int) -> Player: ...
    async def by_profile_key(self, key: str) -> Player | None: ...
    async def add(self, name: str, client_language: str) -> Player: ...
    async def save(self, player: Player) -> None: ...
    async def computer(self, level: Level) -> Player:
        """The one player of this level, who may sit in many seats."""


class AccountRecords(Protocol):
    async def export(self, player_id: int) -> dict[str, object]: ...
    async def erase(self, player_id: int) -> None:
        """Leave a nameless player who has only seats and placings."""

    async def share_live_table(self, player_id: int, other_id: int) -> bool: ...
    async def live_table_ids(self, player_id: int) -> list[int]:
        """Also the tables that the player has left."""

    async def merge(self, guest_id: int, into_id: int) -> None:
        """Hand over closed tables, ratings, scores, blocks and bans."""

    async def games_left_behind(self, guest_id: int, into_id: int) -> tuple[int, int]:
        """How many of the guest's games `merge` would not hand over, and how many were wins."""

    async def ratings_handed_over(self, guest_id: int, into_id: int) -> set[Pool]:
        """The variants in which `merge` would keep the guest's rating."""
