"""One move of a plan at a time.

A hop may take several moves, and looks like a loss until its last. Planning afresh after each move
would take it back again and again, so a hint first tries to go on with the plan that was begun.
"""

from collections.abc import Collection

from engine.model.moves import Offer
from engine.model.position import Position
from engine.players.planner import Habits, best_plan
from engine.solver.space import Board, SightSpace, after_offer
from engine.solver.spider.board import stock_of


def hint(
    space: SightSpace, habits: Habits, position: Position, earlier: Collection[Position]
) -> Offer | None:
    seen = position.veiled()
    start = space.board_of(seen)
    # No card is ever turned back down, so most of a game's past is out of reach.
    past = {space.board_of(p): p for p in (p.veiled() for p in earlier if p.unseen == seen.unseen)}
    best = min((start, *past), key=lambda board: (space.sight_cost(board), board))
    onward = _route(space, habits, past.get(best, seen)).get(start)
    if onward and onward not in past:
        return space.hop(seen, onward)[0]
    return _fresh_start(space, habits, seen, set(past), best) if past else None


def _route(space: SightSpace, habits: Habits, seen: Position) -> dict[Board, Board]:
    """The board that follows each one, move by move, if there is a plan worth following."""
    route: dict[Board, Board] = {}
    board = space.board_of(seen)
    plan = best_plan(space, board, habits)
    for stop in plan if plan and _pays(space, plan[-1], board) else ():
        for offer in space.hop(seen, stop):
            seen = after_offer(seen, offer)
            route[board] = space.board_of(seen)
            board = route[board]
    return route


def _fresh_start(
    space: SightSpace, habits: Habits, seen: Position, past: set[Board], best: Board
) -> Offer | None:
    start = space.board_of(seen)
    moves = {board: space.hop(seen, board)[0] for board in space.choices(start)}
    backward = {b for b in moves if space.board_of(after_offer(seen, moves[b])) in past}
    if not (plan := best_plan(space, start, habits, past | backward)):
        return None
    if not seen.stock:  # shuffling for nothing is no advice
        return moves[plan[0]] if _pays(space, plan[-1], start) else None
    if stock_of(plan[-1]) == stock_of(start) and _pays(space, plan[-1], best):
        return moves[plan[0]]
    # Go straight on, or a column filled for the deal could be emptied again and again.
    turning = [board for board in moves if space.shows_blank(board) and board not in backward]
    return moves[min(turning, key=space.sight_cost, default=plan[0])]


def _pays(space: SightSpace, end: Board, board: Board) -> bool:
    return space.shows_blank(end) or space.sight_cost(end) < space.sight_cost(board)
