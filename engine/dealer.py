"""Picks deals that are proven winnable, and of the kind that a player asks for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from engine.deals import opening
from engine.difficulty import first_button_wins
from engine.hint import winning_line
from engine.model.moves import Move
from engine.model.position import Position, Variant
from engine.players.games import Player, win_share
from engine.players.strategies import strategy_of
from engine.solver import Verdict, solve


class Kind(StrEnum):
    EASY = "easy"  # the first button wins
    FAIR = "fair"  # shown as Normal: a little thought wins, and none loses
    HARD = "hard"  # it takes real care
    WINNABLE = "winnable"  # some line wins, though nothing in sight may point to it


class _Bound(NamedTuple):
    player: Player
    least: float = 0
    most: float = 1


# They ask for more than the kinds promise, since other players have other habits.
_STANDARDS = {
    Kind.EASY: (_Bound(Player.CARELESS, 0.9), _Bound(Player.CASUAL, 0.9)),
    Kind.FAIR: (
        _Bound(Player.CASUAL, 0.95),
        _Bound(Player.TAPPER, most=0.2),
        _Bound(Player.CAREFUL, 0.9),
    ),
    Kind.HARD: (
        _Bound(Player.CASUAL, 0.55, 0.75),
        _Bound(Player.CARELESS, most=0.1),
        _Bound(Player.CAREFUL, 0.8),
    ),
}
_ROUNDS = ((1, 6), (4, 4), (16, 1))  # the tries of each player, and one in how many goes on
_CONSOLATION = 0.2  # tells deals apart where a player wins none
_OUT_OF_THE_RUNNING = 0.75
_FIRST_BUTTON_WRONG = 0.35
_PROOF_TRIES = 30


@dataclass(frozen=True, slots=True)
class ProvenDeal:
    number: int
    line: tuple[Move, ...]


def winnable_deals(variant: Variant, numbers: Iterable[int]) -> Iterator[ProvenDeal]:
    """Those of the deals that a short search wins: trying another is cheaper than insisting."""
    for number in numbers:
        solution = solve(opening(variant, number), positions=strategy_of(variant).glance)
        if solution.verdict is Verdict.WINNABLE:
            yield ProvenDeal(number, solution.moves)


def find_winnable(variant: Variant, numbers: Iterable[int]) -> ProvenDeal | None:
    return next(winnable_deals(variant, numbers), None)


def won_face_up(variant: Variant, number: int, tries: int = _PROOF_TRIES) -> ProvenDeal | None:
    """With the solver's line where that comes quickly, since it is the shorter."""
    line = winning_line(opening(variant, number), tries)
    return (find_winnable(variant, [number]) or ProvenDeal(number, line)) if line else None


def kinds_of(variant: Variant) -> tuple[Kind, ...]:
    """Every game has them all."""
    return tuple(Kind)


def find_deal(variant: Variant, kind: Kind, numbers: Iterable[int]) -> ProvenDeal | None:
    """The best of the first so many numbers. None if they run out with no deal won."""
    if kind is Kind.WINNABLE:
        return find_winnable(variant, numbers)
    numbers = iter(numbers)
    while batch := list(islice(numbers, strategy_of(variant).candidates)):
        if deal := next(best_deals(variant, kind, batch), None):
            return deal
    return None


def find_daily(variant: Variant, numbers: Iterable[int]) -> ProvenDeal | None:
    return find_deal(variant, Kind.FAIR, numbers)


def best_deals(variant: Variant, kind: Kind, numbers: Sequence[int]) -> Iterator[ProvenDeal]:
    """The nearest to the kind's standard first. The better a deal does, the more it is tried."""
    field = [(0.0, number, opening(variant, number)) for number in numbers]
    for tries, one_in in _ROUNDS:
        field = sorted(
            (_shortfall(start, kind, n + tries, tries), n, start) for _, n, start in field
        )
        field = field[: max(len(field) // one_in, 8)]
    # The first button is slow to play, so it is asked only about the deal that leads.
    asked = set()
    while field:
        shortfall, number, start = field.pop(0)
        is_easy = kind is Kind.EASY
        if number not in asked and first_button_wins(start, avoids_loops=not is_easy) != is_easy:
            asked.add(number)
            field = sorted([*field, (shortfall + _FIRST_BUTTON_WRONG, number, start)])
        elif deal := won_face_up(variant, number):
            yield deal


def _shortfall(start: Position, kind: Kind, seed: int, tries: int) -> float:
    total = 0.0
    for nth, (player, least, most) in enumerate(_STANDARDS[kind]):
        if total > _OUT_OF_THE_RUNNING and tries == 1:
            return total + len(_STANDARDS[kind]) - nth
        share = win_share(start, player, seed, tries, _CONSOLATION * bool(least))
        total += max(least - share, share - most, 0)
    return total
