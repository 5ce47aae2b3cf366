"""A player who plans as far as the next unseen card, and then looks again."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from math import inf
from random import Random
from typing import NamedTuple, Protocol

from engine.model.position import Position
from engine.rules import play_on
from engine.solver.space import Board, Space, after_offer

Plan = tuple[Board, ...]


class Habits(NamedTuple):
    """Costs are in the units of the family's `sight_cost`."""

    boards: int  # that one plan looks at
    depth: int  # hops
    effort: float  # what a hop costs
    whim: float = 0  # the most that chance adds to a board's cost
    patience: int = 6  # plans in a row that gain nothing, before giving up
    looks_past: Callable[[Board, Board], bool] | None = None  # a hop that would end a plan


def best_plan(
    space: Space,
    start: Board,
    habits: Habits,
    barred: Iterable[Board] = (),
    chance: Random | None = None,
) -> Plan:
    """Wins if it can. Otherwise it ends on the best board that turns up a card or is worth the
    hops; failing that, on the least bad. It passes through no board that is `barred`."""
    reached, cost_now, left = {start, *barred}, space.sight_cost(start), habits.boards
    is_won, sight_cost, ends_plan = space.is_won, space.sight_cost, space.ends_plan
    depth, whim, looks_past = habits.depth, habits.whim, habits.looks_past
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
            if is_won(after):
                return plan
            cost = sight_cost(after)
            if whim and chance:
                cost += whim * chance.random()
            turns_up = ends_plan(after)
            rank = (not turns_up and cost + effort >= cost_now, cost + effort)
            if rank < best_rank:
                best, best_rank = plan, rank
            if len(plan) < depth and (not turns_up or (looks_past and looks_past(board, after))):
                # Half the effort, or a plan that pays only at its end is never reached.
                heappush(frontier, (cost + effort / 2, plan, after))
    return best


class Game(Protocol):
    """A game in progress, of which its player is shown only the veiled board."""

    @property
    def won(self) -> bool: ...

    def look(self) -> Board: ...

    def follow(self, plan: Plan) -> bool:
        """Plays it until a card turns up, and says whether one did."""


class GameByTheRules:
    def __init__(self, space: Space, position: Position) -> None:
        self._space, self._position = space, play_on(position)[0]

    @property
    def won(self) -> bool:
        return self._position.won

    def look(self) -> Board:
        self._seen = self._position.veiled()
        return self._space.board_of(self._seen)

    def follow(self, plan: Plan) -> bool:
        seen, unseen = self._seen, self._position.unseen
        for board in plan:
            for offer in self._space.hop(seen, board):
                self._position = after_offer(self._position, offer)
                if self._position.unseen < unseen:
                    return True
                seen = after_offer(seen, offer)
        return False


def wins(space: Space, game: Game, habits: Habits, chance: Random) -> bool:
    """Plays a game out from the cards in sight, with no undo."""
    visited: set[Board] = set()
    lowest, patience = inf, habits.patience
    while patience and not game.won:
        board = game.look()
        cost = space.sight_cost(board)
        lowest, patience = min(cost, lowest), habits.patience if cost < lowest else patience - 1
        plan = best_plan(space, board, habits, visited, chance)
        if not plan:
            return False
        visited.update((board, *plan))
        if game.follow(plan):  # no board from before can come again
            visited.clear()
            lowest = inf
    return game.won
