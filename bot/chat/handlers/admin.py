"""The owner's screens."""

from bot.chat.handlers.action import Handler
from bot.screens.screen import Op

HANDLERS: dict[Op, Handler] = {}
