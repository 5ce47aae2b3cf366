"""How Peaks is played well."""

from engine.model.moves import Move
from engine.model.position import Position
from engine.players.strategy import Strategy
from engine.solver.peaks import PeaksSpace


class PeaksStrategy(Strategy):
    space: PeaksSpace
    candidates = 3000
    glance = 2500
    review_boards = 120_000

    def finish(self, position: Position) -> tuple[Move, ...] | None:
        """One run takes the last few cards. The stock plays no part, so it need not be seen."""
        if any(position.hidden):
            return None
        path = [self.space.board_of(position.veiled())]
        while after := self.space.last_run(path[-1]):
            path.append(after)
        return self.space.line(position, path) or None
