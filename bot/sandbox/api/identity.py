"""Who the bot is: its name, command menus and descriptions."""

import re

from bot.sandbox.api.chats import readable_chat
from bot.sandbox.api.params import Params
from bot.sandbox.errors import bad_request
from bot.sandbox.formatting import length
from bot.sandbox.model import Json
from bot.sandbox.serializers import user_json
from bot.sandbox.world import World

MAX_COMMANDS = 100
MAX_COMMAND_DESCRIPTION = 256
MAX_DESCRIPTION = 512
MAX_SHORT_DESCRIPTION = 120


def get_me(world: World, params: Params) -> Json:
    return user_json(world.bot) | {
        "can_join_groups": world.can_join_groups,
        "can_read_all_group_messages": False,
        "supports_inline_queries": world.supports_inline_queries,
        "has_main_web_app": world.has_main_web_app,
    }


def set_my_commands(world: World, params: Params) -> bool:
    menu = {
        command.text("command").removeprefix("/"): command.text("description").strip()
        for command in params.items("commands")
    }
    if len(menu) > MAX_COMMANDS:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command, description in menu.items():
        if not re.fullmatch(r"[a-z0-9_]{1,32}", command):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= length(description) <= MAX_COMMAND_DESCRIPTION:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    key, flags = _menu_key(world, params), params.items("commands")
    world.profile.menus[key] = menu
    world.profile.ephemeral[key] = [c.text("command") for c in flags if c.flag("is_ephemeral")]
    world.changed()
    return True


def delete_my_commands(world: World, params: Params) -> bool:
    world.profile.menus.pop(_menu_key(world, params), None)
    world.changed()
    return True


def get_my_commands(world: World, params: Params) -> list[Json]:
    key = _menu_key(world, params)
    flags = {command: {"is_ephemeral": True} for command in world.profile.ephemeral.get(key, ())}
    return [
        {"command": command, "description": text, **flags.get(command, {})}
        for command, text in world.profile.menus.get(key, {}).items()
    ]


def set_my_description(world: World, params: Params) -> bool:
    if length(params.text("description")) > MAX_DESCRIPTION:
        raise bad_request("BOT_DESC_INVALID")
    world.profile.descriptions[_language(params)] = params.text("description")
    world.changed()
    return True


def set_my_short_description(world: World, params: Params) -> bool:
    if length(params.text("short_description")) > MAX_SHORT_DESCRIPTION:
        raise bad_request("BOT_SHARETEXT_INVALID")
    world.profile.short_descriptions[_language(params)] = params.text("short_description")
    world.changed()
    return True


def _language(params: Params) -> str:
    if not re.fullmatch(r"([a-z]{2})?", params.text("language_code")):
        raise bad_request("invalid language code specified")
    return params.text("language_code")


def _menu_key(world: World, params: Params) -> tuple[str, str]:
    scope = params.fields("scope")
    match name := scope.text("type") or "default":
        case "default" | "all_private_chats" | "all_group_chats" | "all_chat_administrators":
            pass
        case "chat" | "chat_administrators":
            name += f":{readable_chat(world, scope).id}"
        case "chat_member":
            name += f":{readable_chat(world, scope).id}:{scope.integer('user_id')}"
        case _:
            raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    return name, _language(params)
