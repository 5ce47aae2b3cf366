"""Chats, messages and inline results in the form that the page draws."""

from bot.demo.standin import Chat, Group, InlineAnswer, Message, StandIn, User
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.files import File

_SHOWN_MESSAGES = 200


def chat_view(tg: StandIn, chat: Chat, player: User) -> Json:
    bot = tg.world.bot
    group = chat if isinstance(chat, Group) else None
    return {
        "revision": tg.world.revision,
        "title": group.title if group else bot.first_name,
        "subtitle": f"{len(group.members) + group.has_bot} members" if group else "bot",
        "username": tg.username,
        "description": tg.profile.description,
        "commands": _commands(tg, chat, player),
        "menuButton": {} if group else tg.profile.menu_button(chat.id),
        "messages": [_message(each, player) for each in chat.messages[-_SHOWN_MESSAGES:]],
    }


def inline_view(answer: InlineAnswer) -> Json:
    results = [
        {
            "id": result.id,
            "title": result.title,
            "description": result.description or result.text,
            "file": _file(result.file),
        }
        for result in answer.results
    ]
    return {"results": results, "button": answer.button}


def _commands(tg: StandIn, chat: Chat, player: User) -> list[Json]:
    """The menu of the narrowest scope that has one, in Telegram's order."""
    scopes = [f"chat:{chat.id}", "all_private_chats", "default"]
    if isinstance(chat, Group):
        scopes = [
            f"chat_member:{chat.id}:{player.id}",
            f"chat_administrators:{chat.id}",
            f"chat:{chat.id}",
            "all_chat_administrators",
            "all_group_chats",
            "default",
        ]
        if player not in chat.admins:
            scopes = [scope for scope in scopes if "administrators" not in scope]
    return next(filter(None, map(tg.profile.commands.get, scopes)), [])


def _message(message: Message, player: User) -> Json:
    parent = message.reply_to
    return {
        "id": message.id,
        "edits": message.edits,
        "date": message.date,
        "sender": message.sender.first_name,
        "from": "bot" if message.from_bot else "me" if message.sender == player else "other",
        "viaBot": "via_bot" in message.extras,
        "event": _event(message),
        "text": message.text,
        "entities": message.entities,
        "file": _file(message.file),
        "buttons": [[button.fields for button in row] for row in message.buttons],
        "replyTo": parent and _quote(parent),
    }


def _quote(message: Message) -> Json:
    return {"sender": message.sender.first_name, "text": message.text, "file": _file(message.file)}


def _event(message: Message) -> str | None:
    if joined := message.extras.get("new_chat_members"):
        return f"{message.sender.first_name} added {joined[0]['first_name']}"
    if left := message.extras.get("left_chat_member"):
        return f"{left['first_name']} left the group"
    return None


def _file(file: File | None) -> Json | None:
    if file is None:
        return None
    return {
        "kind": file.kind,
        "url": f"/page/files/{file.id}",
        "name": file.name,
        "bytes": len(file.content),
        "width": file.width,
        "height": file.height,
    }
