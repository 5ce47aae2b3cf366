"""A strict local stand-in for the Telegram Bot API, with handles to play its users."""

from bot.demo.standin.calls import Call
from bot.demo.standin.chats import Chat, PrivateChat
from bot.demo.standin.groups import Group
from bot.demo.standin.keyboards import Button
from bot.demo.standin.messages import Message
from bot.demo.standin.queries import InlineAnswer, InlineResult, Tap
from bot.demo.standin.service import StandIn
from bot.demo.standin.users import User

__all__ = [
    "Button",
    "Call",
    "Chat",
    "Group",
    "InlineAnswer",
    "InlineResult",
    "Message",
    "PrivateChat",
    "StandIn",
    "Tap",
    "User",
]
