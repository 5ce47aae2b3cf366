"""A result as a few lines that spoil nothing."""

from itertools import pairwise, starmap
from urllib.parse import quote, urlencode

from bot.services.company.sharing import SharedResult
from bot.wording.links import Identity, Link, start_link
from bot.wording.words import deal_name, score_line
from engine.model.position import Goal, Position
from language import Catalogue
from storage.progress.standings import Score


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


def challenge_link(result: SharedResult, me: Identity) -> str:
    if result.can_be_beaten:
        return start_link(
            me, Link.CHALLENGE if result.game.final else Link.SAME_DEAL, result.game.token
        )
    return f"https://t.me/{me.username}"


def share_url(say: Catalogue, result: SharedResult, me: Identity) -> str:
    """It opens a draft, and needs no inline mode."""
    fields = {"url": challenge_link(result, me), "text": result_text(say, result)}
    return f"https://t.me/share/url?{urlencode(fields, quote_via=quote)}"
