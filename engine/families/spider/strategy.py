"""How Spider is played well."""

from engine.families.planning import PlanningStrategy
from engine.families.spider.space import SpiderSpace
from engine.players.planner import Habits


class SpiderStrategy(PlanningStrategy):
    space_type = SpiderSpace
    careless = Habits(boards=1, depth=1, effort=1, whim=15)
    careful = Habits(boards=80, depth=6, effort=1, whim=2)
    hinting = Habits(boards=2000, depth=10, effort=1)
