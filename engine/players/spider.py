"""How Spider is played well."""

from collections.abc import Collection

from engine.model.moves import CardMove, Move, Offer, column_move
from engine.model.position import Position, Variant
from engine.players.planner import Habits
from engine.players.planning import PlanningStrategy
from engine.players.spider_hints import hint
from engine.rules import legal_moves, offers
from engine.solver.space import after_offer
from engine.solver.spider.board import RANK, piles_of, shifted
from engine.solver.spider.evaluation import at_a_glance
from engine.solver.spider.shifts import promising_shifts
from engine.solver.spider.space import SpiderSpace


class SpiderStrategy(PlanningStrategy):
    space_type = SpiderSpace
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
        if not planned or not self.lock_after(position, planned.move):
            return planned
        seen, board_of = position.veiled(), self.space.board_of
        past = {board_of(p.veiled()) for p in earlier if p.unseen == position.unseen}
        onward = (o for o in self.ranked(position) if board_of(after_offer(seen, o)) not in past)
        return next((o for o in onward if not self.lock_after(position, o.move)), planned)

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
