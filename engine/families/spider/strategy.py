"""How Spider is played well."""

from collections.abc import Collection

from engine.families.planning import PlanningStrategy
from engine.families.space import after_offer
from engine.families.spider.board import RANK, piles_of, shifted, stock_of
from engine.families.spider.evaluation import at_a_glance
from engine.families.spider.shifts import promising_shifts
from engine.families.spider.space import SpiderSpace
from engine.moves import CardMove, ColumnMove, Offer
from engine.players.planner import Habits, best_plan
from engine.position import Position
from engine.rules import legal_moves, offers


class SpiderStrategy(PlanningStrategy):
    space_type = SpiderSpace
    careless = Habits(boards=1, depth=1, effort=10, whim=200)
    careful = Habits(boards=500, depth=10, effort=10, whim=6)
    hinting = Habits(boards=2500, depth=12, effort=10)
    glance = 1500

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
        """A hop may take several moves and a hint is one, so it must not undo the hint before."""
        seen, space = position.veiled(), self.space
        start = space.board_of(seen)
        past = {space.board_of(p.veiled()) for p in earlier if p.unseen == position.unseen}
        moves = {board: space.hop(seen, board)[0] for board in space.choices(start)}
        backward = {b for b in moves if space.board_of(after_offer(seen, moves[b])) in past}
        if not (plan := best_plan(space, start, self.hinting, past | backward)):
            return None
        end, cost = plan[-1], space.sight_cost
        if space.is_won(end) or (space.shows_blank(end) and stock_of(end) == stock_of(start)):
            return moves[plan[0]]
        if not seen.stock:  # shuffling for nothing is no advice
            return moves[plan[0]] if cost(end) < cost(start) else None
        if cost(end) < min(map(cost, (start, *past))):
            return moves[plan[0]]
        # Go straight on: a column filled for the deal could be emptied again and again.
        turning = [board for board in moves if space.shows_blank(board) and board not in backward]
        return moves[min(turning, key=cost, default=plan[0])]

    def homeward(self, position: Position) -> Offer | None:
        """A join in suit, the highest first. Each leaves fewer sequences, or a longer one."""
        piles, legal = piles_of(position), legal_moves(position)
        joins = [
            (piles[source][row] & RANK, source, row, target)
            for source, row, target in promising_shifts(piles, moves_parts=True)
            if piles[target].endswith(bytes([piles[source][row] + 1]))
            and ColumnMove(source, row, target) in legal
        ]
        return Offer(ColumnMove(*max(joins)[1:])) if joins else None
