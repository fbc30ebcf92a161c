"""What a player needs to know on every screen: their tables, and who is waiting for them."""

from typing import Generic, Self, TypeAlias

from pydantic import BaseModel

from bot.core.moderation.sanctions import untold
from bot.core.tables.listings import my_tables
from bot.web.api.listings import Listing, SetupInfo, listing_info
from bot.web.api.searches import AlertInfo, BackgroundSearch, background_search
from bot.web.api.tournaments import TournamentInfo
from bot.web.schema import Item, Response
from bot.web.server.context import RequestContext

WebPreferences: TypeAlias = dict[str, str | bool | int | float]


class SharedPreferences(BaseModel, Generic[Item]):
    """The preferences that the chat has too. These names are not in camel case."""

    variant: Item
    computer_level: Item
    computer_seats: Item
    mute_reactions: Item
    mute_invitations: Item
    mute_announcements: Item


SHARED_PREFERENCES = tuple(SharedPreferences.model_fields)


class InvitationInfo(Response):
    id: int
    name: str
    setup: SetupInfo
    partner: bool
    """To the sender's side of a team table."""


class SanctionInfo(Response):
    id: int
    lifted: bool
    text: str


class Me(Response):
    name: str
    guest: bool
    unnamed: bool
    """A guest who has yet to choose a name."""
    language: str
    chosen: SharedPreferences[str]
    choices: SharedPreferences[tuple[str, ...]]
    undecided: bool
    """The player has yet to say which game they play, by choosing a `variant`."""
    preferences: WebPreferences
    """The web table's own settings."""
    tables: list[Listing]
    invitations: list[InvitationInfo]
    friend_requests: int
    """How many wait for the player's answer."""
    tournaments: list[TournamentInfo]
    sanctions: list[SanctionInfo]
    """What an operator has done, until the player has read it here or been told in the chat."""
    search: BackgroundSearch | None
    alert: AlertInfo | None

    @classmethod
    async def load(cls, visit: RequestContext, **given: object) -> Self:
        records = visit.records
        player = await records.players.get(visit.player.id)
        entered = await records.tournaments.live_of_player(player.id)
        tournaments = [state.tournament for state in entered if state.takes_part(player.id)]
        guest = await records.chats.of_player(player.id) is None
        return cls(
            name=visit.name_of(player),
            guest=guest,
            unnamed=guest and player.display_name is None,
            friend_requests=await records.online.friends.count_asking(player.id),
            language=player.language,
            chosen={name: player.preferences.chosen(name) for name in SHARED_PREFERENCES},
            choices=player.preferences.choices(),
            undecided=player.preferences.is_undecided,
            preferences=await records.visitors.preferences(player.id),
            tables=await own_tables(visit),
            invitations=await _invitations(visit),
            tournaments=[TournamentInfo.of(one, one.plan) for one in tournaments],
            sanctions=[
                SanctionInfo.of(one, text=visit.texts(one.text_key))
                for one in await untold(records, player.id)
            ],
            search=await background_search(visit),
            alert=await records.online.alerts.get(player.id, visit.now),
            **given,
        )


async def own_tables(visit: RequestContext) -> list[Listing]:
    return [listing_info(visit, one) for one in await my_tables(visit.records, visit.player.id)]


async def _invitations(visit: RequestContext) -> list[InvitationInfo]:
    records, listed = visit.records, []
    for invitation in await visit.service.invitations.pending(records, visit.player.id):
        if table := await records.tables.get(invitation.table_id):
            name = visit.name_of(await records.players.get(invitation.sender_id))
            partner = invitation.side is not None
            listed.append(InvitationInfo.of(table, invitation, name=name, partner=partner))
    return listed
