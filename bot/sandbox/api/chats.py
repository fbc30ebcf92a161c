"""Looking at chats and their members, and leaving them."""

from bot.sandbox.api.access import readable_chat
from bot.sandbox.api.params import Params
from bot.sandbox.errors import bad_request
from bot.sandbox.groups import GroupEvents
from bot.sandbox.model import Json
from bot.sandbox.serializers import member_json
from bot.sandbox.world import World

_GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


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
