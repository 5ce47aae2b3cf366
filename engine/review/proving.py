"""Every way of proving a position won or lost."""

from itertools import permutations
from math import inf
from time import monotonic

from engine.coach.locks import lock_after, visible_lock
from engine.hint import winning_line
from engine.model.moves import Move
from engine.model.position import Position
from engine.players.strategies import strategy_of
from engine.rules import play, useful_moves
from engine.solver import Solution, Verdict, solve

_FEW_UNSEEN = 3  # so few that every arrangement can be solved
_POSITIONS_IN_SIGHT = 100


def share(until: float, part: float) -> float:
    """A deadline that leaves the rest of the time for what follows."""
    return monotonic() + part * (until - monotonic())


def prove(position: Position, positions: int, tries: int, until: float = inf) -> Solution:
    """Searches; failing that, plays face-up games, which win much that a search cannot."""
    solution = solve(position, positions=positions, until=until)
    is_open = solution.verdict is Verdict.UNDECIDED and tries and monotonic() < until
    if is_open and (line := winning_line(position, tries)):
        return Solution(Verdict.WINNABLE, line, solution.explored)
    return solution


def loses_in_sight(position: Position, move: Move, until: float = inf) -> bool:
    """Whether the cards in sight prove that it loses, whatever the unseen ones are.

    It looks much further than the warning does. False proves nothing.
    """
    if lock_after(position, move):
        return True
    if position.unseen > _FEW_UNSEEN:
        return _leads_nowhere(position, move, until)
    budget = strategy_of(position.variant).review_boards // 4
    return all(
        solve(play(position.with_unseen(order), move), positions=budget, until=until).verdict
        is Verdict.UNWINNABLE
        for order in sorted(set(permutations(position.unseen_cards())))
    )


def _leads_nowhere(position: Position, move: Move, until: float) -> bool:
    """No way of playing on wins, or shows a card before the game can be seen to be lost."""
    reached: set[Position] = set()
    waiting = [(position, move)]
    while waiting:
        before, move = waiting.pop()
        after = play(before, move)
        if after.unseen < position.unseen:
            if not lock_after(before, move):
                return False
        elif after not in reached:
            reached.add(after)
            if after.won or len(reached) > _POSITIONS_IN_SIGHT or monotonic() >= until:
                return False
            if not visible_lock(after):
                waiting += ((after, each) for each in useful_moves(after))
    return True
