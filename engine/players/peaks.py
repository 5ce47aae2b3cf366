"""How Peaks is played well."""

from engine.model.moves import Move
from engine.model.position import Position, Variant
from engine.players.planner import Habits
from engine.players.strategy import Strategy
from engine.solver.peaks import PeaksSpace


class PeaksStrategy(Strategy):
    space: PeaksSpace
    careless = Habits(boards=1, depth=1, effort=-100, whim=100)  # any card that fits will do
    careful = Habits(boards=400, depth=8, effort=0, whim=5)
    hinting = Habits(boards=1000, depth=8, effort=0)
    glance = 2500
    review_boards = 120_000

    def careless_share(self, variant: Variant) -> float:
        return 0.35

    def finish(self, position: Position) -> tuple[Move, ...] | None:
        """One run takes the last few cards. The stock plays no part, so it need not be seen."""
        if any(position.hidden):
            return None
        path = [self.space.board_of(position.veiled())]
        while after := self.space.last_run(path[-1]):
            path.append(after)
        return self.space.line(position, path) or None
