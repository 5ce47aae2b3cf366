"""A result, with the buttons that share it."""

from bot.chat.screens.screen import Button, Op, Screen, Surface, op_button, way_back
from bot.services.company.sharing import SharedResult
from bot.wording.links import Identity
from bot.wording.results import challenge_link, result_text, share_url
from bot.wording.words import person
from language import Catalogue
from language.emphasis import bold, italic


def beat_this(say: Catalogue, result: SharedResult, me: Identity) -> Button:
    label = say("button-beat-this" if result.can_be_beaten else "button-play")
    return Button(label, url=challenge_link(result, me))


def share_button(say: Catalogue, result: SharedResult, me: Identity) -> Button:
    if me.inline_mode:
        return Button(say("button-share"), inline_query=result.game.token)
    return Button(say("button-share"), url=share_url(say, result, me))


def result_screen(say: Catalogue, result: SharedResult, me: Identity) -> Screen:
    """In the chat whose game it is."""
    text, goal = result_text(say, result), str(result.game.deal.variant.family.goal)
    meanings = {
        "🟨": say("legend-turned-up"),
        "🟦": say("legend-dealt"),
        "🟩": say("legend-milestone", goal=goal),
    }
    if legend := " · ".join(f"{mark} {words}" for mark, words in meanings.items() if mark in text):
        text += f"\n\n{italic(legend)}"
    return Screen(text, [[share_button(say, result, me)], way_back(say)])


def posted_result_screen(say: Catalogue, result: SharedResult, name: str, me: Identity) -> Screen:
    """A player's own, in a group."""
    text = f"{bold(person(say, name))}\n{result_text(say, result)}"
    join = [op_button(say, Op.JOIN)] if result.game.deal.day else []
    return Screen(text, [[beat_this(say, result, me), *join]], Surface.KEPT)


def share_in_private_screen(say: Catalogue, me: Identity) -> Screen:
    look = Button(say("button-see-result"), url=f"https://t.me/{me.username}?start=share")
    return Screen(say("share-in-private"), [[look], way_back(say)])
