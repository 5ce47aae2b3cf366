"""A result as a few lines that spoil nothing."""

from collections.abc import Sequence
from urllib.parse import quote, urlencode

from bot.screens.links import Link, start_link
from bot.screens.screen import WAY_BACK, Button, Identity, Place, Screen
from bot.screens.words import deal_name, html_name, score_line
from bot.services.sharing import SharedResult
from engine.moves import Deal
from engine.rules import Step
from engine.variants import RUNS_TO_WIN
from storage.standings import Score

STRIP_LENGTH = 10


def result_title(result: SharedResult) -> str:
    return f"🦂 {result.game.deal.variant.name} · {deal_name(result.game.deal)}"


def result_figures(result: SharedResult) -> str:
    game = result.game
    outcome = "Won" if game.won else f"Lost with {len(game.position.runs)}/{RUNS_TO_WIN} runs"
    outcome += f" on try {game.attempt}" * (game.attempt > 1)
    score = score_line(Score(game.assisted, game.ply, game.undos, round(game.seconds)))
    return f"{outcome}: {score}" + " · unassisted" * (not game.assisted)


def result_text(result: SharedResult) -> str:
    """Plain text, with nothing in it that HTML would read as markup."""
    strip = _strip(result.course) + ("🏆" if result.game.won else "🏳️")
    return f"{result_title(result)}\n{result_figures(result)}\n{strip}"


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


def beat_this(result: SharedResult, me: Identity) -> Button:
    return Button("Beat this", url=start_link(me, Link.CHALLENGE, result.game.token))


def share_button(result: SharedResult, me: Identity) -> Button:
    if me.inline_mode:
        return Button("📣 Share", inline_query=result.game.token)
    link = start_link(me, Link.CHALLENGE, result.game.token)
    query = urlencode({"url": link, "text": result_text(result)}, quote_via=quote)
    return Button("📣 Share", url=f"https://t.me/share/url?{query}")


def own_result_screen(result: SharedResult, me: Identity) -> Screen:
    legend = "<i>🟨 turned a card up · 🟦 dealt · 🟩 finished a run</i>"
    return Screen(f"{result_text(result)}\n\n{legend}", [[share_button(result, me)], WAY_BACK])


def group_result_screen(result: SharedResult, name: str, me: Identity) -> Screen:
    text = f"<b>{html_name(name)}</b>\n{result_text(result)}"
    return Screen(text, [[beat_this(result, me)]], Place.CARD)


NOTHING_YET = "Finish a game to share it"
