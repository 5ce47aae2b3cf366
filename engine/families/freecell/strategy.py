"""How FreeCell is played well."""

from engine.families.freecell.space import FreeCellSpace
from engine.families.planning import PlanningStrategy
from engine.players.planner import Habits


class FreeCellStrategy(PlanningStrategy):
    space_type = FreeCellSpace
    careless = Habits(boards=40, depth=2, effort=2, whim=8)
    careful = Habits(boards=400, depth=6, effort=1, whim=3)
    hinting = Habits(boards=2000, depth=6, effort=1)
