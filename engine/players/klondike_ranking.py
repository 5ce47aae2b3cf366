"""Orders Klondike's offers by what is in sight."""

from enum import IntEnum, auto

from engine.model.moves import WASTE, Area, Deal, Offer
from engine.model.position import Position
from engine.rules import offers
from engine.solver.foundation_space import CODES, HOME, homes_of
from engine.solver.klondike.space import KlondikeSpace


class _Worth(IntEnum):
    SAFE = auto()
    TURNS_UP = auto()  # or starts a hop that does
    NEEDED = auto()
    PLAYS = auto()
    DEALS = auto()
    SHUFFLES = auto()


def ranked(space: KlondikeSpace, position: Position) -> list[Offer]:
    seen = position.veiled()
    board = space.board_of(seen)
    table, safe = space.table(board), space.safe_cards(homes_of(seen.foundations))
    starts: dict[tuple[int, bool], tuple[_Worth, float]] = {}  # by card, and whether it goes home
    for after, steps in table.hops():
        if steps:
            key = steps[0][0], steps[0][1] == HOME
            worth = _Worth.TURNS_UP if space.shows_blank(after) else _Worth.PLAYS
            outcome = worth, space.sight_cost(after)
            starts[key] = min(outcome, starts.get(key, outcome))
    talon, cost_now = dict(space.talon_in_reach(seen)), space.sight_cost(board)

    def rank(offer: Offer) -> tuple[_Worth, int, float]:
        move = offer.move
        if isinstance(move, Deal):
            return _Worth.DEALS, 0, 0
        drawn, home = move.origin == WASTE, move.destination.area is Area.FOUNDATION
        card = CODES[talon[offer.turns] if drawn else seen.cards(move.origin)[move.row]]
        usual = _Worth.PLAYS if drawn else _Worth.SHUFFLES
        worth, cost = starts.get((card, home), (usual, cost_now))
        if home and card in safe:
            worth = _Worth.SAFE
        elif not home and move.origin.area is not Area.COLUMN and table.is_needed(card):
            worth = min(worth, _Worth.NEEDED)
        return worth, offer.turns, cost - home

    return sorted(offers(position), key=rank)
