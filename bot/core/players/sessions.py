"""Becoming a player on the web, and staying one."""

import secrets
from dataclasses import replace
from hashlib import sha256

from bot.core.chat_state import KnownChat
from bot.core.players.model import Player
from bot.core.players.names import clean_name
from bot.core.players.store import Session, SessionKind
from bot.core.runtime.clock import DAY, HOUR
from bot.core.store import Records, Transaction

#: How long a session lasts from its last use.
LIFETIMES = {SessionKind.BROWSER: 180 * DAY, SessionKind.TELEGRAM: DAY}
#: A guest who has neither come back nor opened a table is forgotten sooner.
NEWCOMER_LIFETIME = 7 * DAY
SESSIONS_OF_A_KIND = 10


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
        player = await tx.players.add(clean_name(name), language)
        await tx.chats.save(KnownChat(user_id, player_id=player.id, open=False))
    return await _open(tx, player, SessionKind.TELEGRAM, now + LIFETIMES[SessionKind.TELEGRAM])


async def renew(tx: Transaction, session: Session, now: float) -> None:
    """Note that the session is in use. It costs a write at most once an hour."""
    expires_at = now + LIFETIMES[session.kind]
    # It may have been ended or handed to another player since it was read.
    current = await tx.visitors.session(session.digest)
    if current and expires_at > current.expires_at + HOUR:
        await tx.visitors.save_session(replace(current, expires_at=expires_at))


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
