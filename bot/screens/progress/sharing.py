"""A result as a few lines that spoil nothing."""

from itertools import pairwise, starmap
from urllib.parse import quote, urlencode

from bot.screens.links import Link, start_link
from bot.screens.screen import Button, Identity, Op, Place, Screen, op_button, way_back
from bot.screens.words import deal_name, html_name, score_line
from bot.services.progress.sharing import SharedResult
from engine.families.family import Goal
from engine.position import Position
from language import Catalogue
from storage.standings import Score


def result_title(say: Catalogue, result: SharedResult) -> str:
    return f"🦂 {say.game(result.game.deal.variant)} · {deal_name(say, result.game.deal)}"


def result_figures(say: Catalogue, result: SharedResult) -> str:
    game = result.game
    score, family = score_line(say, Score.of(game)), game.deal.variant.family
    done, total = family.progress(game.position)
    return say(
        "result-won" if game.won else "result-lost",
        goal=str(family.goal),
        done=done,
        total=total,
        tries=game.attempt,
        score=score if game.assisted else f"{score} · {say('unassisted')}",
    )


def result_text(say: Catalogue, result: SharedResult) -> str:
    """Plain text, with nothing in it that HTML would read as markup."""
    strip = "".join(starmap(_square, pairwise(result.course))) + ("🏆" if result.game.won else "🏳️")
    return f"{result_title(say, result)}\n{result_figures(say, result)}\n{strip}"


def _milestones(position: Position) -> int:
    """Runs, or else quarters of the cards to be cleared."""
    family = position.variant.family
    done, total = family.progress(position)
    return done if family.goal is Goal.RUNS else 4 * done // total


def _square(before: Position, after: Position) -> str:
    if _milestones(after) > _milestones(before):
        return "🟩"
    dealt, turned_up = after.stock != before.stock, after.hidden != before.hidden
    # With a waste, dealing goes on all the time, and is the lesser news.
    if dealt and not (turned_up and after.variant.family.has_waste):
        return "🟦"
    return "🟨" if turned_up else "⬜"


def _link(result: SharedResult, me: Identity) -> str:
    if result.can_be_beaten:
        return start_link(
            me, Link.CHALLENGE if result.game.final else Link.SAME_DEAL, result.game.token
        )
    return f"https://t.me/{me.username}"


def beat_this(say: Catalogue, result: SharedResult, me: Identity) -> Button:
    label = say("button-beat-this" if result.can_be_beaten else "button-play")
    return Button(label, url=_link(result, me))


def share_button(say: Catalogue, result: SharedResult, me: Identity) -> Button:
    if me.inline_mode:
        return Button(say("button-share"), inline_query=result.game.token)
    query = urlencode({"url": _link(result, me), "text": result_text(say, result)}, quote_via=quote)
    return Button(say("button-share"), url=f"https://t.me/share/url?{query}")


def result_screen(say: Catalogue, result: SharedResult, me: Identity) -> Screen:
    """In the chat whose game it is."""
    text, goal = result_text(say, result), str(result.game.deal.variant.family.goal)
    meanings = {
        "🟨": say("legend-turned-up"),
        "🟦": say("legend-dealt"),
        "🟩": say("legend-milestone", goal=goal),
    }
    if legend := " · ".join(f"{mark} {words}" for mark, words in meanings.items() if mark in text):
        text += f"\n\n<i>{legend}</i>"
    return Screen(text, [[share_button(say, result, me)], way_back(say)])


def posted_result_screen(say: Catalogue, result: SharedResult, name: str, me: Identity) -> Screen:
    """A player's own, in a group."""
    text = f"<b>{html_name(say, name)}</b>\n{result_text(say, result)}"
    join = [op_button(say, Op.JOIN)] if result.game.deal.day else []
    return Screen(text, [[beat_this(say, result, me), *join]], Place.KEPT)


def share_in_private_screen(say: Catalogue, me: Identity) -> Screen:
    look = Button(say("button-see-result"), url=f"https://t.me/{me.username}?start=share")
    return Screen(say("share-in-private"), [[look], way_back(say)])
