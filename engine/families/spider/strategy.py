"""How Spider is played well."""

from collections.abc import Collection

from engine.families.planning import PlanningStrategy
from engine.families.space import after_offer
from engine.families.spider.board import RANK, piles_of, shifted
from engine.families.spider.evaluation import at_a_glance
from engine.families.spider.hints import hint
from engine.families.spider.shifts import promising_shifts
from engine.families.spider.space import SpiderSpace
from engine.moves import CardMove, ColumnMove, Move, Offer
from engine.players.planner import Habits
from engine.position import Position
from engine.rules import legal_moves, offers
from engine.variants import Variant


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
            and ColumnMove(source, row, target) in legal
        ]
        return ColumnMove(*max(joins)[1:]) if joins else None
