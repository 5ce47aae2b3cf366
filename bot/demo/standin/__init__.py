"""A strict local stand-in for the Telegram Bot API, with handles to play its users."""

from bot.demo.standin.chats.chat import Chat
from bot.demo.standin.chats.group import Group
from bot.demo.standin.chats.private import PrivateChat
from bot.demo.standin.service import StandIn
from bot.demo.standin.state.calls import Call
from bot.demo.standin.state.queries import InlineAnswer, InlineResult, Tap
from bot.demo.standin.wire.keyboards import Button
from bot.demo.standin.wire.messages import Message
from bot.demo.standin.wire.users import User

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
