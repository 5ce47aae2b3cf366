"""How FreeCell is played well."""

from engine.players.strategy import Strategy


class FreeCellStrategy(Strategy):
    best = Strategy.best._replace(open_boards=100_000)
    glance = 300
