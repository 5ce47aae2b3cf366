"""A puzzle's question and its answers, in plain sentences."""

from bot.services.puzzles.solving import Posed
from bot.wording.lessons import refutation_words
from bot.wording.reasons import line_reason
from bot.wording.words import move_words
from engine.coach.payoff import payoff_of
from engine.puzzles.memory import remembered
from engine.puzzles.puzzle import Puzzle
from language import Catalogue, key_of


def puzzle_note(say: Catalogue, posed: Posed) -> str:
    """Why it is this one, if that needs saying."""
    if posed.instead_of:
        return say("puzzle-of-kin", variant=say.game(posed.instead_of))
    return say("puzzle-own") if posed.is_own else ""


def question_words(say: Catalogue, puzzle: Puzzle) -> str:
    known = (
        say(key_of("puzzle-known", memory), cards=" ".join(map(str, cards)))
        for memory, cards in remembered(puzzle.position).items()
    )
    return "\n".join([*known, say("puzzle-question")])


def verdict_words(say: Catalogue, puzzle: Puzzle, choice: int) -> str:
    move = move_words(say, puzzle.position, puzzle.choices[choice])
    return say("puzzle-right" if choice == puzzle.right else "puzzle-wrong", move=move)


def explanation(say: Catalogue, puzzle: Puzzle, choice: int) -> str:
    """A right move with no payoff in sight works because of what it avoids."""
    position, move = puzzle.position, puzzle.choices[choice]
    if choice != puzzle.right:
        return refutation_words(say, position, move, puzzle.refutation(choice), of_a_game=False)
    reason = line_reason(say, position, puzzle.line)
    if payoff_of(position, puzzle.line):
        return reason
    trap = 0 if choice else 1
    named = say("puzzle-trap", move=move_words(say, position, puzzle.choices[trap]))
    return f"{reason} {named} {explanation(say, puzzle, trap)}"


def theme_words(say: Catalogue, puzzle: Puzzle) -> str:
    """It would give the answer away, so it comes only with one."""
    theme = say(key_of("puzzle-theme", puzzle.theme))
    return say("puzzle-about", theme=theme, difficulty=str(puzzle.difficulty))


def rating_words(say: Catalogue, posed: Posed, choice: int | None = None) -> str:
    """With what that choice has done to it."""
    first, rating = posed.first, str(posed.rating)
    if first is None or choice is None:
        return say("puzzle-rating", rating=rating)
    if first.points is None:
        return say("puzzle-unrated")
    points = f"{first.points:+}".replace("-", "−")
    key = "puzzle-rated" if choice == first.choice else "puzzle-rated-before"
    return say(key, rating=rating, points=points)
