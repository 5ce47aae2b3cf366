"""The careful player: plans as far as the next card that it would turn up, then looks again."""

from collections.abc import Iterable
from heapq import heappop, heappush
from math import inf

from engine.model.position import Variant
from engine.players.scorpion.sight import TURNED, veiled
from engine.players.scorpion.taste import Judge
from engine.solver.scorpion.board import Board, Piles, board_of
from engine.solver.scorpion.shifts import DEAL_SHIFT, Shift, shifted, useful_shifts

Plan = tuple[Shift, ...]

_PATIENCE = 4  # plans in a row that gain nothing, before the player gives up


def best_plan(
    variant: Variant,
    seen: Piles,
    judge: Judge,
    *,
    positions: int,
    barred: Iterable[Board],
    past_turns: bool = False,
) -> Plan:
    """Searches best first, and stops at a move that turns up a card unless it looks `past_turns`.

    The plan wins if it can. Otherwise it ends in the best position that turns up a card or is worth
    the moves; failing that, in the least bad. It passes through no board that is `barred`.
    """
    reached = {board_of(variant, seen), *barred}
    cost_now = judge.cost_of(seen)
    best: Plan = ()
    best_rank = (True, inf)
    frontier: list[tuple[float, Plan, Piles]] = [(cost_now, (), seen)]
    while frontier and positions > 0:
        _, way_here, piles = heappop(frontier)
        effort = judge.taste.move * (len(way_here) + 1)
        for shift in _sensible_shifts(variant, piles):
            positions -= 1
            after = shifted(piles, shift)
            board = board_of(variant, after)
            if board in reached:
                continue
            reached.add(board)
            plan = (*way_here, shift)
            if not any(after):
                return plan
            cost = judge.cost_of(after)
            turns_up = TURNED in board
            rank = (not turns_up and cost + effort >= cost_now, cost + effort)
            if rank < best_rank:
                best, best_rank = plan, rank
            if not turns_up or (past_turns and shift != DEAL_SHIFT):
                # Half the effort, or a plan that pays only at its end is never reached.
                heappush(frontier, (cost + effort / 2, plan, after))
    return best


def _sensible_shifts(variant: Variant, piles: Piles) -> list[Shift]:
    """Leaves out taking a card off its parent to fill a column: its sequence would do better."""
    shifts = useful_shifts(variant, piles)
    if variant.kings_only or all(piles[:-1]):
        return shifts
    return [
        (source, row, target)
        for source, row, target in shifts
        if row <= 0 or piles[target] or piles[source][row - 1] != piles[source][row] + 1
    ]


def wins(variant: Variant, piles: Piles, judge: Judge, *, positions: int, past_turns: bool) -> bool:
    """Plays a game. Unlike the hint, it keeps to each plan until a card turns up."""
    seen = veiled(variant, piles)
    visited = {board_of(variant, seen)}
    lowest, patience = inf, _PATIENCE
    while any(piles) and patience:
        plan = best_plan(
            variant, seen, judge, positions=positions, barred=visited, past_turns=past_turns
        )
        if not plan:
            return False
        for shift in plan:
            piles, seen = shifted(piles, shift), shifted(seen, shift)
            visited.add(board := board_of(variant, seen))
            if turned_up := TURNED in board:
                break
        seen = veiled(variant, piles)
        cost = judge.cost_of(seen)
        if turned_up or cost < lowest:
            lowest, patience = cost, _PATIENCE
        else:
            patience -= 1
    return not any(piles)
