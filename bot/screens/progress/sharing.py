"""A result as a few lines that spoil nothing."""

from collections.abc import Sequence
from urllib.parse import quote, urlencode

from bot.screens.links import Link, start_link
from bot.screens.screen import Button, Identity, Place, Screen, way_back
from bot.screens.words import deal_name, html_name, score_line
from bot.services.progress.sharing import SharedResult
from engine.moves import Deal
from engine.rules import Step
from engine.variants import RUNS_TO_WIN
from language import Catalogue
from storage.standings import Score

STRIP_LENGTH = 10


def result_title(say: Catalogue, result: SharedResult) -> str:
    return f"🦂 {result.game.deal.variant.name} · {deal_name(say, result.game.deal)}"


def result_figures(say: Catalogue, result: SharedResult) -> str:
    game = result.game
    score = score_line(say, Score(game.assisted, game.ply, game.undos, round(game.seconds)))
    return say(
        "result-won" if game.won else "result-lost",
        runs=len(game.position.runs),
        total=RUNS_TO_WIN,
        tries=game.attempt,
        score=score if game.assisted else f"{score} · {say('unassisted')}",
    )


def result_text(say: Catalogue, result: SharedResult) -> str:
    """Plain text, with nothing in it that HTML would read as markup."""
    strip = _strip(result.course) + ("🏆" if result.game.won else "🏳️")
    return f"{result_title(say, result)}\n{result_figures(say, result)}\n{strip}"


def _strip(course: Sequence[Step]) -> str:
    cells = min(STRIP_LENGTH, len(course))
    edges = [len(course) * cell // cells for cell in range(cells)]
    return "".join(
        map(_square, (course[a:b] for a, b in zip(edges, [*edges[1:], None], strict=False)))
    )


def _square(stretch: Sequence[Step]) -> str:
    if any(made.finished for made in stretch):
        return "🟩"
    if any(isinstance(made.move, Deal) for made in stretch):
        return "🟦"
    return "🟨" if any(made.turned_up for made in stretch) else "⬜"


def beat_this(say: Catalogue, result: SharedResult, me: Identity) -> Button:
    return Button(say("button-beat-this"), url=start_link(me, Link.CHALLENGE, result.game.token))


def share_button(say: Catalogue, result: SharedResult, me: Identity) -> Button:
    if me.inline_mode:
        return Button(say("button-share"), inline_query=result.game.token)
    link = start_link(me, Link.CHALLENGE, result.game.token)
    query = urlencode({"url": link, "text": result_text(say, result)}, quote_via=quote)
    return Button(say("button-share"), url=f"https://t.me/share/url?{query}")


def own_result_screen(say: Catalogue, result: SharedResult, me: Identity) -> Screen:
    text = f"{result_text(say, result)}\n\n{say('result-legend')}"
    return Screen(text, [[share_button(say, result, me)], way_back(say)])


def group_result_screen(say: Catalogue, result: SharedResult, name: str, me: Identity) -> Screen:
    text = f"<b>{html_name(say, name)}</b>\n{result_text(say, result)}"
    return Screen(text, [[beat_this(say, result, me)]], Place.KEPT)
