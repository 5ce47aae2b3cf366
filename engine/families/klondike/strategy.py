"""How Klondike is played well."""

from engine.families.foundations import foundation_of
from engine.families.klondike.space import KlondikeSpace
from engine.families.planning import PlanningStrategy
from engine.moves import DEAL, Move, card_move
from engine.players.planner import Habits
from engine.position import Position
from engine.rules import play


class KlondikeStrategy(PlanningStrategy):
    space_type = KlondikeSpace
    careless = Habits(boards=1, depth=1, effort=0, whim=12)
    careful = Habits(boards=60, depth=5, effort=0.3, whim=1)
    hinting = Habits(boards=600, depth=8, effort=0.3)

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
            if move := _move_home(position):
                turned.clear()
            elif len(position.waste) in turned:
                return None
            else:
                turned.add(len(position.waste))
            moves.append(move or DEAL)
            position = play(position, moves[-1])
        return tuple(moves)


def _move_home(position: Position) -> Move | None:
    family = position.variant.family
    for pile in family.piles(position):
        cards = position.cards(pile)
        if cards and cards[-1] in family.takes(position, home := foundation_of(cards[-1])):
            return card_move(pile, len(cards) - 1, home)
    return None
