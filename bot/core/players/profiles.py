"""Changing one's own name and preferences, and telling those who show them."""

from dataclasses import replace

from bot.core.chat_state import KnownChat
from bot.core.matchmaking.model import Wish
from bot.core.moderation.model import SanctionKind
from bot.core.players.model import Player
from bot.core.players.names import NAME_LENGTH, clean_name, has_contact
from bot.core.runtime.clock import HOUR, Clock
from bot.core.runtime.errors import RefusedError
from bot.core.runtime.rate_limits import Rate, RateLimiter
from bot.core.store import Records, Transaction, Watchers

#: Few, so that a name cannot serve as a way to chat.
RENAMES_AN_HOUR = 5


class Profiles:
    def __init__(self, clock: Clock) -> None:
        self._renames = RateLimiter(
            Rate(RENAMES_AN_HOUR / HOUR, RENAMES_AN_HOUR), clock, "rename-limit"
        )
        #: Told whose name, language, preferences, blocks or account have just changed.
        self.on_change = Watchers[int]()
        #: Told as well if other people now see another name, or none.
        self.on_rename = Watchers[int]()
        #: Told as well if the player has chosen or got another language.
        self.on_language = Watchers[int]()
        #: Told of a private chat whose owner has let the bot write, without pressing Start.
        self.on_write_access = Watchers[KnownChat]()

    async def save(self, tx: Transaction, player: Player) -> Player:
        before = await tx.players.get(player.id)
        if player != before:
            await tx.players.save(player)
            await self.changed(tx, player.id, renamed=player.shown_name != before.shown_name)
        if (player.language, player.chosen_language) != (before.language, before.chosen_language):
            await self.on_language.tell(tx, player.id)
        return player

    async def changed(self, tx: Transaction, player_id: int, *, renamed: bool = False) -> None:
        await self.on_change.tell(tx, player_id)
        if renamed:
            await self.on_rename.tell(tx, player_id)

    async def choose(self, tx: Transaction, player_id: int, name: str, value: str) -> Player:
        player = await tx.players.get(player_id)
        preferences = player.preferences.choose(name, value)
        return await self.save(tx, replace(player, preferences=preferences))

    async def choose_wish(self, tx: Transaction, player_id: int, wish: Wish) -> Player:
        """Someone who no longer looks for their variant has chosen another."""
        player = await tx.players.get(player_id)
        preferences = player.preferences
        if preferences.variant not in wish.variants:
            preferences = preferences.choose("variant", wish.variants[0])
        return await self.save(tx, replace(player, preferences=replace(preferences, wish=wish)))

    async def rename(self, tx: Transaction, player_id: int, text: str | None) -> Player:
        """None goes back to the default name."""
        player = await tx.players.get(player_id)
        name = None if text is None else _display_name(text)
        if await was_reset(tx, player_id, name):
            raise RefusedError("name-reset")
        if name not in (None, player.display_name):
            self._renames.spend(player_id)
        return await self.save(tx, replace(player, display_name=name))


async def was_reset(records: Records, player_id: int, name: str | None) -> bool:
    """Whether an operator has taken this name from the player, however it is spaced."""
    resets = await records.online.sanctions.in_force(player_id, SanctionKind.NAME_RESET)
    return bool(name) and _letters(name or "") in (_letters(one.name) for one in resets)


async def add_telegram_player(tx: Transaction, user_id: int, name: str, language: str) -> Player:
    """A ban or a reset name from before the person erased their data holds for them again."""
    player = await tx.players.add(name, language)
    await tx.online.sanctions.carry_over(user_id, player.id)
    if await tx.online.sanctions.in_force(player.id, SanctionKind.NAME_RESET):
        player = replace(player, name_hidden=True)
        await tx.players.save(player)
    return player


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold())) or name


def _display_name(text: str) -> str:
    name = clean_name(text, NAME_LENGTH + 1)
    if not 0 < len(name) <= NAME_LENGTH:
        raise RefusedError("name-length", limit=NAME_LENGTH)
    if has_contact(name):
        raise RefusedError("name-contact")
    return name
