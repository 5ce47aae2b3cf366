"""Methods about the bot itself."""

import re

from bot.demo.standin.state.world import World
from bot.demo.standin.wire import Json, utf16_length
from bot.demo.standin.wire.errors import violation
from bot.demo.standin.wire.keyboards import WEB_APP
from bot.demo.standin.wire.params import Params

MAX_COMMANDS = 100
MAX_COMMAND_DESCRIPTION = 256
MAX_DESCRIPTION = 512
MAX_SHORT_DESCRIPTION = 120

_COMMAND = re.compile(r"/?[a-z0-9_]{1,32}")
_SCOPE_FIELDS = {
    "default": (),
    "all_private_chats": (),
    "all_group_chats": (),
    "all_chat_administrators": (),
    "chat": ("chat_id",),
    "chat_administrators": ("chat_id",),
    "chat_member": ("chat_id", "user_id"),
}


def get_me(world: World, params: Params) -> Json:
    return {
        **world.bot.to_api(),
        "can_join_groups": True,
        "can_read_all_group_messages": not world.options.privacy_mode,
        "supports_inline_queries": world.options.inline_mode,
        "has_main_web_app": world.options.main_app is not None,
    }


def set_commands(world: World, params: Params) -> bool:
    commands = params.get("commands", [])
    if len(commands) > MAX_COMMANDS:
        raise violation("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not _COMMAND.fullmatch(command.get("command", "")):
            raise violation("BOT_COMMAND_INVALID")
        if not 1 <= utf16_length(command.get("description", "")) <= MAX_COMMAND_DESCRIPTION:
            raise violation("BOT_COMMAND_DESCRIPTION_INVALID")
    world.profile.commands[_scope_key(params)] = commands
    world.touch()
    return True


def set_description(world: World, params: Params) -> bool:
    description = params.get("description", "")
    if utf16_length(description) > MAX_DESCRIPTION:
        raise violation("BOT_DESC_INVALID")
    world.profile.descriptions[_language(params)] = description
    world.touch()
    return True


def set_short_description(world: World, params: Params) -> bool:
    description = params.get("short_description", "")
    if utf16_length(description) > MAX_SHORT_DESCRIPTION:
        raise violation("BOT_SHARETEXT_INVALID")
    world.profile.short_descriptions[_language(params)] = description
    world.touch()
    return True


def set_menu_button(world: World, params: Params) -> bool:
    button, chat_id = params.get("menu_button", {"type": "default"}), _private_chat(params)
    if button.get("type") not in ("default", "commands", "web_app"):
        raise violation("can't parse menu button: MenuButton has unsupported type")
    if button["type"] == "web_app":
        if not button.get("text"):
            raise violation("menu button text must be non-empty")
        if not WEB_APP.fullmatch(button.get("web_app", {}).get("url", "")):
            raise violation("menu button Web App URL is invalid: Only HTTPS links are allowed")
    world.profile.menu_buttons[chat_id] = {} if button["type"] == "default" else button
    world.touch()
    return True


def get_menu_button(world: World, params: Params) -> Json:
    return world.profile.menu_button(_private_chat(params))


def _private_chat(params: Params) -> int | None:
    chat_id: int | None = params.get("chat_id")
    if chat_id is not None and chat_id <= 0:
        raise violation("Invalid chat_id specified")
    return chat_id


def get_commands(world: World, params: Params) -> list[Json]:
    return world.profile.commands.get(_scope_key(params), [])


def get_description(world: World, params: Params) -> Json:
    return {"description": world.profile.descriptions.get(_language(params), "")}


def get_short_description(world: World, params: Params) -> Json:
    return {"short_description": world.profile.short_descriptions.get(_language(params), "")}


def _language(params: Params) -> str:
    code: str = params.get("language_code", "")
    if not re.fullmatch("([a-z]{2})?", code):
        raise violation("invalid language code specified")
    return code


def _scope_key(params: Params) -> str:
    scope = params.get("scope", {"type": "default"})
    needed = _SCOPE_FIELDS.get(scope.get("type"))
    if needed is None or not all(name in scope for name in needed):
        raise violation("can't parse BotCommandScope: Unsupported type specified")
    parts = [scope["type"], *(scope[name] for name in needed), _language(params)]
    return ":".join(str(part) for part in parts if part)
