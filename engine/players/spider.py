"""How Spider is played well."""

from collections.abc import Collection

from engine.model.moves import CardMove, Move, Offer, column_move
from engine.model.position import Position, Variant
from engine.players.planner import Habits, best_plan
from engine.players.strategy import Strategy
from engine.rules import legal_moves, offers
from engine.solver.piles import RANK, piles_of, shifted
from engine.solver.space import Board, Space, after_offer
from engine.solver.spider.board import stock_of
from engine.solver.spider.evaluation import at_a_glance
from engine.solver.spider.shifts import promising_shifts


class SpiderStrategy(Strategy):
    careless = Habits(boards=1, depth=1, effort=10, whim=200)
    careful = Habits(boards=500, depth=10, effort=10, whim=6)
    hinting = Habits(boards=2000, depth=12, effort=10)
    glance = 1500

    def careless_share(self, variant: Variant) -> float:
        """Among several suits it wins next to nothing, in good deals and bad alike."""
        return 0.5 if len(set(variant.suits)) == 1 else 0

    def ranked(self, position: Position) -> list[Offer]:
        """The deal comes after the moves that gain something, and before the rest."""
        piles = piles_of(position.veiled())

        def loss(offer: Offer) -> float:
            if not isinstance(move := offer.move, CardMove):
                return -0.5
            source, target = move.origin.number, move.destination.number
            after = shifted(piles, (source, move.row, target))
            return sum(at_a_glance(after[at]) - at_a_glance(piles[at]) for at in (source, target))

        return sorted(offers(position), key=loss)

    def suggest(self, position: Position, earlier: Collection[Position]) -> Offer | None:
        planned = hint(self.space, self.hinting, position, earlier)
        if not planned or not self.is_locked(position, planned.move):
            return planned
        past = self.past(position, earlier)
        onward = (o for o in self.ranked(position) if self.leads_on(position, past, o))
        return next((o for o in onward if not self.is_locked(position, o.move)), planned)

    def homeward(self, position: Position) -> Move | None:
        """A join in suit, the highest first. Each leaves fewer sequences, or a longer one."""
        piles, legal = piles_of(position), legal_moves(position)
        joins = [
            (piles[source][row] & RANK, source, row, target)
            for source, row, target in promising_shifts(piles, moves_parts=True)
            if piles[target].endswith(bytes([piles[source][row] + 1]))
            and column_move(source, row, target) in legal
        ]
        return column_move(*max(joins)[1:]) if joins else None


def hint(
    space: Space, habits: Habits, position: Position, earlier: Collection[Position]
) -> Offer | None:
    """A hop may take several moves, and looks like a loss until its last.

    Planning afresh after each would take it back again and again, so this first tries to go on
    with the plan that was begun.
    """
    seen = position.veiled()
    start = space.board_of(seen)
    # No card is ever turned back down, so most of a game's past is out of reach.
    past = {space.board_of(p): p for p in (p.veiled() for p in earlier if p.unseen == seen.unseen)}
    best = min((start, *past), key=lambda board: (space.sight_cost(board), board))
    onward = _route(space, habits, past.get(best, seen)).get(start)
    if onward and onward not in past:
        return space.hop(seen, onward)[0]
    return _fresh_start(space, habits, seen, set(past), best) if past else None


def _route(space: Space, habits: Habits, seen: Position) -> dict[Board, Board]:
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
    space: Space, habits: Habits, seen: Position, past: set[Board], best: Board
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


def _pays(space: Space, end: Board, board: Board) -> bool:
    return space.shows_blank(end) or space.sight_cost(end) < space.sight_cost(board)
