"""How FreeCell is played well."""

from engine.families.plain_space import RulesSpace
from engine.families.planning import PlanningStrategy
from engine.players.planner import Habits


class FreeCellStrategy(PlanningStrategy):
    space_type = RulesSpace
    careless = Habits(boards=1, depth=1, effort=0.1, whim=1)
    careful = Habits(boards=60, depth=4, effort=0.1, whim=1)
    hinting = Habits(boards=200, depth=4, effort=0.1)
