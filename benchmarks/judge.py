"""A judge of deals for any game: a player that looks four moves ahead on the face-up cards.

It takes no part in choosing deals, and shares only the rules with the players that do.
"""

from functools import lru_cache
from itertools import accumulate, pairwise
from operator import itemgetter
from random import Random

from benchmarks import scorpion_judge
from engine.model.cards import BLANK
from engine.model.moves import DEAL, Offer
from engine.model.position import Column, Goal, Position, Variant
from engine.rules import legal_moves, offers
from engine.solver.space import after_offer
from engine.variants import SCORPION

DEPTH = 4
_WIDTH = 8  # lines that it keeps in mind at each depth
_PATIENCE = 15  # lines in a row that gain nothing, before it gives up

_FACE_DOWN_CARD = -10
_CARD_LEFT = -2
_OUT_OF_SEQUENCE = -2
_OUT_OF_SUIT = -2  # where runs win
_ON_A_LOWER_CARD = -2  # where foundations win
_IN_STOCK_OR_CELL = -3
_EMPTY_COLUMN = 5  # if any card may fill it
_MOVE = -0.3
_WHIM = 1.0  # the most that chance adds to a line

Line = tuple[Offer, ...]


def wins(position: Position, chance: Random) -> bool:
    if position.variant.family == SCORPION.family:  # the same idea, many times faster
        return scorpion_judge.wins(position, chance)
    visited: set[object] = set()
    record, idle = float("-inf"), 0
    while not position.won:
        seen = position.veiled()
        visited.add(_look(seen))
        worth = _worth(seen)
        record, idle = (worth, 0) if worth > record else (record, idle + 1)
        gain, line = _best_line(seen, visited, chance)
        spaces = 0 if position.variant.kings_only else position.columns.count(())
        can_deal = _has_more_to_show(position) and DEAL in legal_moves(position)
        if can_deal and (gain <= worth or idle >= 2):
            line, record = (Offer(DEAL),), float("-inf")
        elif spaces and _has_more_to_show(position) and idle >= 2:  # make way for the deal
            line = _best_fill(seen)
        if not line or idle > _PATIENCE:
            return False
        for offer in line:
            position, unseen = after_offer(position, offer), position.unseen
            if position.unseen < unseen:
                break
    return True


def _has_more_to_show(position: Position) -> bool:
    return bool(position.stock) and not position.stock_seen


def _best_fill(seen: Position) -> Line:
    afters = {offer: after_offer(seen, offer) for offer in offers(seen)}
    fills = [o for o in afters if afters[o].columns.count(()) < seen.columns.count(())]
    return (max(fills, key=lambda offer: _worth(afters[offer])),) if fills else ()


def _look(seen: Position) -> object:
    return seen.columns, frozenset(seen.reserve), seen.foundations, seen.waste + seen.stock


def _best_line(seen: Position, visited: set[object], chance: Random) -> tuple[float, Line]:
    """The best line without a deal, and its worth. One that turns up a card ends there."""
    best: tuple[float, Line] = (float("-inf"), ())
    lines: list[tuple[float, Line, Position]] = [(0, (), seen)]
    met = set(visited)
    for depth in range(1, DEPTH + 1):
        longer = []
        for _, line, position in lines:
            for offer in offers(position):
                if offer.move == DEAL or (offer.turns and _has_more_to_show(position)):
                    continue
                if _look(after := after_offer(position, offer)) not in met:
                    met.add(_look(after))
                    worth = _worth(after) + _MOVE * depth + _WHIM * chance.random()
                    longer.append((worth, (*line, offer), after))
        longer.sort(key=itemgetter(0), reverse=True)
        if longer and longer[0][0] > best[0]:
            best = longer[0][:2]
        lines = [each for each in longer if each[2].unseen == seen.unseen][:_WIDTH]
    return best


def _worth(seen: Position) -> float:
    if seen.won:
        return float("inf")
    variant = seen.variant
    worth = _CARD_LEFT * variant.family.cards_left(seen) + _FACE_DOWN_CARD * sum(seen.hidden)
    if variant.family.goal is Goal.LAYOUT:
        return worth
    worth += _IN_STOCK_OR_CELL * (len(seen.stock + seen.waste) + sum(map(bool, seen.reserve)))
    return worth + sum(_column_worth(variant, column) for column in seen.columns)


@lru_cache(maxsize=1 << 14)
def _column_worth(variant: Variant, column: Column) -> int:
    if not column:
        return 0 if variant.kings_only else _EMPTY_COLUMN
    family, worth = variant.family, 0
    lowest = accumulate((card.rank for card in column), min)
    for (under, card), least in zip(pairwise(column), lowest, strict=False):
        if card == BLANK:
            continue
        if not family.build.allows(card, under):
            worth += _OUT_OF_SEQUENCE
        if family.goal is Goal.RUNS and not card.goes_on(under):
            worth += _OUT_OF_SUIT
        if family.goal is not Goal.RUNS and least < card.rank:
            worth += _ON_A_LOWER_CARD
    return worth
