"""Tournaments' part in exporting, erasing and merging a player."""

from bot.core.runtime.errors import RefusedError
from bot.core.store import Records, Transaction
from bot.core.tournaments.changes import TournamentChanges
from bot.core.tournaments.entries import Entries
from bot.core.tournaments.model import TournamentState


class AccountHooks:
    def __init__(self, entries: Entries, news: TournamentChanges) -> None:
        self._entries = entries
        self._changes = news

    async def export(self, records: Records, player_id: int) -> dict[str, object]:
        rows = []
        for state in await _tournaments_of(records, player_id):
            tournament, number = state.tournament, state.number_of(player_id)
            rows.append(
                {
                    "id": tournament.id,
                    "format": tournament.plan.format,
                    "starts_at": tournament.starts_at,
                    "stage": tournament.stage,
                    "hosted": tournament.host_id == player_id,
                    "part": state.entrant(number).part if number else None,
                    "trophy": state.entrant(number).trophy if number else None,
                }
            )
        subscriptions = await records.tournaments.series.subscriptions(player_id)
        return {"tournaments": rows, "tournament_subscriptions": subscriptions}

    async def erase(self, tx: Transaction, player_id: int) -> None:
        """Their results stay, under no name, so that others' standings stay whole."""
        for state in await tx.tournaments.live_of_player(player_id):
            if state.takes_part(player_id):
                await self._entries.withdraw(tx, state.tournament.id, player_id)
        for series_id in await tx.tournaments.series.subscriptions(player_id):
            await tx.tournaments.series.set_subscribed(series_id, player_id, False)
        await tx.tournaments.held_news.release(player_id)

    async def merge(self, tx: Transaction, guest_id: int, into_id: int) -> None:
        """A past tournament that both were in keeps the guest: nobody has two places in one."""
        if any(one.number_of(into_id) for one in await tx.tournaments.live_of_player(guest_id)):
            raise RefusedError("merge-in-tournament")
        for before in await _tournaments_of(tx, guest_id):
            state, number = before, before.number_of(guest_id)
            if number and not before.number_of(into_id):
                state = state.with_entrant(number, player_id=into_id)
            if before.tournament.host_id == guest_id:
                state = state.with_tournament(host_id=into_id)
            if before.tournament.is_live:
                await self._changes.save(tx, before, state)
            else:
                await tx.tournaments.save(state)
        for series_id in await tx.tournaments.series.subscriptions(guest_id):
            await tx.tournaments.series.set_subscribed(series_id, guest_id, False)
            await tx.tournaments.series.set_subscribed(series_id, into_id, True)


async def _tournaments_of(records: Records, player_id: int) -> list[TournamentState]:
    ids = await records.tournaments.ids_of_player(player_id)
    return [state for key in ids if (state := await records.tournaments.get(key))]
