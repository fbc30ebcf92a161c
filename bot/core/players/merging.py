"""What stays when a guest and an account become one player, and what is lost."""

from dataclasses import dataclass, replace
from typing import NamedTuple
from zlib import crc32

from bot.core.players.model import Player
from bot.core.players.preferences import Preferences
from bot.core.ratings.skill import Rating
from bot.core.store import Records
from engine import Variant


class LostRating(NamedTuple):
    variant: Variant
    #: Whether the lost one is the guest's.
    guests: bool
    lost: Rating
    kept: Rating


@dataclass(frozen=True, slots=True)
class Losses:
    ratings: tuple[LostRating, ...] = ()
    #: Between the two. Only the account's side of each stays.
    games: int = 0
    #: Those of them that the guest won.
    wins: int = 0
    #: That both entered. Only the account's place stays.
    tournaments: int = 0
    #: The one that the guest chose.
    name: str | None = None
    settings: bool = False

    def __bool__(self) -> bool:
        return self != Losses()

    @property
    def checksum(self) -> int:
        """For a yes that holds only for the losses that were shown."""
        return crc32(repr(self).encode())


def with_choices_of(guest: Player, into: Player) -> Player:
    """The guest's choices count only where the other player has made none."""
    return replace(
        into,
        display_name=into.display_name or guest.display_name,
        chosen_language=into.chosen_language or guest.chosen_language,
        preferences=guest.preferences if into.preferences == Preferences() else into.preferences,
    )


async def losses_of(records: Records, guest: Player, into: Player) -> Losses:
    merged = with_choices_of(guest, into)
    games, wins = await records.online.accounts.games_left_behind(guest.id, into.id)
    on_web = [await records.visitors.preferences(player.id) for player in (guest, into)]
    return Losses(
        await _lost_ratings(records, guest.id, into.id),
        games,
        wins,
        await _shared_tournaments(records, guest.id, into.id),
        guest.display_name if guest.display_name != merged.display_name else None,
        guest.preferences not in (Preferences(), merged.preferences)
        or guest.chosen_language not in (None, merged.chosen_language)
        or (all(on_web) and on_web[0] != on_web[1]),
    )


async def _lost_ratings(records: Records, guest_id: int, into_id: int) -> tuple[LostRating, ...]:
    handed_over, lost = await records.online.accounts.ratings_handed_over(guest_id, into_id), []
    for variant in Variant:
        guests = await records.online.ratings.get(guest_id, variant)
        own = await records.online.ratings.get(into_id, variant)
        if guests and own and variant in handed_over:
            lost.append(LostRating(variant, False, own, guests))
        elif guests and own:
            lost.append(LostRating(variant, True, guests, own))
    return tuple(lost)


async def _shared_tournaments(records: Records, guest_id: int, into_id: int) -> int:
    ids = await records.tournaments.ids_of_player(guest_id)
    states = [await records.tournaments.get(tournament_id) for tournament_id in ids]
    return sum(bool(one and one.number_of(guest_id) and one.number_of(into_id)) for one in states)
