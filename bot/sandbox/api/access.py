"""Which chats the bot may look into, and which it may write to."""

from bot.sandbox.api.params import Params
from bot.sandbox.errors import bad_request, forbidden
from bot.sandbox.model import Chat
from bot.sandbox.world import World


def readable_chat(world: World, params: Params) -> Chat:
    if not params.text("chat_id"):
        raise bad_request("chat_id is empty")
    chat = world.chats.get(params.integer("chat_id") or 0)
    if chat is None or not (chat.is_private or world.bot.id in chat.members):
        raise bad_request("chat not found")
    if chat.migrated_to:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to
        )
    if not chat.is_private and not chat.has(world.bot):
        how = "was kicked from" if chat.status(world.bot) == "kicked" else "is not a member of"
        raise forbidden(f"bot {how} the {chat.type} chat")
    return chat


def writable_chat(world: World, params: Params) -> Chat:
    chat = readable_chat(world, params)
    match chat.status(world.bot):
        case "left":
            raise forbidden("bot can't initiate conversation with a user")
        case "kicked":
            raise forbidden("bot was blocked by the user")
        case "restricted":
            raise bad_request("not enough rights to send text messages to the chat")
    return chat
