"""A player who plans as far as the next unseen card, and then looks again."""

from collections.abc import Iterable
from heapq import heappop, heappush
from math import inf
from random import Random
from typing import NamedTuple

from engine.model.moves import Move
from engine.model.position import Position
from engine.rules import play_on
from engine.solver.space import Board, SightSpace, after_offer

Plan = tuple[Board, ...]


class Habits(NamedTuple):
    """Costs are in the units of the family's `sight_cost`."""

    boards: int  # that one plan looks at
    depth: int  # hops
    effort: float  # what a hop costs
    whim: float = 0  # the most that chance adds to a board's cost
    patience: int = 6  # plans in a row that gain nothing, before giving up


def best_plan(
    space: SightSpace,
    start: Board,
    habits: Habits,
    barred: Iterable[Board] = (),
    chance: Random | None = None,
) -> Plan:
    """Wins if it can. Otherwise it ends on the best board that turns up a card or is worth the
    hops; failing that, on the least bad. It passes through no board that is `barred`."""
    reached, cost_now, left = {start, *barred}, space.sight_cost(start), habits.boards
    best: Plan = ()
    best_rank = (True, inf)
    frontier: list[tuple[float, Plan, Board]] = [(cost_now, (), start)]
    while frontier and left > 0:
        _, way_here, board = heappop(frontier)
        effort = habits.effort * (len(way_here) + 1)
        for after in space.choices(board):
            left -= 1
            if after in reached:
                continue
            reached.add(after)
            plan = (*way_here, after)
            if space.is_won(after):
                return plan
            cost = space.sight_cost(after) + (habits.whim * chance.random() if chance else 0)
            turns_up = space.shows_blank(after)
            rank = (not turns_up and cost + effort >= cost_now, cost + effort)
            if rank < best_rank:
                best, best_rank = plan, rank
            if not turns_up and len(plan) < habits.depth:
                # Half the effort, or a plan that pays only at its end is never reached.
                heappush(frontier, (cost + effort / 2, plan, after))
    return best


def play_out(space: SightSpace, position: Position, habits: Habits, chance: Random) -> list[Move]:
    """Plays a game from the cards in sight, with no undo. Returns its moves if it is won."""
    position, moves = play_on(position)
    visited: set[Board] = set()
    lowest, patience = inf, habits.patience
    while patience and not position.won:
        seen, unseen = position.veiled(), position.unseen
        board = space.board_of(seen)
        cost = space.sight_cost(board)
        lowest, patience = min(cost, lowest), habits.patience if cost < lowest else patience - 1
        plan = best_plan(space, board, habits, visited, chance)
        if not plan:
            return []
        visited.update((board, *plan))
        for board in plan:
            for offer in space.hop(seen, board):
                if position.unseen == unseen:  # or the rest of the plan is out of date
                    position, played = play_on(position, offer.moves)
                    moves += played
                seen = after_offer(seen, offer)
        if position.unseen < unseen:  # no board from before can come again
            visited.clear()
            lowest = inf
    return moves if position.won else []
