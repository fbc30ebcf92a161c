"""Sending, editing and deleting messages."""

import hashlib
from functools import partial
from typing import Literal

from bot.sandbox.api.chats import readable_chat, writable_chat
from bot.sandbox.api.ephemeral import receiver_of
from bot.sandbox.api.params import Params, read_caption, read_text
from bot.sandbox.errors import bad_request
from bot.sandbox.keyboards import parse_keyboard
from bot.sandbox.model import Attachment, Chat, Content, Json, Message
from bot.sandbox.world import World

DELETE_SECONDS = 48 * 3600


def send_message(world: World, params: Params) -> Json:
    return _send(world, params, read_text(params))


def send_document(world: World, params: Params) -> Json:
    return _send(world, params, read_caption(params), _attachment(params, "document"))


def send_photo(world: World, params: Params) -> Json:
    return _send(world, params, read_caption(params), _attachment(params, "photo"))


def edit_message_text(world: World, params: Params) -> Json | bool:
    content = read_text(params)
    message = _editable(world, params)
    if message.attachment:
        raise bad_request("there is no text in the message to edit")
    return _edit(world, params, message, content)


def edit_message_reply_markup(world: World, params: Params) -> Json | bool:
    message = _editable(world, params)
    return _edit(world, params, message, message.content)


def delete_message(world: World, params: Params) -> bool:
    chat = readable_chat(world, params)
    message = chat.find(params.integer("message_id") or 0)
    if message is None or message.only_for:
        raise bad_request("message to delete not found")
    allowed = message.from_bot or chat.is_private or chat.is_admin(world.bot)
    if not allowed or world.now() - message.date > DELETE_SECONDS:
        raise bad_request("message can't be deleted")
    world.delete_message(message)
    return True


def _send(
    world: World, params: Params, content: Content, attachment: Attachment | None = None
) -> Json:
    chat = writable_chat(world, params)
    receiver = receiver_of(world, chat, params)
    kind = "PLAIN" if attachment is None else "PHOTOS" if attachment.kind == "photo" else "DOCS"
    if kind in world.forbidden_content.get(chat.id, ()):
        raise bad_request(f"CHAT_SEND_{kind}_FORBIDDEN")
    keyboard = parse_keyboard(
        params.nested("reply_markup"), private=chat.is_private, plain_http=world.test_environment
    )
    parent = _replied_to(chat, params)
    topic = params.integer("message_thread_id") or (parent.topic if parent else None)
    if topic and topic not in chat.topics:
        raise bad_request("message thread not found")
    if topic and chat.topics[topic].closed:
        raise bad_request("TOPIC_CLOSED")
    world.spend(chat, ephemeral=receiver is not None)
    post = partial(world.post_ephemeral, only_for=receiver) if receiver else world.post
    message = post(
        chat,
        world.bot,
        content=content,
        keyboard=keyboard,
        attachment=attachment,
        topic=topic,
        reply_to=parent.id if parent else None,
        silent=params.flag("disable_notification"),
    )
    return world.message_json(message)


def _replied_to(chat: Chat, params: Params) -> Message | None:
    reply = params.fields("reply_parameters")
    message_id = reply.integer("message_id") or params.integer("reply_to_message_id")
    if not message_id:
        return None
    parent = chat.find(message_id)
    optional = any(source.flag("allow_sending_without_reply") for source in (reply, params))
    if parent is None and not optional:
        raise bad_request("message to be replied not found")
    return parent


def _attachment(params: Params, kind: Literal["document", "photo"]) -> Attachment:
    upload = params.upload(kind)
    if upload is None and params.text(kind):
        raise bad_request("wrong file identifier/HTTP URL specified")
    if upload is None:
        raise bad_request(f"there is no {kind} in the request")
    if not upload.data:
        raise bad_request("file must be non-empty")
    return Attachment(kind, hashlib.sha256(upload.data).hexdigest()[:32], upload.name, upload.data)


def _editable(world: World, params: Params) -> Message:
    if "inline_message_id" in params:
        message = world.inline_messages.get(params.text("inline_message_id"))
        if message is None or message.deleted:
            raise bad_request("MESSAGE_ID_INVALID")
        return message
    message = writable_chat(world, params).find(params.integer("message_id") or 0)
    if message is None or message.only_for:
        raise bad_request("message to edit not found")
    if not message.from_bot or message.service:
        raise bad_request("message can't be edited")
    return message


def _edit(world: World, params: Params, message: Message, content: Content) -> Json | bool:
    markup = params.nested("reply_markup")
    private = message.chat.is_private and not message.inline_id
    keyboard = parse_keyboard(markup, private=private, plain_http=world.test_environment)
    if markup and "inline_keyboard" not in markup:
        raise bad_request("inline keyboard expected")
    world.spend(message.chat)
    if content == message.content and keyboard == message.keyboard:
        raise bad_request(
            "message is not modified: specified new message content and reply markup are "
            "exactly the same as a current content and reply markup of the message"
        )
    world.edit(message, content, keyboard)
    return True if message.inline_id else world.message_json(message)
