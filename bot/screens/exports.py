"""A game to take away: its record, or its replay."""

from html import escape

from bot.screens.screen import TO_BOARD, WAY_BACK, Attachment, Op, Place, Screen, button
from bot.screens.themes import SECONDS_PER_MOVE
from bot.screens.words import counted, deal_name, listed
from engine.records import Record
from storage.models import Game

DRAWING = "Drawing the replay…"
UNKNOWN_SPEED = f"The speeds are {listed(SECONDS_PER_MOVE)}."
_MAX_TEXT = 4000  # a message holds 4,096 characters


def record_screen(record: Record) -> Screen:
    text = str(record)
    if len(text) <= _MAX_TEXT:
        return Screen(f"<pre>{escape(text.strip())}</pre>", [WAY_BACK])
    file = Attachment(f"{record.variant.id}-{record.number}.txt", text.encode())
    return Screen(
        "Too long for a message, so here it is as a file.",
        [[TO_BOARD]],
        Place.CARD,
        attachment=file,
    )


def replay_screen(game: Game, gif: bytes, speed: str) -> Screen:
    text = f"🎞 {game.deal.variant.name} · {deal_name(game.deal)} · {counted(game.ply, 'move')}"
    speeds = [
        button(other.title(), Op.REPLAY, other) for other in SECONDS_PER_MOVE if other != speed
    ]
    file = Attachment("replay.gif", gif)
    return Screen(text, [[TO_BOARD, *speeds]], Place.CARD, game.stamp, attachment=file)
