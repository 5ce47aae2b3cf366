"""A puzzle with its proof, and the line of text in which a table or a database keeps it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from hashlib import blake2b

from engine.coach.costs import cost_of
from engine.coach.locks import lock_after, lock_by_counting
from engine.coach.payoff import LONGEST_LINE
from engine.coach.proofs import DeadEnd
from engine.coach.shortcuts import taps_of
from engine.deals import opening
from engine.model.moves import Move, Offer
from engine.model.position import Position, Variant
from engine.notation.packing import pack_line, pack_offer, unpack_line, unpack_offer
from engine.review.refutation import Refutation
from engine.rules import play, play_all
from engine.variants import VARIANTS

FIELDS = ("variant", "deal", "moves", "choices", "win", "tries", "theme", "difficulty")


class Theme(StrEnum):
    """Stored, so the values stay as they are. Of several that apply, the first is taken."""

    TIME_TO_DEAL = auto()
    EARLY_DEAL = auto()
    CHAIN = auto()
    KING = auto()
    CELL = auto()
    SUIT = auto()  # cards that wait for each other
    COLUMN = auto()
    HOME = auto()
    BURIED = auto()


@dataclass(frozen=True)
class Puzzle:
    variant: Variant
    deal: int
    moves: tuple[Move, ...]  # from the deal to the position
    choices: tuple[Move, ...]
    win: tuple[Move, ...]  # from the position; it begins with the right choice
    tries: tuple[tuple[Offer, ...], ...]  # the best after each choice; none after the right one
    theme: Theme
    difficulty: int  # on the scale of the players' ratings

    @cached_property
    def id(self) -> str:
        return id_of(self.packed())

    @cached_property
    def position(self) -> Position:
        return play_all(opening(self.variant, self.deal), self.moves)

    @property
    def right(self) -> int:
        return self.choices.index(self.win[0])

    @cached_property
    def line(self) -> tuple[Offer, ...]:
        """As much of the win as a reason may need."""
        return taps_of(self.position, self.win, LONGEST_LINE)

    def refutation(self, choice: int) -> Refutation:
        """Of a wrong choice. It searches nothing, so the bot need not wait for a worker."""
        position, move, line = self.position, self.choices[choice], self.tries[choice]
        last = play_all(play(position, move), (each for tap in line for each in tap.moves))
        foreseen = None if line else lock_after(position, move)
        end = foreseen if foreseen and foreseen.spots else lock_by_counting(last) or DeadEnd()
        return Refutation(cost_of(position, Offer(move), self.line), True, line, end)

    def packed(self) -> tuple[str, ...]:
        """By `FIELDS`."""
        lines = map(pack_line, (self.moves, self.choices, self.win))
        tries = ",".join(" ".join(map(pack_offer, line)) for line in self.tries)
        return (self.variant.id, str(self.deal), *lines, tries, self.theme, str(self.difficulty))

    @classmethod
    def unpacked(cls, row: tuple[str, ...]) -> "Puzzle":
        variant, deal, moves, choices, win, tries, theme, difficulty = row
        return cls(
            VARIANTS[variant],
            int(deal),
            unpack_line(moves),
            unpack_line(choices),
            unpack_line(win),
            tuple(tuple(map(unpack_offer, line.split())) for line in tries.split(",")),
            Theme(theme),
            int(difficulty),
        )


def id_of(row: tuple[str, ...]) -> str:
    """It is made of the question alone, so it tells nothing of the answer, and outlasts a table."""
    question = "\t".join(row[: FIELDS.index("win")])
    return blake2b(question.encode(), digest_size=5).hexdigest()
