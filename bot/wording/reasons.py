"""The coach's reasoning, in plain sentences."""

from collections.abc import Sequence

from bot.wording.words import column_name, offer_words
from engine.coach.costs import Cost, cost_of
from engine.coach.foresight import foresee
from engine.coach.locks import lock_after
from engine.coach.payoff import payoff_of
from engine.coach.proofs import BlockedCard, Lock, Outnumbered, Ring, Stranded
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
from engine.coach.spots import Spot
from engine.model.moves import Offer
from engine.model.position import Position, Variant
from engine.review.natural import Failing
from engine.rules import after_turns
from language import Catalogue, key_of

_MOST_TAPS_NAMED = 3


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
    if isinstance(lock, Outnumbered):
        cards = say.listed(spot.card for spot in lock.spots)
        return say("lock-outnumbered", cards=cards, left=len(lock.spots) - 1)
    return say("lock-dead-end")


def _wait(say: Catalogue, variant: Variant, wait: BlockedCard) -> str:
    return say(
        key_of("waits", wait.obstacle),
        card=_name(say, variant, wait.card),
        other=str(wait.parent.card),
        blockers=say.listed((_name(say, variant, each) for each in wait.blockers), "list-or"),
    )


def line_reason(say: Catalogue, position: Position, line: Sequence[Offer]) -> str:
    """What a line's first tap is for, and the taps that get there."""
    payoff = payoff_of(position, line)
    if payoff is None:
        return offer_reason(say, position, line[0])
    what = payoff.suit.symbol if payoff.suit else column_name(payoff.column)
    gain = say(
        key_of("payoff", payoff.prize), count=len(payoff.line), cards=payoff.cards, what=what
    )
    then = say("payoff-then", line=line_words(say, position, payoff.line, skip=1))
    return f"{gain} {then}"


def line_words(say: Catalogue, position: Position, line: Sequence[Offer], skip: int = 0) -> str:
    """Its first few taps, and none that would name an unseen card. It ends the sentence."""
    taps = list(foresee(position, line[: skip + _MOST_TAPS_NAMED]))
    words = "; ".join(offer_words(say, tap.before, tap.offer) for tap in taps[skip:])
    return words + ("…" if len(taps) < len(line) else ".")


def cost_words(say: Catalogue, cost: Cost | None) -> str:
    if cost is None:
        return ""
    return say(
        key_of("cost", cost.price), card=str(cost.card), other=str(cost.other), left=cost.left
    )


def failing_words(
    say: Catalogue, position: Position, rival: Offer, failing: Failing, instead: Sequence[Offer]
) -> str:
    words = [say(key_of("natural", failing), rival=offer_words(say, position, rival))]
    lock = None if rival.turns else lock_after(position, rival.move)
    if lock and lock.spots:
        words.append(lock_words(say, position.variant, lock))
    elif failing is not Failing.UNPROVEN:
        words.append(cost_words(say, cost_of(position, rival, instead)))
    return " ".join(filter(None, words))
