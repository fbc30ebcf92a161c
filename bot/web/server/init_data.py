"""Verifying the `initData` with which Telegram vouches for a Mini App's user.

aiogram has a checker, but it ignores the date, and importing it would slow `durak web` down.
"""

import hmac
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field

from bot.core.runtime.clock import MINUTE
from bot.core.runtime.errors import RefusedError

CLOCK_SKEW = 5 * MINUTE


class TelegramUser(BaseModel):
    id: int = Field(gt=0, lt=2**63)
    first_name: str = ""
    language_code: str | None = None
    allows_write_to_pm: bool = False


def verified_user(init_data: str, bot_token: str, now: float, max_age: float) -> TelegramUser:
    """Refuses data that this bot's Telegram did not sign, or signed too long ago."""
    try:
        pairs = parse_qsl(init_data, keep_blank_values=True, strict_parsing=True, errors="strict")
        fields = dict(pairs)
        if len(fields) != len(pairs) or not _is_signed(fields, bot_token):
            raise RefusedError("init-data-forged")
        age = now - int(fields["auth_date"])
        user = TelegramUser.model_validate_json(fields["user"])
    except (KeyError, ValueError):
        raise RefusedError("init-data-forged") from None
    if not -CLOCK_SKEW <= age <= max_age:
        raise RefusedError("init-data-stale")
    return user


def _is_signed(fields: dict[str, str], bot_token: str) -> bool:
    lines = [f"{name}={value}" for name, value in sorted(fields.items()) if name != "hash"]
    key = hmac.digest(b"WebAppData", bot_token.encode(), "sha256")
    expected = hmac.digest(key, "\n".join(lines).encode(), "sha256").hex()
    return hmac.compare_digest(expected.encode(), fields["hash"].encode())
