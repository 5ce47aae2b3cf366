"""How FreeCell is played well."""

from engine.players.strategy import Strategy


class FreeCellStrategy(Strategy):
    glance = 300
