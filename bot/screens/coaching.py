"""Reviews and solutions."""

from collections.abc import Sequence
from functools import partial
from html import escape

from bot.screens.screen import WAY_BACK, Button, Op, Screen, button
from bot.screens.themes import theme_of
from bot.screens.words import counted, move_words
from bot.services.coach import Review
from bot.services.play import MAX_MESSAGE_MOVES
from engine.moves import Move
from engine.rules import play
from render.board import draw_board
from render.marks import arrow
from render.text import board_text
from render.view import BoardView, Marks
from storage.models import Game, Settings

THINKING = "Thinking…"
STILL_WORKING = "Still working on it…"
REWIND = button("⏪ Rewind", Op.REWIND, style="primary")


def _pictured(text: str, game: Game, view: BoardView, settings: Settings, action: Button) -> Screen:
    return Screen(
        text,
        [[action], WAY_BACK],
        stamp=game.stamp,
        picture=partial(draw_board, view, theme_of(settings)),
        without_picture=partial(board_text, view),
    )


def review_screen(game: Game, review: Review, settings: Settings) -> Screen:
    better = move_words(review.position, review.better)
    if review.played is None:
        text = f"🔍 This game could still be won. The next move was: {better}."
    elif review.certain:
        text = (
            f"🔍 <b>Move {review.ply + 1} lost the game</b>:"
            f" {move_words(review.position, review.played)}.\n"
            f"This would have kept the win: {better}."
        )
    else:
        text = (
            f"🔍 Before move {review.ply + 1} the game could be won, with: {better}.\n"
            "The solver could not tell in time which later move lost it."
        )
    mistake = arrow(review.played) if review.played and review.certain else None
    again = button("Restart", Op.RESTART) if game.ending else REWIND
    marks = Marks(hint=arrow(review.better), mistake=mistake)
    return _pictured(text, game, BoardView.of(review.position, marks), settings, again)


def no_win_found(certain: bool) -> Screen:
    if certain:
        text = "🔍 This deal could never be won, whatever was played."
    else:
        text = "🔍 The solver could not decide in time whether this game can be won."
    return Screen(text, [[button("New winnable deal", Op.NEW, "winnable")], WAY_BACK])


def win_review_screen(
    game: Game, own: Sequence[Move], solvers: Sequence[Move], settings: Settings
) -> Screen:
    if not solvers:
        text = f"🔍 You won in {counted(len(own), 'move')}, where the solver found no win in time."
        return Screen(text, [WAY_BACK])
    gap = len(own) - len(solvers)
    verdict = f"{abs(gap)} {'more' if gap > 0 else 'fewer'} than" if gap else "as many as"
    text = f"🔍 You won in {counted(len(own), 'move')}, {verdict} the solver's {len(solvers)}."
    position = game.deal.opening()
    for number, (mine, theirs) in enumerate(zip(own, solvers, strict=False), start=1):
        if mine != theirs:
            text += (
                f"\nThe lines part at move {number}. Yours: {move_words(position, mine)}."
                f" The solver's: {move_words(position, theirs)}."
            )
            line = button("Solver's line", Op.SOLUTION)
            view = BoardView.of(position, Marks(hint=arrow(theirs)))
            return _pictured(text, game, view, settings, line)
        position = play(position, mine)
    return Screen(f"{text} It is the very same line.", [WAY_BACK])


def solution_screen(game: Game, line: Sequence[Move]) -> Screen:
    start = "the deal" if game.won else "here"
    moves = escape("\n".join(map(str, line[:MAX_MESSAGE_MOVES])))
    cut = f" The first {MAX_MESSAGE_MOVES}:" * (len(line) > MAX_MESSAGE_MOVES)
    text = f"A win from {start} in {counted(len(line), 'move')}.{cut}\n<pre>{moves}</pre>"
    return Screen(text, [WAY_BACK])


def lost_screen(game: Game) -> Screen:
    way_out = button("🔍 Review", Op.REVIEW) if game.ending else REWIND
    text = "No line wins from here: this game can no longer be won."
    return Screen(text, [[way_out], WAY_BACK], stamp=game.stamp)
