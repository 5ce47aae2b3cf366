"""Plays out a game that is decided."""

from engine.model.cards import KING
from engine.model.moves import Move
from engine.model.position import Position
from engine.rules import play
from engine.solver.scorpion.board import RANK, Piles, piles_of
from engine.solver.scorpion.shifts import Shift, public_move, shifted, useful_shifts


def finish(position: Position) -> tuple[Move, ...] | None:
    """The moves that win by one rule, if nothing is hidden and the game is not yet won.

    Of the cards that are out of place and can go home, a King to an empty column and any other
    card onto a parent, always move the highest.
    """
    if position.unseen or position.won:
        return None
    piles, shifts = piles_of(position), []
    while any(piles):
        homeward = [s for s in useful_shifts(position.variant, piles) if _goes_home(piles, s)]
        if not homeward:
            return None
        shifts.append(max(homeward, key=lambda shift: piles[shift[0]][shift[1]] & RANK))
        piles = shifted(piles, shifts[-1])
    moves = []
    for shift in shifts:
        moves.append(public_move(position, shift))
        position = play(position, moves[-1])
    return tuple(moves)


def _goes_home(piles: Piles, shift: Shift) -> bool:
    source, row, target = shift
    card = piles[source][row]
    if not piles[target]:
        return card & RANK == KING
    return not row or source == len(piles) - 1 or piles[source][row - 1] != card + 1
