"""Rates a deal by how the simulated players fare on it."""

from statistics import mean

from engine.coach.ranking import ranked_offers
from engine.model.moves import DEAL
from engine.model.position import Position
from engine.players.games import Player, win_share
from engine.players.strategies import strategy_of
from engine.rules import after_safe_steps, play_all

TRIES = 200
_MOST_TAPS_A_CARD = 3  # about twice a usual win


def win_rate(position: Position, *, seed: int, tries: int = TRIES) -> float:
    """The careless player's."""
    return round(tries * win_share(position, Player.CARELESS, seed, tries)) / tries


def mixed_win_rate(position: Position, *, seed: int, tries: int) -> float:
    """Of it and the better players: in some games the careless one loses nearly all."""
    players = (Player.CARELESS, Player.CASUAL, Player.CAREFUL)
    return mean(win_share(position, player, seed, tries) for player in players)


def first_button_rate(position: Position) -> float:
    """Of two who always tap the first move that leads somewhere new. One deals where the deal
    ranks first, and the other only with no card move left."""
    orders = (False, True) if position.stock else (False,)
    return mean(_first_button_wins(position, deals_last) for deals_last in orders)


def _first_button_wins(position: Position, deals_last: bool) -> bool:
    finish, visited = strategy_of(position.variant).finish, {position}
    while not position.won and not finish(position):
        offers = sorted(ranked_offers(position), key=lambda o: deals_last and o.move == DEAL)
        onward = (play_all(position, offer.moves) for offer in offers)
        after = next((each for each in onward if each not in visited), None)
        if after is None or len(visited) > _MOST_TAPS_A_CARD * position.variant.cards:
            return False
        visited.add(after)
        position = after_safe_steps(after)
    return True
