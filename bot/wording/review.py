"""A review, in words."""

from bot.services.coach.review import Review, WinReview
from bot.wording.reasons import offer_reason, review_words
from bot.wording.words import offer_words
from language import Catalogue
from language.emphasis import bold, italic
from storage.models import Game


def review_text(say: Catalogue, game: Game, review: Review) -> str:
    if isinstance(review, WinReview):
        text, is_advice = _of_a_win(say, game, review), bool(review.solvers)
    else:
        heading, words = review_words(say, review.found, review.position)
        text = f"🔍 {bold(heading)}\n{words}" if heading else f"🔍 {words}"
        is_advice = review.position is not None
    return f"{text}\n{italic(advice_cost(say, game))}" if is_advice else text


def advice_cost(say: Catalogue, game: Game) -> str:
    return say("advice-costs-later" if game.won else "advice-costs")


def _of_a_win(say: Catalogue, game: Game, review: WinReview) -> str:
    own, solvers = review.own, review.solvers
    if not solvers:
        return say("review-won-alone", count=len(own))
    gap = len(own) - len(solvers)
    key = "review-won-longer" if gap > 0 else "review-won-shorter" if gap else "review-won-level"
    text = say(key, count=len(own), gap=abs(gap), solvers=len(solvers))
    if (parting := review.parting(game.deal.opening())) is None:
        return f"{text} {say('review-same-line')}"
    number, position, *offers = parting
    mine, theirs = (offer_words(say, position, offer) for offer in offers)
    part = say("review-lines-part", number=number, own=mine, solvers=theirs)
    return f"{text}\n{part} {offer_reason(say, position, parting.solvers)}"
