"""Ephemeral messages: who may be sent one and when, and editing and deleting them."""

from bot.sandbox.api.chats import readable_chat, writable_chat
from bot.sandbox.api.params import Params, read_text
from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.keyboards import parse_keyboard
from bot.sandbox.model import Chat, Content, Message, User
from bot.sandbox.queries import TOO_OLD
from bot.sandbox.world import World

#: For so long after a person's tap or ephemeral command, any bot may send them one.
REPLY_SECONDS = 15


def receiver_of(world: World, chat: Chat, params: Params) -> User | None:
    """Whom alone a new message is for; None if it is for everyone."""
    if world.ephemeral.old_server:
        return None
    command_id = params.fields("reply_parameters").integer("ephemeral_message_id")
    if "ephemeral_message_parameters" not in params:
        if command_id:
            raise bad_request("a reply to an ephemeral message must be ephemeral")
        return None
    wish = params.fields("ephemeral_message_parameters")
    if chat.is_private or "replace_callback_query_message" in wish:
        raise bad_request("the sandbox has ephemeral messages only as new messages in groups")
    user = world.users.get(wish.integer("receiver_user_id") or 0)
    if user is None or not chat.has(user):
        raise bad_request("USER_NOT_PARTICIPANT")
    if "callback_query_id" in wish:
        tap = world.recent_taps.get(wish.text("callback_query_id"))
        asked = tap.time if tap and tap.user is user and tap.message.chat is chat else None
    elif command_id:
        command = chat.find_ephemeral(user.id, command_id)
        asked = command.date if command and command.sender is user else None
    elif chat.is_admin(world.bot):
        return user
    else:
        raise bad_request("BOT_NOT_ADMIN")
    if asked is None or world.now() - asked > REPLY_SECONDS:
        raise bad_request(TOO_OLD)
    return user


def edit_text(world: World, params: Params) -> bool:
    return _edit(world, params, read_text(params))


def edit_reply_markup(world: World, params: Params) -> bool:
    return _edit(world, params, None)


def delete(world: World, params: Params) -> bool:
    world.delete_message(_find(world, readable_chat(world, params), params, "delete"))
    return True


def _edit(world: World, params: Params, content: Content | None) -> bool:
    message = _find(world, writable_chat(world, params), params, "edit")
    markup = params.nested("reply_markup")
    keyboard = parse_keyboard(markup, private=False, plain_http=world.test_environment)
    world.spend(message.chat, ephemeral=True)
    world.edit(message, content or message.content, keyboard)
    return True


def _find(world: World, chat: Chat, params: Params, verb: str) -> Message:
    if world.ephemeral.old_server:
        raise ApiError(404, "Not Found")
    ids = params.integer("receiver_user_id") or 0, params.integer("ephemeral_message_id") or 0
    message = chat.find_ephemeral(*ids)
    if message is None or not message.from_bot:
        raise bad_request(f"message to {verb} not found")
    return message
