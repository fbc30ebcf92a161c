"""What a player needs to know on every screen: their tables, and who is waiting for them."""

from bot.core.notices import Declined, InvitationLapsed, Reacted, SeatLost
from bot.core.tables.listings import my_tables
from bot.core.tournaments import changes
from bot.web.server.context import RequestContext
from bot.web.server.errors import Json
from bot.web.socket.hub import Notice
from bot.web.table_json import listing_json, setup_json
from bot.web.tournament_json import tournament_json

SHARED_PREFERENCES = (
    "variant",
    "computer_level",
    "computer_seats",
    "mute_reactions",
    "mute_invitations",
)


async def me_json(visit: RequestContext) -> Json:
    records = visit.records
    player = await records.players.get(visit.player.id)
    entered = await records.tournaments.live_of_player(player.id)
    contests = [contest for contest in entered if contest.takes_part(player.id)]
    choices = player.preferences.choices()
    return {
        "name": visit.name_of(player),
        "guest": await records.chats.of_player(player.id) is None,
        "language": player.language,
        "chosen": {name: player.preferences.chosen(name) for name in SHARED_PREFERENCES},
        "choices": {name: choices[name] for name in SHARED_PREFERENCES},
        "preferences": await records.visitors.preferences(player.id),
        "tables": [listing_json(visit, one) for one in await my_tables(records, player.id)],
        "invitations": await _invitations(visit),
        "tournaments": [tournament_json(contest.tournament) for contest in contests],
    }


def news_json(visit: RequestContext, notice: Notice) -> Json | None:
    """The frame for a notice that leaves no trace in any other."""
    match notice:
        case Reacted(table=table, seat=seat, reaction=reaction):
            return {"type": "reaction", "table": table.token, "seat": seat, "reaction": reaction}
        case Declined(recipient=recipient):
            text = visit.texts("web-declined", name=visit.name_of(recipient))
            return {"type": "notice", "text": text}
        case InvitationLapsed(recipient=recipient):
            text = visit.texts("web-invitation-lapsed", name=visit.name_of(recipient))
            return {"type": "notice", "text": text}
        case SeatLost():
            return {"type": "notice", "text": visit.texts("web-seat-lost")}
        case changes.TournamentNotice(
            about=changes.NoticeKind.REMINDER | changes.NoticeKind.CANCELLED as about
        ):
            return {"type": "notice", "text": visit.texts(f"web-tournament-news-{about}")}
    return None


async def _invitations(visit: RequestContext) -> list[Json]:
    records, listed = visit.records, []
    for invitation in await visit.service.invitations.pending(records, visit.player.id):
        if table := await records.tables.get(invitation.table_id):
            name = visit.name_of(await records.players.get(invitation.sender_id))
            listed.append({"id": invitation.id, "name": name, "setup": setup_json(table.setup)})
    return listed
