"""Reads the arguments of commands and buttons, either of which anyone can make up."""

from collections.abc import Callable
from datetime import date
from typing import TypeVar

from bot.chat.action import Action
from bot.screens.questions import replace_question
from bot.screens.screen import Press
from bot.screens.variants import unknown_variant_screen
from bot.services.refusals import Reason, Refusal
from engine.records import split_deal_name
from engine.variants import VARIANTS, Variant, find_variant

T = TypeVar("T")


def from_button(read: Callable[[str], T], text: str) -> T:
    try:
        return read(text)
    except (ValueError, KeyError):
        raise Refusal(Reason.BAD_BUTTON) from None


def day_and_variant(text: str) -> tuple[date, Variant]:
    day, variant = text.split()
    return date.fromisoformat(day), VARIANTS[variant]


def variant_named(action: Action, name: str, default: Variant, rest: str = "") -> Variant | None:
    """For a wrong name, offers the seven as buttons and returns None."""
    variant = find_variant(name) if name.strip(" .!") else default
    if variant is None:
        action.show(unknown_variant_screen(action.press.op, rest))
    return variant


def variant_and_number(
    action: Action, text: str, default: Variant, rest: str = ""
) -> tuple[Variant | None, int | None]:
    name, number = split_deal_name(text)
    rest = f"{rest} {'' if number is None else number}".strip()
    return variant_named(action, name, default, rest), number


async def may_replace(action: Action, argument: str = "") -> bool:
    """Asks first if others have moved in the game. `argument` is for the button that agrees."""
    if action.press.confirmed or not await action.turn.others_have_moved():
        return True
    action.show(replace_question(Press(action.press.op, argument), action.turn.game))
    return False
