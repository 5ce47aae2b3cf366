"""How Klondike is played well."""

from random import Random

from engine.model.moves import DEAL, Move, Offer
from engine.model.position import Position, Variant
from engine.players.klondike_ranking import ranked
from engine.players.planner import Habits, play_out
from engine.players.planning import PlanningStrategy
from engine.rules import play
from engine.rules.foundations import moves_home
from engine.solver.klondike.space import HastySpace, KlondikeSpace

_LOOKAHEAD = 20  # boards: a warning looks a few moves ahead, and is not the solver


class KlondikeStrategy(PlanningStrategy):
    space_type = KlondikeSpace
    space: KlondikeSpace
    careless = Habits(boards=1, depth=1, effort=0, whim=6, patience=12)
    careful = Habits(boards=300, depth=8, effort=0.3, whim=0.5, patience=20)
    hinting = Habits(boards=1500, depth=12, effort=0.3)
    glance = 300

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        self._hasty = HastySpace(variant)

    def careless_wins(self, position: Position, chance: Random) -> bool:
        return bool(play_out(self._hasty, position, self.careless, chance))

    def ranked(self, position: Position) -> list[Offer]:
        return ranked(self.space, position)

    def leads_nowhere(self, seen: Position) -> bool:
        """Looks by hops, since single moves would spend the look on turning the stock."""
        space = self.space
        waiting = [space.board_of(seen)]
        reached = set(waiting)
        while waiting:
            board = waiting.pop()
            if space.is_won(board) or space.shows_blank(board) or len(reached) > _LOOKAHEAD:
                return False
            onward = {*space.successors(board), *space.long_shots(board)} - reached
            reached |= onward
            waiting += onward
        return True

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
