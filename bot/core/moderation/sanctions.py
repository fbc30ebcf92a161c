"""An operator's actions on a player. Each is kept, can be lifted, and is told to the player."""

from dataclasses import replace

import structlog

from bot.core.matchmaking.queue import Queue
from bot.core.moderation.lookup import require_person
from bot.core.moderation.model import Sanction, SanctionKind
from bot.core.notices import Notices, Sanctioned
from bot.core.players.model import Player
from bot.core.players.profiles import Profiles, was_reset
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import RefusedError
from bot.core.runtime.paging import ListPage, Window
from bot.core.social.model import InvitationAnswer
from bot.core.social.offers import Offers
from bot.core.store import Records, Transaction, Watchers
from bot.core.tables.admission import is_banned_from_public
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.model import Status

log = structlog.get_logger()


async def sanction_log(records: Records, page: int, size: int) -> ListPage[Sanction]:
    window = Window.of(page, size, await records.online.sanctions.count())
    return window.page(await records.online.sanctions.latest(window))


async def untold(records: Records, player_id: int) -> list[Sanction]:
    """What the player has yet to hear of."""
    return [one for one in await records.online.sanctions.of_player(player_id) if not one.told]


async def mark_told(tx: Transaction, sanction: Sanction) -> None:
    await tx.online.sanctions.save(replace(sanction, told=True))


class Sanctions:
    """`by` is the operator's Telegram id. The caller has checked that it is one."""

    def __init__(
        self,
        lobbies: Lobbies,
        queue: Queue,
        offers: Offers,
        profiles: Profiles,
        notices: Notices,
        clock: Clock,
    ) -> None:
        self._lobbies = lobbies
        self._queue = queue
        self._offers = offers
        self._profiles = profiles
        self._notices = notices
        self._clock = clock
        #: Told who has to leave public play.
        self.on_ban = Watchers[int]()
        #: Told whose name has to go, even from where a change of name leaves it.
        self.on_name_reset = Watchers[int]()

    async def impose(self, tx: Transaction, player_id: int, kind: SanctionKind, by: int) -> None:
        """It does nothing where there is nothing to do, as when two operators tap at once."""
        player = await require_person(tx, player_id)
        if kind not in await possible_sanctions(tx, player):
            return
        sanction = Sanction(0, player_id, kind, by, self._clock.now())
        if kind is SanctionKind.NAME_RESET:
            sanction = replace(sanction, name=player.shown_name)
            await self._profiles.save(tx, replace(player, display_name=None, name_hidden=True))
            await self.on_name_reset.tell(tx, player_id)
        elif kind is SanctionKind.BAN:
            await self._end_public_play(tx, player_id)
        await self._announce(tx, await tx.online.sanctions.add(sanction), by)

    async def lift(self, tx: Transaction, sanction_id: int, by: int) -> Sanction:
        stored = tx.online.sanctions
        if (sanction := await stored.get(sanction_id)) is None:
            raise RefusedError("old-button")
        if sanction.lifted:
            return sanction
        lifted = replace(sanction, lifted_by=by, lifted_at=self._clock.now(), told=False)
        await stored.save(lifted)
        others = await stored.in_force(sanction.player_id, sanction.kind)
        if sanction.kind is SanctionKind.NAME_RESET:
            player = await tx.players.get(sanction.player_id)
            await self._profiles.save(tx, _with_name_back(player, sanction.name, bool(others)))
        else:
            # A linked guest may have brought a second one of the same kind.
            for other in others:
                await stored.save(
                    replace(other, lifted_by=by, lifted_at=lifted.lifted_at, told=True)
                )
        await self._announce(tx, lifted, by)
        return lifted

    async def follow_merge(self, tx: Transaction, player_id: int) -> None:
        """What held for either of two linked players now holds for the one who stays."""
        player = await tx.players.get(player_id)
        if await was_reset(tx, player_id, player.display_name):
            player = replace(player, display_name=None)
        if await was_reset(tx, player_id, player.name):
            player = replace(player, name_hidden=True)
        await self._profiles.save(tx, player)
        if await is_banned_from_public(tx, player_id):
            await self._end_public_play(tx, player_id)

    async def export(self, records: Records, player_id: int) -> dict[str, object]:
        fields = ("kind", "name", "made_at", "lifted_at")
        own = await records.online.sanctions.of_player(player_id)
        return {"sanctions": [{name: getattr(one, name) for name in fields} for one in own]}

    async def _end_public_play(self, tx: Transaction, player_id: int) -> None:
        """A game that has been dealt goes on, for the sake of the others at it."""
        await self._queue.cancel(tx, player_id)
        for sent in await tx.online.invitations.sent_by(player_id):
            known = await tx.online.lookup.met_in_group(player_id, sent.recipient_id)
            if sent.answer is None and not known:
                await self._offers.end(tx, sent, InvitationAnswer.LAPSED)
        for table in await tx.tables.live_of_player(player_id):
            if table.status is Status.LOBBY and table.is_public_play:
                await self._lobbies.leave(tx, table.id, player_id)
        await self.on_ban.tell(tx, player_id)

    async def _announce(self, tx: Transaction, sanction: Sanction, by: int) -> None:
        await self._notices.tell(tx, Sanctioned(sanction.player_id, sanction))
        await self._profiles.changed(tx, sanction.player_id)
        if sanction.kind is SanctionKind.UNLISTING:
            # Open leaderboards are fetched again when a name on them changes.
            await self._profiles.on_rename.tell(tx, sanction.player_id)
        event = "sanction lifted" if sanction.lifted else "sanction imposed"
        facts = {"kind": sanction.kind.value, "player": sanction.player_id, "operator": by}
        tx.after_commit(lambda: log.info(event, **facts))


async def possible_sanctions(records: Records, player: Player) -> list[SanctionKind]:
    """A name can be reset again, since the player may have chosen another as bad."""
    if player.erased:
        return []
    kinds = [SanctionKind.NAME_RESET] if player.shown_name else []
    for kind in (SanctionKind.BAN, SanctionKind.UNLISTING):
        if not await records.online.sanctions.in_force(player.id, kind):
            kinds.append(kind)
    return kinds


def _with_name_back(player: Player, name: str, other_resets: bool) -> Player:
    """A name that the player has chosen since is kept."""
    player = replace(player, name_hidden=player.name_hidden and other_resets)
    if player.display_name or player.shown_name == name:
        return player
    return replace(player, display_name=name or None)
