"""The habits by which someone might answer without thinking. None may do better than chance."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from engine.coach.ranking import ranked_moves
from engine.model.moves import Area, Deal, Move
from engine.model.position import Position
from engine.rules import step


class Guess(Enum):
    TURNS_UP = auto()
    GOES_HOME = auto()
    EMPTIES_A_COLUMN = auto()
    FIRST_RANKED = auto()
    LONGEST_PACKET = auto()
    NEVER_THE_DEAL = auto()
    LEFTMOST = auto()


GAINS = Guess.TURNS_UP, Guess.GOES_HOME, Guess.EMPTIES_A_COLUMN
Appeal = dict[Guess, int]  # each habit takes the move that has the most


@lru_cache(maxsize=16)  # the tool weighs each move beside many others
def appeal_of(position: Position, move: Move) -> Appeal:
    # A player's own move may be one that has no button, such as to a second empty column.
    first_ranked = {Guess.FIRST_RANKED: -[*ranked_moves(position), move].index(move)}
    if isinstance(move, Deal):
        return dict.fromkeys(Guess, 0) | first_ranked
    made = step(position, move)
    is_column = move.origin.area is position.variant.family.tableau
    return first_ranked | {
        Guess.TURNS_UP: bool(made.turned_up),
        Guess.GOES_HOME: move.destination.area is Area.FOUNDATION or bool(made.finished),
        Guess.EMPTIES_A_COLUMN: move.origin.area is Area.COLUMN and not move.row,
        Guess.LONGEST_PACKET: len(made.moved),
        Guess.NEVER_THE_DEAL: True,
        Guess.LEFTMOST: -move.origin.number if is_column else 0,
    }


def edges(appeals: Sequence[Appeal], right: int) -> list[float]:
    """How much likelier than chance each habit is to be right; then the same for its opposite."""
    found = []
    for taken in max, min:
        for guess in Guess:
            values = [appeal[guess] for appeal in appeals]
            wanted = taken(values)
            share = 1 / values.count(wanted) if values[right] == wanted else 0
            found.append(share - 1 / len(values))
    return found


def is_tempting(appeal: Appeal) -> bool:
    """It gains something at once, or deals, or is one of the board's first two buttons."""
    is_deal = not appeal[Guess.NEVER_THE_DEAL]
    return is_deal or any(appeal[gain] for gain in GAINS) or appeal[Guess.FIRST_RANKED] > -2
