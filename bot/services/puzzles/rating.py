"""A player's one rating: each first answer is a match against a puzzle of fixed strength."""

from collections.abc import Mapping
from math import log, sqrt
from zlib import crc32

from openskill.models import BradleyTerryFull

from storage.progress.puzzles import Rating

NEWCOMER = Rating(1000, 250)
_PUZZLE_DOUBT = 100  # a puzzle's difficulty is only an estimate
_LUCK = 150  # how far one answer may stray from a player's strength
_DRIFT = 12  # doubt that each answer adds, so that a rating can follow a player who learns
_ODDS = 2  # of solving the next puzzle
_VARIETY = 80  # points by which a puzzle may be further off than the nearest
_MODEL = BradleyTerryFull(beta=_LUCK, tau=_DRIFT)


def rated(rating: Rating, difficulty: int, solved: bool) -> Rating:
    sides = [[_MODEL.rating(*rating)], [_MODEL.rating(difficulty, _PUZZLE_DOUBT)]]
    (player,), _ = _MODEL.rate(sides, ranks=[0, 1] if solved else [1, 0])
    return Rating(player.mu, player.sigma)


def best_match(rating: Rating, difficulties: Mapping[str, int], who: int) -> str:
    """The id of one that they solve two times in three. It stays the same until they answer."""
    spread = sqrt(rating.doubt**2 + _PUZZLE_DOUBT**2 + 2 * _LUCK**2)  # of the model's logistic
    wanted = rating.mean - log(_ODDS) * spread

    def distance(id_: str) -> float:
        return abs(difficulties[id_] - wanted) + crc32(f"{who} {id_}".encode()) % _VARIETY

    return min(difficulties, key=distance)
