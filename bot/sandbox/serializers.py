"""Users, chats and messages as the Bot API writes them."""

from bot.sandbox.keyboards import keyboard_json
from bot.sandbox.model import Attachment, Chat, Json, Message, Status, User

ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)

_ADMIN_RIGHTS = {
    "can_be_edited": False,
    "is_anonymous": False,
    "can_manage_chat": True,
    "can_delete_messages": True,
    "can_manage_video_chats": True,
    "can_restrict_members": True,
    "can_promote_members": False,
    "can_change_info": True,
    "can_invite_users": True,
    "can_pin_messages": True,
    "can_manage_topics": False,
    "can_post_stories": False,
    "can_edit_stories": False,
    "can_delete_stories": False,
    "can_send_welcome_messages": False,
}
_MEMBER_RIGHTS = (
    "can_send_messages",
    "can_send_audios",
    "can_send_documents",
    "can_send_photos",
    "can_send_videos",
    "can_send_video_notes",
    "can_send_voice_notes",
    "can_send_polls",
    "can_send_other_messages",
    "can_add_web_page_previews",
    "can_react_to_messages",
    "can_edit_tag",
    "can_change_info",
    "can_invite_users",
    "can_pin_messages",
    "can_manage_topics",
)
_STATUS_FIELDS: dict[Status, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": _ADMIN_RIGHTS,
    "restricted": {"is_member": True, "until_date": 0, **dict.fromkeys(_MEMBER_RIGHTS, False)},
    "kicked": {"until_date": 0},
}


def user_json(user: User) -> Json:
    return _present(
        id=user.id,
        is_bot=user.is_bot,
        first_name=user.first_name,
        last_name=user.last_name,
        username=user.username,
        language_code=user.language_code,
    )


def chat_json(chat: Chat, users: dict[int, User]) -> Json:
    if not chat.is_private:
        return _present(id=chat.id, type=chat.type, title=chat.title, is_forum=chat.forum or None)
    user = users[chat.id]
    return _present(
        id=chat.id,
        type=chat.type,
        first_name=user.first_name,
        last_name=user.last_name,
        username=user.username,
    )


def member_json(user: User, status: Status) -> Json:
    return {"status": status, "user": user_json(user), **_STATUS_FIELDS.get(status, {})}


def message_json(message: Message, users: dict[int, User], bot: User, *, top: bool = True) -> Json:
    chat = chat_json(message.chat, users)
    # In a topic, a message that replies to nothing replies to the topic's first message.
    parent_id = message.reply_to or (message.topic if message.topic != message.id else None)
    parent = message.chat.find(parent_id) if top and parent_id else None
    fields = _present(
        message_id=message.id,
        chat=chat,
        date=message.date,
        edit_date=message.edit_date,
        sender_chat=chat if message.anonymous else None,
        message_thread_id=message.topic or message.thread,
        is_topic_message=True if message.topic else None,
        reply_to_message=parent and message_json(parent, users, bot, top=False),
        via_bot=user_json(bot) if message.inline_id else None,
        reply_markup=keyboard_json(message.keyboard) if message.keyboard else None,
    )
    fields["from"] = user_json(ANONYMOUS_ADMIN if message.anonymous else message.sender)
    if message.only_for:
        receiver = users[message.only_for] if message.from_bot else bot
        fields |= {
            "message_id": 0,
            "ephemeral_message_id": message.ephemeral_id,
            "receiver_user": user_json(receiver),
        }
    text, entities = message.text or None, list(message.content.entities) or None
    if message.attachment:
        fields |= _attachment_json(message.attachment)
        return fields | _present(caption=text, caption_entities=entities)
    return fields | _present(text=text, entities=entities) | (message.service or {})


def _attachment_json(attachment: Attachment) -> Json:
    file = {
        "file_id": attachment.file_id,
        "file_unique_id": attachment.file_id,
        "file_size": len(attachment.data),
    }
    if attachment.kind == "photo":
        # Pictures are not decoded, so their size in pixels is unknown.
        return {"photo": [{**file, "width": 0, "height": 0}]}
    return {"document": {**file, "file_name": attachment.name}}


def _present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
