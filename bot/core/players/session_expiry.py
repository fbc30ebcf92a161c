"""Ending web sessions that have expired, and forgetting the guests who had no other."""

from bot.core.runtime.clock import HOUR
from bot.core.runtime.scheduler import ScheduledJob, succeeds
from bot.core.service import Service
from bot.core.store import Records, Transaction

SESSIONS_AT_ONCE = 50


class SessionExpiry(ScheduledJob):
    def __init__(self, service: Service) -> None:
        self._service = service
        self._next = 0.0

    async def run_due(self) -> float | None:
        now = self._service.clock.now()
        if now >= self._next:
            expired = await self._service.store.read.visitors.expired_sessions(
                now, SESSIONS_AT_ONCE
            )
            ended = [
                await succeeds(self._end(one.digest, now), "session expiry") for one in expired
            ]
            # A long backlog goes in small steps, so that moves get their turn in between.
            self._next = now + (1 if len(ended) == SESSIONS_AT_ONCE and any(ended) else HOUR)
        return self._next

    async def _end(self, digest: str, now: float) -> None:
        async with self._service.store.transaction() as tx:
            session = await tx.visitors.session(digest)
            if session is not None and session.expires_at <= now:
                await tx.visitors.delete_session(digest)
                if await _is_unreachable(tx, session.player_id):
                    await self._service.accounts.erase(tx, session.player_id)


def attach_sessions(service: Service) -> None:
    service.scheduler.add(SessionExpiry(service))
    service.accounts.on_export.append(_export)
    service.accounts.on_erase.append(_erase)


async def _is_unreachable(records: Records, player_id: int) -> bool:
    """Whether nobody can ever be this player again."""
    sessions = await records.visitors.sessions_of(player_id)
    return not sessions and await records.chats.of_player(player_id) is None


async def _export(records: Records, player_id: int) -> dict[str, object]:
    sessions = await records.visitors.sessions_of(player_id)
    return {
        "web": {
            "settings": dict(await records.visitors.preferences(player_id)),
            "sessions": [{"kind": one.kind, "expires_at": one.expires_at} for one in sessions],
        }
    }


async def _erase(tx: Transaction, player_id: int) -> None:
    await tx.visitors.forget(player_id)
