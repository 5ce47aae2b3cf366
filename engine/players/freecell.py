"""How FreeCell is played well."""

from engine.players.planner import Habits
from engine.players.strategy import Strategy


class FreeCellStrategy(Strategy):
    careless = Habits(boards=20, depth=2, effort=2, whim=10)
    careful = Habits(boards=500, depth=6, effort=1, whim=3)
    hinting = Habits(boards=1500, depth=6, effort=1)
    glance = 300
