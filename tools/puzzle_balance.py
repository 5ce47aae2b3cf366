"""Chooses among traps, and among the ways to put each, so that no habit beats chance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from engine.deals import opening
from engine.model.cards import Card
from engine.model.moves import DEAL, Deal, Move
from engine.model.position import Position, Variant
from engine.puzzles.guessing import Guess, appeal_of, edges, is_tempting
from engine.puzzles.making import MOST_WRONG, compose, difficulty
from engine.puzzles.memory import is_soon_told
from engine.puzzles.puzzle import Puzzle
from engine.rules import moving_card, play_all
from tools.puzzle_hunt import Find

SLACK = 1.5  # puzzles by which a habit may be ahead of chance in one game
HANDICAP = 4  # puzzles by which each habit ends behind chance in all, less the slack
FIELD = 100  # traps among which each choice is made
# Most traps are easy ones of two moves, so others are worth some imbalance, in squared puzzles.
PER_CHOICE, PER_POINT, FOR_A_DEAL = 1.0, 1 / 150, 6.0


class Framing(NamedTuple):
    """One way to put a trap."""

    choices: tuple[Move, ...]  # the right one first
    edges: list[float]
    merit: float


class Candidate(NamedTuple):
    find: Find
    position: Position
    framings: list[Framing]
    baits: set[Card | None]  # what its losing moves take; None for the deal

    def is_like(self, other: "Candidate") -> bool:
        return self.find.deal == other.find.deal and bool(self.baits & other.baits)


def _candidate(variant: Variant, find: Find) -> Candidate:
    position = play_all(opening(variant, find.deal), find.moves)
    wins, losses = find.trap
    appeals = {move: appeal_of(position, move) for move in (*wins, *losses)}

    def framing(right: Move, *wrong: Move) -> Framing:
        points = difficulty(position, right, {move: losses[move] for move in wrong})
        merit = PER_CHOICE * len(wrong) + PER_POINT * points + FOR_A_DEAL * (DEAL in wrong)
        return Framing((right, *wrong), edges([appeals[m] for m in (right, *wrong)], 0), merit)

    framings = [
        framing(right, *wrong)
        for count in range(1, MOST_WRONG + 1)
        for wrong in combinations(losses, count)
        if any(is_tempting(appeals[move]) for move in wrong)
        for right in wins
    ]
    baits = {None if isinstance(move, Deal) else moving_card(position, move) for move in losses}
    return Candidate(find, position, framings, baits)


def _strain(ahead: Sequence[float], edge: Sequence[float]) -> float | None:
    """What a puzzle adds to the imbalance. None if it puts a habit too far ahead."""
    strain = 0.0
    for old, more in zip(ahead, edge, strict=True):
        if more > 0 and old + more > SLACK:
            return None
        strain += max(old + more + SLACK, 0) ** 2 - max(old + SLACK, 0) ** 2
    return strain


class _Game:
    def __init__(self, variant: Variant, finds: list[Find], wanted: int) -> None:
        self.wanted, self.ahead = wanted, [0.0] * 2 * len(Guess)
        candidates = (_candidate(variant, find) for find in finds)
        self.left = [each for each in candidates if each.framings and is_soon_told(each.position)]
        self.left.sort(key=lambda each: -max(framing.merit for framing in each.framings))
        self.taken = 0

    @property
    def share(self) -> float:
        return self.taken / self.wanted

    def take(self, table_ahead: list[float]) -> tuple[Candidate, Framing] | None:
        options = []
        for index, candidate in enumerate(self.left):
            if index >= FIELD and options:
                break
            for framing in candidate.framings:
                own = _strain(self.ahead, framing.edges)
                if own is not None and (whole := _strain(table_ahead, framing.edges)) is not None:
                    options.append((own + whole / 4 - framing.merit, index, framing))
        if not options:
            return None
        _, index, framing = min(options, key=lambda option: option[:2])
        candidate = self.left.pop(index)
        self.taken += 1
        self.left = [each for each in self.left if not each.is_like(candidate)]
        for ahead in self.ahead, table_ahead:
            ahead[:] = map(sum, zip(ahead, framing.edges, strict=True))
        return candidate, framing


def _in_turns(games: list[_Game]) -> Iterator[tuple[Candidate, Framing]]:
    """A game that can add nothing is asked again once the others have had their turns."""
    table_ahead = [float(HANDICAP)] * len(Guess) + [-2.0 * HANDICAP] * len(Guess)
    has_grown = True
    while has_grown:
        asked, has_grown = list(games), False
        while asked:
            game = min(asked, key=lambda each: each.share)
            if game.share < 1 and (taken := game.take(table_ahead)):
                has_grown = True
                yield taken
            else:
                asked.remove(game)


def balanced(fields: dict[Variant, tuple[list[Find], int]]) -> Iterator[Puzzle]:
    """Each game's finds come with how many puzzles are wanted."""
    games = [_Game(variant, finds, wanted) for variant, (finds, wanted) in fields.items()]
    chance, places = Random(0), Counter[tuple[Variant, int, int]]()
    for (find, position, *_), ((right, *wrong), *_) in _in_turns(games):
        # The right move takes each place in turn, among a game's puzzles with as many moves.
        count = len(wrong) + 1
        slots = [(position.variant, count, place) for place in range(count)]
        slot = min(chance.sample(slots, count), key=places.__getitem__)
        places[slot] += 1
        chance.shuffle(wrong)
        wrong.insert(slot[-1], right)
        yield compose(position, find.deal, find.moves, find.trap, wrong)
