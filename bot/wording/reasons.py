"""The coach's reasoning, in plain sentences."""

from bot.wording.words import column_name, move_words, offer_words
from engine.coach.odds import Judgement, Odds
from engine.coach.proofs import BlockedCard, Lock, Ring, Stranded
from engine.coach.reasons import (
    BringsIntoPlay,
    Builds,
    Clears,
    Deals,
    EmptiesColumn,
    FillsColumn,
    FinishesRun,
    Frees,
    FreesForHome,
    Gain,
    GoesHome,
    Joins,
    Reason,
    TurnsUp,
    Uncovers,
    reason_for,
)
from engine.coach.shortcuts import first_offer
from engine.coach.spots import Spot
from engine.model.moves import Offer
from engine.model.position import Position, Variant
from engine.review import GameReview
from engine.rules import after_turns
from language import Catalogue, key_of


def _name(say: Catalogue, variant: Variant, spot: Spot) -> str:
    if variant.has_twins and spot.column is not None:
        return say("card-in", card=str(spot.card), column=column_name(spot.column))
    return str(spot.card)


def _gain(gain: Gain | None) -> dict[str, str]:
    match gain:
        case FinishesRun(suit):
            return {"gain": "run", "what": suit.symbol}
        case TurnsUp(column):
            return {"gain": "turn", "what": column_name(column)}
        case EmptiesColumn(column):
            return {"gain": "empty", "what": column_name(column)}
    return {"gain": "none", "what": ""}


def reason_words(say: Catalogue, variant: Variant, reason: Reason) -> str:
    match reason:
        case Frees(card, child, then):
            return say("reason-frees", card=str(card.card), other=str(child.card), **_gain(then))
        case Joins(card):
            return say("reason-joins", card=str(card.card))
        case Uncovers(card):
            return say("reason-uncovers", card=_name(say, variant, card))
        case FillsColumn(card, column):
            return say("reason-fills", card=str(card.card), column=column_name(column))
        case Builds(card):
            return say("reason-builds", card=str(card.card))
        case GoesHome(_, safe):
            return say("reason-safely-home" if safe else "reason-goes-home")
        case FreesForHome(card):
            return say("reason-frees-for-home", card=str(card.card))
        case BringsIntoPlay(card):
            return say("reason-brings-into-play", card=str(card.card), area=card.pile.area.value)
        case Clears(following, uncovered):
            return say("reason-clears", following=following, uncovered=uncovered)
        case Deals(why, cards, None):
            return say(key_of("why-deal", why), count=cards)
        case Deals(why, cards, Spot(card)):
            hope = say("reason-stock-may-hold", card=str(card), other=str(card.parent))
            return f"{say(key_of('why-deal', why), count=cards)} {hope}"
        case FinishesRun() | TurnsUp() | EmptiesColumn():
            return say("reason-gains", **_gain(reason))
    raise AssertionError(reason)


def offer_reason(say: Catalogue, position: Position, offer: Offer) -> str:
    reason = reason_for(after_turns(position, offer), offer.move)
    return reason_words(say, position.variant, reason)


def lock_words(say: Catalogue, variant: Variant, lock: Lock) -> str:
    if isinstance(lock, Ring):
        waits = [_wait(say, variant, wait) for wait in lock.waits]
        return " ".join(waits if variant.kings_only else [*waits, say("lock-no-space")])
    if isinstance(lock, Stranded):
        card = _name(say, variant, lock.card)
        return say(key_of("lacks", lock.lack), card=card, other=str(lock.card.card.parent))
    return say("lock-dead-end")


def _wait(say: Catalogue, variant: Variant, wait: BlockedCard) -> str:
    return say(
        key_of("waits", wait.obstacle),
        card=_name(say, variant, wait.card),
        other=str(wait.parent.card),
        blockers=say.listed((_name(say, variant, each) for each in wait.blockers), "list-or"),
    )


def review_words(say: Catalogue, review: GameReview, position: Position | None) -> tuple[str, str]:
    """A heading, if a move is judged, and the explanation. `position` is the last winnable one."""
    if position is None:
        return "", say("review-never" if review.point.certain else "review-no-time")
    if review.better is None:
        return "", say("review-nothing-lost")
    offer = first_offer(position, review.point.line)  # "deal" alone would not say what for
    better, reason = offer_words(say, position, offer), offer_reason(say, position, offer)
    if review.played is None or review.odds is None or review.number is None:
        key = "review-still-winnable" if review.point.certain else "review-uncertain"
        number = (review.point.last_winnable or 0) + 1
        return "", f"{say(key, number=number, better=better)} {reason}"

    played = move_words(say, position, review.played)
    lost_by = say("review-lost-by", number=review.number, played=played)
    key = "review-only-hidden" if review.verdict == Judgement.LUCK else "review-better"
    instead = say(key, better=better, reason=reason)
    if review.lock:
        locks = say("review-locks", lock=lock_words(say, position.variant, review.lock))
        lines = (lost_by, locks, instead)
    else:
        lines = (lost_by, instead, _odds(say, review.odds))
    return say(key_of("verdict", review.verdict)), "\n".join(lines)


def _odds(say: Catalogue, odds: Odds) -> str:
    if odds.exact and odds.shuffles == 1:
        return say("review-all-known")
    played, better = odds.played_wins, odds.better_wins
    return say("review-odds", shuffles=odds.shuffles, played=played, better=better)
