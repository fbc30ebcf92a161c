"""Becoming a player on the web, staying one, and being forgotten when the last session expires."""

import secrets
from dataclasses import replace
from hashlib import sha256

from bot.core.chat_state import KnownChat
from bot.core.players.model import Player, Session, SessionKind
from bot.core.players.names import clean_name
from bot.core.players.profiles import add_telegram_player
from bot.core.runtime.clock import DAY, HOUR
from bot.core.runtime.scheduler import ScheduledJob, succeeds
from bot.core.service import Service
from bot.core.store import Records, Transaction

#: How long a session lasts from its last use.
LIFETIMES = {SessionKind.BROWSER: 180 * DAY, SessionKind.TELEGRAM: DAY}
#: A guest who has neither come back nor opened a table is forgotten sooner.
NEWCOMER_LIFETIME = 7 * DAY
SESSIONS_OF_A_KIND = 10

SESSIONS_AT_ONCE = 50


def digest_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


async def find_session(records: Records, token: str, now: float) -> Session | None:
    session = await records.visitors.session(digest_of(token))
    return session if session and session.expires_at > now else None


async def admit_guest(tx: Transaction, name: str, language: str, now: float) -> str:
    """Make a new player, and return the token that is the only way to be them."""
    player = await tx.players.add(name, language)
    return await _open(tx, player, SessionKind.BROWSER, now + NEWCOMER_LIFETIME)


async def admit_telegram_user(
    tx: Transaction, user_id: int, name: str, language: str, now: float
) -> str:
    """Return a token for the player of a Telegram account whose identity has been verified."""
    chat = await tx.chats.get(user_id)
    if chat and chat.player_id:
        player = await tx.players.get(chat.player_id)
    else:
        player = await add_telegram_player(tx, user_id, clean_name(name), language)
        await tx.chats.save(KnownChat(user_id, player_id=player.id, open=False))
    return await _open(tx, player, SessionKind.TELEGRAM, now + LIFETIMES[SessionKind.TELEGRAM])


async def renew(tx: Transaction, session: Session, now: float) -> None:
    """Note that the session is in use. It costs a write at most once an hour."""
    # It may have been ended or handed to another player since it was read.
    current = await tx.visitors.session(session.digest)
    if current and needs_renewal(current, now):
        await tx.visitors.save_session(replace(current, expires_at=now + LIFETIMES[current.kind]))


def needs_renewal(session: Session, now: float) -> bool:
    return now + LIFETIMES[session.kind] > session.expires_at + HOUR


async def other_browsers(records: Records, session: Session, now: float) -> list[Session]:
    return [
        other
        for other in await records.visitors.sessions_of(session.player_id)
        if other.kind is SessionKind.BROWSER
        and other.digest != session.digest
        and other.expires_at > now
    ]


async def _open(tx: Transaction, player: Player, kind: SessionKind, expires_at: float) -> str:
    alike = [old for old in await tx.visitors.sessions_of(player.id) if old.kind is kind]
    for old in alike[SESSIONS_OF_A_KIND - 1 :]:
        await tx.visitors.delete_session(old.digest)
    token = secrets.token_urlsafe(32)
    await tx.visitors.save_session(Session(digest_of(token), player.id, kind, expires_at))
    return token


class SessionExpiry(ScheduledJob):
    def __init__(self, service: Service) -> None:
        self._service = service
        self._next = 0.0

    async def run_due(self) -> float | None:
        now = self._service.clock.now()
        if now >= self._next:
            sessions = self._service.store.read.visitors
            expired = await sessions.expired_sessions(now, SESSIONS_AT_ONCE)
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
    service.accounts.on_erase.append(lambda tx, player_id: tx.visitors.forget(player_id))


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
