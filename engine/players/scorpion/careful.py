"""The two planners who choose Scorpion's deals.

Each is someone else at every try, so that a deal cannot pass by suiting one player.
"""

from random import Random

from engine.model.position import Position
from engine.players.planner import Habits, Plan, wins
from engine.players.scorpion.taste import EAGER, THRIFTY, TasteSpace, drawn_from
from engine.solver.piles import TURNED, UNSEEN, piles_of, shifted
from engine.solver.scorpion.board import veiled
from engine.solver.space import Board

# Far fewer than the hint looks at: a deal that needs deep thought is not one to call fair.
_HABITS = Habits(boards=60, depth=60, effort=0, patience=4)


def eager_wins(position: Position, chance: Random) -> bool:
    space = TasteSpace(position.variant, drawn_from(EAGER, chance), whims=chance)
    habits = _HABITS._replace(effort=space.taste.move)
    return wins(space, _CompactGame(space, position), habits, chance)


def thrifty_wins(position: Position, chance: Random) -> bool:
    """It plans on past a card that it turns up, though not past the deal."""
    space = TasteSpace(position.variant, drawn_from(THRIFTY, chance), whims=chance)
    habits = _HABITS._replace(effort=space.taste.move, looks_past=_is_no_deal)
    return wins(space, _CompactGame(space, position), habits, chance)


def _is_no_deal(before: Board, after: Board) -> bool:
    """A board ends with its stock."""
    return before[-1] != UNSEEN or after[-1] == UNSEEN


class _CompactGame:
    """Choosing one deal takes hundreds of games, and the rules themselves are too slow for that."""

    def __init__(self, space: TasteSpace, position: Position) -> None:
        self._space, self._piles = space, piles_of(position)

    @property
    def won(self) -> bool:
        return not any(self._piles)

    def look(self) -> Board:
        self._seen = veiled(self._space.variant, self._piles)
        return self._space.joined(self._seen)

    def follow(self, plan: Plan) -> bool:
        seen = self._seen
        for board in plan:
            (shift,) = self._space.shifts_to(seen, board)
            self._piles, seen = shifted(self._piles, shift), shifted(seen, shift)
            if TURNED in board:
                return True
        return False
