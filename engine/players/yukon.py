"""How Yukon is played well."""

from random import Random

from engine.model.moves import Move
from engine.model.position import Position, Variant
from engine.players.planner import Habits, play_out
from engine.players.planning import PlanningStrategy
from engine.players.yukon_finish import plain_move
from engine.solver.yukon.space import YukonSpace


class YukonStrategy(PlanningStrategy):
    space_type = YukonSpace
    space: YukonSpace
    careless = Habits(boards=1, depth=1, effort=0, whim=25)
    glance = 500

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        self._unwary = YukonSpace(variant, wary=False)
        boards = 130 if self.space.wary else 500  # a look for a dead end costs three boards
        self.careful = Habits(boards, depth=6, effort=4, whim=2, patience=12)
        self.hinting = Habits(4 * boards, depth=6, effort=4)

    def careless_wins(self, position: Position, chance: Random) -> bool:
        return bool(play_out(self._unwary, position, self.careless, chance))

    def homeward(self, position: Position) -> Move | None:
        return plain_move(self.space, position)
