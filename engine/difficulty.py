"""Rates a deal by how the simulated players fare on it."""

from statistics import mean

from engine.coach.ranking import ranked_offers
from engine.model.position import Position
from engine.players.games import Player, win_share
from engine.players.strategies import strategy_of
from engine.rules import play_all, safe_steps

TRIES = 200
_MOST_TAPS_A_CARD = 3  # about twice a usual win


def win_rate(position: Position, *, seed: int, tries: int = TRIES) -> float:
    """The careless player's."""
    return round(tries * win_share(position, Player.CARELESS, seed, tries)) / tries


def mixed_win_rate(position: Position, *, seed: int, tries: int) -> float:
    """Of it and the better players: in some games the careless one loses nearly all."""
    players = (Player.CARELESS, Player.CASUAL, Player.CAREFUL)
    return mean(win_share(position, player, seed, tries) for player in players)


def first_button_wins(position: Position, *, avoids_loops: bool) -> bool:
    """Whether always tapping the first move wins, or the first that leads somewhere new."""
    finish, visited = strategy_of(position.variant).finish, {position}
    while not position.won and not finish(position):
        offers = ranked_offers(position)[: None if avoids_loops else 1]
        onward = (play_all(position, offer.moves) for offer in offers)
        after = next((each for each in onward if each not in visited), None)
        if after is None or len(visited) > _MOST_TAPS_A_CARD * position.variant.cards:
            return False
        visited.add(after)
        position = [after, *(made.after for made in safe_steps(after))][-1]
    return True
