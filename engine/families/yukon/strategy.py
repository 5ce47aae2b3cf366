"""How Yukon is played well."""

from engine.coach.proofs import DeadEnd, Lock
from engine.families.planning import PlanningStrategy
from engine.families.yukon.space import YukonSpace
from engine.moves import Move, Offer
from engine.players.planner import Habits
from engine.position import Position
from engine.rules import play


class YukonStrategy(PlanningStrategy):
    space_type = YukonSpace
    space: YukonSpace
    careless = Habits(boards=1, depth=1, effort=0.1, whim=6)
    careful = Habits(boards=100, depth=5, effort=0.5, whim=1)
    hinting = Habits(boards=1000, depth=6, effort=0.5)
    glance = 500

    def lock(self, position: Position) -> Lock | None:
        return self._dead_end(position.veiled()) or super().lock(position)

    def lock_after(self, position: Position, move: Move) -> Lock | None:
        return self._dead_end(play(position.veiled(), move)) or super().lock_after(position, move)

    def homeward(self, position: Position) -> Offer | None:
        return self.space.plain_move(position)

    def _dead_end(self, seen: Position) -> Lock | None:
        return DeadEnd() if self.space.is_dead_end(self.space.board_of(seen)) else None
