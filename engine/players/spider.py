"""How Spider is played well."""

from engine.model.moves import CardMove, Move, Offer, column_move
from engine.model.position import Position, Variant
from engine.players.strategy import Strategy
from engine.rules import legal_moves, offers
from engine.solver.piles import RANK, piles_of, shifted
from engine.solver.spider.evaluation import at_a_glance
from engine.solver.spider.shifts import promising_shifts


class SpiderStrategy(Strategy):
    glance = 1500

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        if variant.decks > 1:  # its games are long, and a deeper search pays better than samples
            self.best, self.candidates = self.best._replace(boards=12_000, samples=0), 150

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
