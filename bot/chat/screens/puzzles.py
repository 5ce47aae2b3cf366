"""A puzzle's message, before and after the answer."""

from enum import StrEnum, auto

from bot.chat.screens.screen import Button, Op, Rows, Screen, button, in_rows
from bot.chat.screens.table.board import with_picture
from bot.chat.screens.table.move_buttons import move_label
from bot.services.puzzles.solving import Posed
from bot.wording.links import Identity, puzzle_link
from bot.wording.puzzles import (
    explanation,
    puzzle_note,
    question_words,
    rating_words,
    theme_words,
    verdict_words,
)
from engine.puzzles.puzzle import Puzzle
from language import Catalogue
from language.emphasis import bold, italic
from render.marks import advice_marks, arrow, refutation_view
from render.view import BoardView, Marks
from storage.models import Chat, Settings
from storage.progress.puzzles import Count


class Step(StrEnum):
    """The first word of a button's argument. The puzzle's id follows it."""

    ANSWER = auto()  # and then the choice
    NEXT = auto()  # and then the game
    PLAY = auto()


def question_screen(say: Catalogue, posed: Posed, settings: Settings) -> Screen:
    return _question(say, posed, settings, rating_words(say, posed), [])


def group_screen(
    say: Catalogue, posed: Posed, group: Chat, me: Identity, count: Count | None = None
) -> Screen:
    """The same for all, whatever they have answered. It is explained to each in private."""
    why = Button(say("button-puzzle-why"), url=puzzle_link(me, posed.puzzle.id, group.id))
    footer = say("puzzle-count", **count._asdict()) if count else say("puzzle-for-all")
    return _question(say, posed, group.settings, footer, [[why, _next(say, posed.puzzle, None)]])


def _question(say: Catalogue, posed: Posed, settings: Settings, footer: str, more: Rows) -> Screen:
    puzzle = posed.puzzle
    title = bold(say("puzzle-title", variant=say.game(puzzle.variant)))
    lines = f"🧩 {title}", puzzle_note(say, posed), question_words(say, puzzle), italic(footer)
    choices = [_choice(say, puzzle, n, f"{n + 1}.") for n in range(len(puzzle.choices))]
    view = BoardView.of(puzzle.position, Marks(choices=tuple(map(arrow, puzzle.choices))))
    screen = Screen("\n".join(filter(None, lines)), [*in_rows(choices, 2), *more])
    return with_picture(say, screen, view, settings)


def answer_screen(say: Catalogue, posed: Posed, settings: Settings, choice: int) -> Screen:
    """The other moves stay as buttons, to be looked at."""
    puzzle, position = posed.puzzle, posed.puzzle.position
    if choice == puzzle.right:
        view = BoardView.of(position, advice_marks(position, puzzle.line))
    else:
        view = refutation_view(position, puzzle.choices[choice], puzzle.tries[choice])
    lines = (
        bold(verdict_words(say, puzzle, choice)),
        explanation(say, puzzle, choice),
        italic(theme_words(say, puzzle)),
        rating_words(say, posed, choice),
    )
    others = [
        _choice(say, puzzle, other, "✅" if other == puzzle.right else "❌")
        for other in range(len(puzzle.choices))
        if other != choice
    ]
    play_on = button(say("button-puzzle-play-on"), Op.PUZZLE, f"{Step.PLAY} {puzzle.id}")
    rows = [*in_rows(others, 2), [play_on, _next(say, puzzle, "primary")]]
    return with_picture(say, Screen("\n".join(lines), rows), view, settings)


def answer_toast(say: Catalogue, posed: Posed, choice: int) -> str:
    return f"{verdict_words(say, posed.puzzle, choice)} {rating_words(say, posed, choice)}"


def _choice(say: Catalogue, puzzle: Puzzle, choice: int, mark: str) -> Button:
    label = move_label(say, puzzle.position, puzzle.choices[choice])
    return button(f"{mark} {label}", Op.PUZZLE, f"{Step.ANSWER} {puzzle.id} {choice}")


def _next(say: Catalogue, puzzle: Puzzle, style: str | None) -> Button:
    argument = f"{Step.NEXT} {puzzle.id} {puzzle.variant.id}"
    return button(say("button-puzzle-next"), Op.PUZZLE, argument, style)
