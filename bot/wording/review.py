"""A review and its pages, in words."""

from bot.services.coach.review import Review
from bot.wording.lessons import (
    decision_words,
    habit_words,
    refutation_words,
    review_words,
    win_words,
)
from bot.wording.words import move_words
from engine.model.moves import Move
from engine.model.position import Position
from engine.review.estimates import Decision
from engine.review.refutation import Refutation
from engine.review.wins import WinReview
from language import Catalogue
from language.emphasis import bold, italic
from storage.models import Game

_MOST_LETTERS = 1020  # that a caption takes


def review_text(say: Catalogue, game: Game, review: Review) -> str:
    """If it is too long, its last findings are left to their pages."""
    cost = [italic(advice_cost(say, game))] if review.position else []
    if isinstance(review.found, WinReview):
        lines = [_length(say, game, len(review.moves)), *win_words(say, review.found)]
    else:
        heading, words = review_words(say, review.found, review.position)
        lines = (f"🔍 {bold(heading)}\n{words}" if heading else f"🔍 {words}").split("\n")
    while len(text := "\n".join(lines + cost)) > _MOST_LETTERS:
        lines.pop()
    return text


def advice_cost(say: Catalogue, game: Game) -> str:
    return say("advice-costs-later" if game.won else "advice-costs")


def _length(say: Catalogue, game: Game, count: int) -> str:
    solvers = len(game.deal.line.split())
    if not solvers:
        return say("review-won-alone", count=count)
    gap = count - solvers
    key = "review-won-longer" if gap > 0 else "review-won-shorter" if gap else "review-won-level"
    return say(key, count=count, gap=abs(gap), solvers=solvers)


def decision_text(say: Catalogue, decision: Decision) -> str:
    words = decision_words(say, decision, with_reason=True)
    return f"🔍 {say('review-estimate')}\n{words}\n{habit_words(say, decision.habit, {})}".strip()


def refutation_text(
    say: Catalogue, ply: int, position: Position, move: Move, why: Refutation
) -> str:
    lost_by = say("review-lost-by", number=ply + 1, played=move_words(say, position, move))
    return f"🔍 {lost_by}\n{refutation_words(say, position, move, why)}".strip()
