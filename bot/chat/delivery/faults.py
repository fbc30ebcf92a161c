"""What each of Telegram's errors means for us."""

from enum import StrEnum

from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
)

#: All that a call to the Bot API can raise. A body that is not JSON is no `TelegramAPIError`.
CALL_ERRORS = (TelegramAPIError, ClientDecodeError)


class Fault(StrEnum):
    FLOOD = "flood"
    #: A 5xx or a network fault. The call may have had its effect all the same.
    PASSING = "passing"
    NOT_MODIFIED = "not-modified"
    MESSAGE_GONE = "message-gone"
    UNDELETABLE = "undeletable"
    TOPIC_CLOSED = "topic-closed"
    TOPIC_GONE = "topic-gone"
    SHUT_OUT = "shut-out"
    MOVED = "moved"
    #: Telegram does not accept what we sent, and never will.
    REJECTED = "rejected"


_BAD_REQUESTS = {
    "message is not modified": Fault.NOT_MODIFIED,
    "message to edit not found": Fault.MESSAGE_GONE,
    "message to delete not found": Fault.MESSAGE_GONE,
    "message can't be edited": Fault.MESSAGE_GONE,
    "message_id_invalid": Fault.MESSAGE_GONE,
    "message can't be deleted": Fault.UNDELETABLE,
    "topic_closed": Fault.TOPIC_CLOSED,
    "topic_deleted": Fault.TOPIC_GONE,
    "message thread not found": Fault.TOPIC_GONE,
    "chat not found": Fault.SHUT_OUT,
    "not enough rights": Fault.SHUT_OUT,
    "have no rights to send": Fault.SHUT_OUT,
    "chat_write_forbidden": Fault.SHUT_OUT,
    "chat_restricted": Fault.SHUT_OUT,
}


def fault_of(error: Exception) -> Fault:
    match error:
        case TelegramRetryAfter():
            return Fault.FLOOD
        case TelegramMigrateToChat():
            return Fault.MOVED
        case TelegramForbiddenError():
            return Fault.SHUT_OUT
        case TelegramEntityTooLarge():
            return Fault.REJECTED
        case TelegramBadRequest():
            said = error.message.lower()
            return next((f for words, f in _BAD_REQUESTS.items() if words in said), Fault.REJECTED)
    return Fault.PASSING


def is_worth_retrying(error: Exception) -> bool:
    return fault_of(error) in (Fault.FLOOD, Fault.PASSING)


def pause_after(error: Exception, failures: int) -> float:
    """Seconds to wait: what a 429 asks for, else twice as long after each failure in a row."""
    if isinstance(error, TelegramRetryAfter):
        return error.retry_after
    return min(30, 0.25 * 2.0 ** min(failures, 10))
