"""How Klondike is played well."""

from enum import IntEnum, auto

from engine.model.moves import DEAL, WASTE, Area, Deal, Move, Offer
from engine.model.position import Position
from engine.players.strategy import Strategy
from engine.rules import offers, play
from engine.rules.foundations import moves_home
from engine.solver.foundation_space import CODES, HOME, homes_of
from engine.solver.klondike.space import KlondikeSpace


class _Worth(IntEnum):
    SAFE = auto()
    TURNS_UP = auto()  # or starts a hop that does
    NEEDED = auto()
    PLAYS = auto()
    DEALS = auto()
    SHUFFLES = auto()


class KlondikeStrategy(Strategy):
    space: KlondikeSpace
    lookahead = 20
    glance = 300

    def ranked(self, position: Position) -> list[Offer]:
        seen, space = position.veiled(), self.space
        board = space.board_of(seen)
        spread, safe = space.spread(board), space.safe_cards(homes_of(seen.foundations))
        starts: dict[
            tuple[int, bool], tuple[_Worth, float]
        ] = {}  # by card, and whether it goes home
        for after, steps in spread.hops():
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
            elif not home and move.origin.area is not Area.COLUMN and spread.is_needed(card):
                worth = min(worth, _Worth.NEEDED)
            return worth, offer.turns, cost - home

        return sorted(offers(position), key=rank)

    def finish(self, position: Position) -> tuple[Move, ...] | None:
        """Sends home whatever can go, and deals when nothing can.

        Drawing one, that wins once no column hides a card, whatever order the stock is in.
        """
        unknown = sum(position.hidden) if position.variant.family.fan() == 1 else position.unseen
        if unknown or position.won:
            return None
        moves: list[Move] = []
        turned: set[int] = set()  # how far the stock has been, since a card last went home
        while not position.won:
            if move := next((move for _, move in moves_home(position)), None):
                turned.clear()
            elif len(position.waste) in turned:
                return None
            else:
                turned.add(len(position.waste))
            moves.append(move or DEAL)
            position = play(position, moves[-1])
        return tuple(moves)
