"""Turning what went wrong into an answer in the player's language."""

from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, TypeVar

import structlog
from pydantic import ValidationError

from bot.core.runtime.errors import RefusedError, StorageError, UnreadableError
from bot.i18n import Texts
from bot.web.schema import Response
from engine import IllegalMoveError, RulesError

log = structlog.get_logger()

T = TypeVar("T")

_STATUSES = {
    "malformed": HTTPStatus.BAD_REQUEST,
    "signed-out": HTTPStatus.UNAUTHORIZED,
    "init-data-forged": HTTPStatus.UNAUTHORIZED,
    "init-data-stale": HTTPStatus.UNAUTHORIZED,
    "foreign-origin": HTTPStatus.FORBIDDEN,
    "download-expired": HTTPStatus.GONE,
    "too-large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "too-slow": HTTPStatus.REQUEST_TIMEOUT,
    "too-fast": HTTPStatus.TOO_MANY_REQUESTS,
    "too-many-guests": HTTPStatus.TOO_MANY_REQUESTS,
    "too-many-sockets": HTTPStatus.TOO_MANY_REQUESTS,
    "busy": HTTPStatus.SERVICE_UNAVAILABLE,
}


class ErrorInfo(Response):
    code: str
    """The key of the text, such as `refused-turn-over`."""
    text: str


class ErrorResponse(Response):
    error: ErrorInfo


@dataclass(frozen=True, slots=True)
class Failure:
    status: HTTPStatus
    code: str
    text: str
    #: Seconds until asking again can work, if that is known.
    retry_after: int | None = None

    @property
    def json(self) -> dict[str, Any]:
        return ErrorResponse(error=self).model_dump()


def parse(validate: Callable[[str | bytes], T], text: str | bytes) -> T:
    """Only a client's text is refused as malformed. A response that is not valid is our fault."""
    try:
        return validate(text)
    except ValidationError as error:
        raise malformed(error) from None


def malformed(error: ValidationError) -> RefusedError:
    field = ".".join(map(str, error.errors()[0]["loc"][:2]))[:40]
    return RefusedError("malformed", field=field or "JSON")


def failure_of(error: Exception, texts: Texts) -> Failure:
    """Logs an error that nobody expected."""
    status, details = HTTPStatus.CONFLICT, {}
    match error:
        case RefusedError():
            status = _STATUSES.get(error.code, status)
            code, details = f"refused-{error.code}", error.details
        case IllegalMoveError():
            code = f"illegal-{error.code}"
        case RulesError():
            code = f"impossible-{error.code}"
        case StorageError():
            status, code = HTTPStatus.SERVICE_UNAVAILABLE, "failed-storage"
        case UnreadableError():
            code = "failed-unreadable"
        case _:
            log.error("web request failed", exc_info=error)
            status, code = HTTPStatus.INTERNAL_SERVER_ERROR, "failed"
    retry_after = int(details.get("retry_after", 0)) or None
    return Failure(status, code, texts(code, **details), retry_after)
