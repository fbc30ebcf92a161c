"""What each of Telegram's errors means for us."""

import re
from enum import StrEnum

from aiogram import exceptions

#: All that a call to the Bot API can raise. A body that is not JSON is no `TelegramAPIError`.
CALL_ERRORS = (exceptions.TelegramAPIError, exceptions.ClientDecodeError)


class DeliveryFault(StrEnum):
    FLOOD = "flood"
    #: A 5xx or a network fault. The call may have had its effect all the same.
    PASSING = "passing"
    NOT_MODIFIED = "not-modified"
    MESSAGE_GONE = "message-gone"
    UNDELETABLE = "undeletable"
    TOPIC_CLOSED = "topic-closed"
    TOPIC_GONE = "topic-gone"
    SHUT_OUT = "shut-out"
    #: The chat forbids one kind of content, such as pictures, and still takes text.
    CONTENT_FORBIDDEN = "content-forbidden"
    MOVED = "moved"
    #: Telegram does not accept what we sent, and never will.
    REJECTED = "rejected"


_BAD_REQUESTS = {
    "message is not modified": DeliveryFault.NOT_MODIFIED,
    "message to edit not found": DeliveryFault.MESSAGE_GONE,
    "message to delete not found": DeliveryFault.MESSAGE_GONE,
    "message can't be edited": DeliveryFault.MESSAGE_GONE,
    "message_id_invalid": DeliveryFault.MESSAGE_GONE,
    "message can't be deleted": DeliveryFault.UNDELETABLE,
    "topic_closed": DeliveryFault.TOPIC_CLOSED,
    "topic_deleted": DeliveryFault.TOPIC_GONE,
    "message thread not found": DeliveryFault.TOPIC_GONE,
    "chat not found": DeliveryFault.SHUT_OUT,
    "not enough rights": DeliveryFault.SHUT_OUT,
    "have no rights to send": DeliveryFault.SHUT_OUT,
    "have no write access": DeliveryFault.SHUT_OUT,
    "chat_send_plain_forbidden": DeliveryFault.SHUT_OUT,
    "chat_write_forbidden": DeliveryFault.SHUT_OUT,
    "chat_restricted": DeliveryFault.SHUT_OUT,
}
_OTHER_THAN_TEXT = re.compile(
    r"chat_send_(?!plain_)\w+_forbidden|not enough rights to send (?!text)", re.IGNORECASE
)


def fault_of(error: Exception) -> DeliveryFault:
    match error:
        case exceptions.TelegramRetryAfter():
            return DeliveryFault.FLOOD
        case exceptions.TelegramMigrateToChat():
            return DeliveryFault.MOVED
        case exceptions.TelegramAPIError() if _OTHER_THAN_TEXT.search(error.message):
            return DeliveryFault.CONTENT_FORBIDDEN
        case exceptions.TelegramForbiddenError():
            return DeliveryFault.SHUT_OUT
        case exceptions.TelegramEntityTooLarge():
            return DeliveryFault.REJECTED
        case exceptions.TelegramBadRequest():
            said = error.message.lower()
            known = (fault for words, fault in _BAD_REQUESTS.items() if words in said)
            return next(known, DeliveryFault.REJECTED)
    return DeliveryFault.PASSING


def is_worth_retrying(error: Exception) -> bool:
    return fault_of(error) in (DeliveryFault.FLOOD, DeliveryFault.PASSING)


def pause_after(error: Exception, failures: int) -> float:
    """Seconds to wait: what a 429 asks for, else twice as long after each failure in a row."""
    if isinstance(error, exceptions.TelegramRetryAfter):
        return error.retry_after
    return min(30, 0.25 * 2.0 ** min(failures, 10))
