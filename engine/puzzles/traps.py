"""Sorts the plausible moves into those proven to win and those that can be seen to lose."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.ranking import ranked_moves
from engine.hint import winning_line
from engine.model.moves import DEAL, Move, Offer
from engine.model.position import Position
from engine.review.proving import loses_in_sight
from engine.review.refutation import best_try
from engine.rules import play
from engine.solver import Verdict, solve

PLAUSIBLE = 6  # the first so many in the order of the board's buttons, and the deal
SMALL_SEARCH = 150  # positions: a loss that takes more to prove is no matter of half a minute
LONGEST_REFUTATION = 6  # taps


class Loss(NamedTuple):
    line: tuple[Offer, ...]  # the best try after the move
    explored: int  # positions that it takes to prove


class Trap(NamedTuple):
    wins: dict[Move, tuple[Move, ...]]  # each with the moves that win after it
    losses: dict[Move, Loss]


def plausible_moves(position: Position) -> list[Move]:
    ranked = ranked_moves(position)
    return [move for place, move in enumerate(ranked) if place < PLAUSIBLE or move == DEAL]


def survey(position: Position, win: Sequence[Move] = ()) -> Trap:
    """`win` is a winning line that is known already. A move that is in doubt is left out."""
    trap = Trap({win[0]: tuple(win[1:])} if win else {}, {})
    for move in plausible_moves(position):
        if move in trap.wins:
            continue
        after = play(position, move)
        if line := winning_line(after, 1):
            trap.wins[move] = line
            continue
        found = solve(after, positions=SMALL_SEARCH)
        if found.verdict is Verdict.WINNABLE:
            trap.wins[move] = found.moves
        elif found.verdict is Verdict.UNWINNABLE and loses_in_sight(position, move):
            tried, end = best_try(position, move)
            if end and len(tried) <= LONGEST_REFUTATION:
                trap.losses[move] = Loss(tried, found.explored)
    return trap
