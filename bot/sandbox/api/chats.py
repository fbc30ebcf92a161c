"""Which chats the bot may read or write to; looking at them and their members, and leaving."""

from bot.sandbox.api.params import Params
from bot.sandbox.errors import bad_request, forbidden
from bot.sandbox.groups import GroupEvents
from bot.sandbox.model import Chat, Json
from bot.sandbox.serializers import member_json
from bot.sandbox.world import World

_GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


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


def get_chat(world: World, params: Params) -> Json:
    return world.chat_json(readable_chat(world, params)) | {
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(_GIFT_TYPES, False),
    }


def get_chat_member(world: World, params: Params) -> Json:
    chat = readable_chat(world, params)
    user_id = params.integer("user_id")
    if not user_id:
        raise bad_request("invalid user_id specified")
    user = world.bot if user_id == world.bot.id else world.users.get(user_id)
    if user is None:
        raise bad_request("member not found")
    return member_json(user, chat.status(user))


def get_chat_administrators(world: World, params: Params) -> list[Json]:
    chat = readable_chat(world, params)
    if chat.is_private:
        raise bad_request("there are no administrators in the private chat")
    members = (world.users.get(user_id, world.bot) for user_id in chat.members)
    return [member_json(user, chat.status(user)) for user in members if chat.is_admin(user)]


def leave_chat(world: GroupEvents, params: Params) -> bool:
    chat = readable_chat(world, params)
    if chat.is_private:
        raise bad_request("chat member status can't be changed in private chats")
    world.leave_group(chat, world.bot)
    return True
