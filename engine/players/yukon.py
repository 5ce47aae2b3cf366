"""How Yukon is played well."""

from engine.model.builds import Build
from engine.model.moves import Move
from engine.model.position import Position, Variant
from engine.players.strategy import Strategy
from engine.solver.piles import HOME, RANK, move_of
from engine.solver.yukon.board import encode
from engine.solver.yukon.space import YukonSpace


class YukonStrategy(Strategy):
    space: YukonSpace
    best = Strategy.best._replace(boards=2500, sample_boards=4000)  # its boards are dear
    glance = 500

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        if variant.family.build is Build.IN_SUIT:  # most shuffles are soon lost
            self.candidates = 6000

    def homeward(self, position: Position) -> Move | None:
        """The lowest card that can go home; failing that, the best-looking move of one into
        place. Each leaves fewer cards, or fewer out of place, so it cannot loop."""
        mover, (wanted, columns) = self.space.mover, encode(position)

        def in_place(card: int, under: bytes) -> bool:
            """On a higher parent, or as a King at the head of a column."""
            last = under[-1] if under else 0
            return card in mover.takes[last] and (not last or last & RANK > card & RANK)

        homeward, joins = [], []
        for shift in mover.shifts(wanted, columns):
            source, row, target = shift
            card = columns[source][row]
            if target == HOME:
                homeward.append((card & RANK, shift))
            elif in_place(card, columns[target]) and not in_place(card, columns[source][:row]):
                joins.append((self.space.cost(mover.after(wanted, columns, shift)), shift))
        return move_of(position, min(homeward or joins)[1]) if homeward or joins else None
