"""Finds the traps in a deal: along a line that wins it, and where a careless player leaves that."""

from bisect import bisect_left
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from engine.coach.locks import lock_after
from engine.deals import opening
from engine.hint import winning_line
from engine.model.moves import Move
from engine.model.position import Position, Variant
from engine.players.games import Player, play_out
from engine.players.strategies import strategy_of
from engine.puzzles.traps import SMALL_SEARCH, Trap, plausible_moves, survey
from engine.review.proving import loses_in_sight
from engine.rules import positions_along
from engine.solver import Verdict, solve

Line = tuple[Move, ...]
WANDERINGS = 5  # careless games in each deal
APART = 4  # moves between two traps of one line, or they would be the same trap


class Find(NamedTuple):
    deal: int
    moves: Line  # that lead to it
    trap: Trap


def hunt(variant: Variant, deal: int) -> Iterator[Find]:
    start = opening(variant, deal)
    win = winning_line(start, 2) or solve(start, positions=2 * SMALL_SEARCH).moves
    if not win:
        return
    course, seen = positions_along(start, win), set()
    for moves, position, known in (*_beside(course, win), *_astray(course, win, Random(deal))):
        if position in seen or _needs_no_thought(position):
            continue
        seen.add(position)
        trap = survey(position, known)
        if trap.wins and trap.losses:
            yield Find(deal, moves, trap)


def _needs_no_thought(position: Position) -> bool:
    safe = position.variant.family.safe_move(position)
    return bool(safe or strategy_of(position.variant).finish(position))


def _beside(course: list[Position], win: Line) -> Iterator[tuple[Line, Position, Line]]:
    """Positions of the winning line in which another move can at once be seen to lose."""
    last = -APART
    for ply, position in enumerate(course[:-1]):
        if ply - last < APART or win[ply] not in (moves := plausible_moves(position)):
            continue
        if any(move != win[ply] and lock_after(position, move) for move in moves):
            last = ply
            yield win[:ply], position, win[ply:]


def _astray(
    course: list[Position], win: Line, chance: Random
) -> Iterator[tuple[Line, Position, Line]]:
    """The positions in which a careless player, starting on the line, can be seen to lose."""
    for ply in sorted(chance.sample(range(len(win)), min(WANDERINGS, len(win)))):
        game = play_out(course[ply], Player.CARELESS, chance.getrandbits(30))
        if game.won:
            continue
        strayed = positions_along(course[ply], game.moves)
        last = bisect_left(strayed, True, lo=1, key=_is_lost) - 1
        if last < len(game.moves) and loses_in_sight(strayed[last], game.moves[last]):
            yield win[:ply] + game.moves[:last], strayed[last], ()


def _is_lost(position: Position) -> bool:
    return solve(position, positions=SMALL_SEARCH // 2).verdict is Verdict.UNWINNABLE
