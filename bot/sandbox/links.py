"""Deep links: `t.me/<bot>?start=X` and `?startgroup=X`."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qs

_LINK = re.compile(r"(?:https?://)?(?:t|telegram)\.me/(\w+)/?(?:\?([^#]*))?", re.IGNORECASE)
_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


@dataclass(frozen=True)
class DeepLink:
    """`action` is `start`, `startgroup`, or empty for a link that only opens the chat."""

    action: str
    payload: str = ""


def parse_link(url: str, bot_username: str) -> DeepLink | None:
    """What a link to this bot asks for; None for a foreign link or a bad parameter.

    >>> parse_link("https://t.me/my_bot?start=t7", "my_bot")
    DeepLink(action='start', payload='t7')
    """
    match = _LINK.fullmatch(url)
    if not match or match[1].lower() != bot_username.lower():
        return None
    query = parse_qs(match[2] or "", keep_blank_values=True)
    for action in ("start", "startgroup"):
        if action in query:
            payload = query[action][0]
            return DeepLink(action, payload) if _PAYLOAD.fullmatch(payload) else None
    return None if query else DeepLink("")
