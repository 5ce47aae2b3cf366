"""The twenty games, as data."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from enum import StrEnum
from functools import cache

from engine.cards import DECK, Suit
from engine.families.builds import Build
from engine.families.columns import Row, staircase
from engine.families.family import Family
from engine.families.freecell.rules import FreeCell
from engine.families.klondike.rules import Klondike
from engine.families.peaks.rules import Peaks
from engine.families.scorpion.rules import FACE_DOWN_ROWS as FACE_DOWN_ROWS
from engine.families.scorpion.rules import STOCK_COLUMNS as STOCK_COLUMNS
from engine.families.scorpion.rules import Scorpion
from engine.families.spider.rules import Spider
from engine.families.yukon.rules import Yukon
from engine.typing_noise import normalise

RUNS_TO_WIN = 4  # with one deck


class Difficulty(StrEnum):
    """A judgement, from how many deals can be won and how many of those the hint wins."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Variant:
    """`rows`, `face_down_columns` and `has_reserve` are for Scorpion's family, and stand here
    because they were released so. Every other family keeps its policies in its own record."""

    id: str
    name: str
    columns: int = 7
    rows: int = 7
    face_down_columns: tuple[int, ...] = (0, 1, 2, 3)
    kings_only: bool = True  # what an empty column takes
    has_reserve: bool = False  # the left-over cards lie face up instead of forming a stock
    suits: tuple[Suit, ...] = tuple(Suit)  # what clubs, spades, hearts and diamonds become
    nicknames: tuple[str, ...] = ()
    family: Family = Scorpion()  # noqa: RUF009 (it is frozen)
    decks: int = 1
    difficulty: Difficulty = Difficulty.MEDIUM

    @property
    def has_twins(self) -> bool:
        return self.decks > 1 or len(set(self.suits)) < len(Suit)

    @property
    def cards(self) -> int:
        return self.decks * len(DECK)

    def __hash__(self) -> int:
        return hash(self.id)


_TWO_SUITS = (Suit.SPADES, Suit.SPADES, Suit.HEARTS, Suit.HEARTS)
_EASY, _HARD = Difficulty.EASY, Difficulty.HARD

SCORPION = Variant("scorpion", "Scorpion", difficulty=_HARD)
WASP = Variant("wasp", "Wasp", kings_only=False)
FREECELL = Variant("freecell", "FreeCell", 8, kings_only=False, family=FreeCell(), difficulty=_EASY)
_SPIDER = Variant(
    "spider-4suits",
    "Spider 4 Suits",
    columns=10,
    kings_only=False,
    nicknames=("spider 4", "4 suits"),
    family=Spider(
        rows=(*[Row(range(10), False)] * 4, Row((0, 3, 6, 9), False), Row(range(10))),
    ),
    decks=2,
    difficulty=_HARD,
)

VARIANTS: dict[str, Variant] = {
    variant.id: variant
    for variant in (
        SCORPION,
        Variant("scorpion-2", "Scorpion II", face_down_columns=(0, 1, 2), difficulty=_HARD),
        Variant(
            "scorpion-1suit",
            "Scorpion 1 Suit",
            suits=(Suit.SPADES,) * 4,
            nicknames=("1 suit",),
            difficulty=_EASY,
        ),
        Variant("scorpion-2suits", "Scorpion 2 Suits", suits=_TWO_SUITS, nicknames=("2 suits",)),
        WASP,
        replace(WASP, id="wasp-2", name="Wasp II", face_down_columns=(0, 1, 2), difficulty=_EASY),
        Variant(
            "three-blind-mice",
            "Three Blind Mice",
            columns=10,
            rows=5,
            face_down_columns=(7, 8, 9),
            has_reserve=True,
            nicknames=("mice", "blind mice", "3 mice", "tbm"),
            difficulty=_HARD,
        ),
        replace(
            _SPIDER,
            id="spider-1suit",
            name="Spider 1 Suit",
            suits=(Suit.HEARTS,) * 4,
            nicknames=("spider", "spider 1"),
            difficulty=_EASY,
        ),
        replace(
            _SPIDER,
            id="spider-2suits",
            name="Spider 2 Suits",
            suits=_TWO_SUITS,
            nicknames=("spider 2",),
            difficulty=Difficulty.MEDIUM,
        ),
        _SPIDER,
        Variant(
            "spiderette",
            "Spiderette",
            kings_only=False,
            family=Spider(rows=(*staircase(7), Row(range(7)))),
            difficulty=_HARD,
        ),
        Variant(
            "simple-simon",
            "Simple Simon",
            columns=10,
            kings_only=False,
            nicknames=("simon",),
            family=Spider(
                rows=tuple(Row(range(count)) for count in (*range(9, 2, -1), 10)), moves_parts=True
            ),
        ),
        Variant("yukon", "Yukon", family=Yukon(Build.ALTERNATE)),
        Variant("russian", "Russian", family=Yukon(Build.IN_SUIT), difficulty=_HARD),
        Variant("alaska", "Alaska", family=Yukon(Build.EITHER_WAY), difficulty=_HARD),
        FREECELL,
        Variant(
            "klondike-1",
            "Klondike",
            nicknames=("klondike draw 1", "draw 1", "klondike turn 1", "classic", "solitaire"),
            family=Klondike(draw=1),
        ),
        Variant(
            "klondike-3",
            "Klondike Draw 3",
            nicknames=("draw 3", "klondike turn 3"),
            family=Klondike(draw=3),
        ),
        Variant(
            "tripeaks",
            "TriPeaks",
            columns=0,
            nicknames=("peaks", "3 peaks"),
            family=Peaks(
                rows=((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2)),
                face_down=True,
            ),
        ),
        Variant(
            "weave",
            "Weave",
            columns=0,
            family=Peaks(rows=(range(2, 19, 2), range(1, 20, 2), range(0, 19, 2), range(1, 20, 2))),
            difficulty=_HARD,
        ),
    )
}

# What was released of them stays as it was: their trophies, and `wasp 2` as a deal.
FIRST_SEVEN = (
    *("scorpion", "scorpion-2", "scorpion-1suit", "scorpion-2suits"),
    *("wasp", "wasp-2", "three-blind-mice"),
)
_LIKENESS = 0.72  # of a mistyped name, at least
_MOST_FOUND = 8
_LONGEST_KEY = 30
_SPELLINGS = {"one": "1", "two": "2", "ii": "2", "three": "3", "four": "4", "suits": "suit"}


def _name_key(name: str) -> str:
    letters = re.sub(r"[\W_]+", "", normalise(name))
    letters = re.sub("(?<=.)solitaire", "", letters)
    return re.sub("|".join(_SPELLINGS), lambda word: _SPELLINGS[word[0]], letters)


_key_of_own_name = cache(_name_key)


def _keys(variant: Variant, *other_names: str) -> list[str]:
    names = (variant.id, variant.name, *variant.nicknames, *other_names)
    return list(map(_key_of_own_name, names))


def find_variant(name: str) -> Variant | None:
    """The variant that a person means by `Wasp II`, `wasp2`, `mice` or `2 suits`."""
    key = _name_key(name)
    return next((variant for variant in VARIANTS.values() if key in _keys(variant)), None)


def search_variants(
    text: str, other_names: Callable[[Variant], Iterable[str]] = lambda _: ()
) -> list[Variant]:
    """A few whose names hold the text, as `spid`; or else those most like it, as `yukno`."""
    key = _name_key(text[:100])[:_LONGEST_KEY]
    if not key:
        return []
    keys = {each: _keys(each, *other_names(each)) for each in VARIANTS.values()}

    def likeness(variant: Variant) -> float:
        whole_or_begun = (part for own in keys[variant] for part in (own, own[: len(key)]))
        return max(SequenceMatcher(None, key, part).ratio() for part in whole_or_begun)

    found = [each for each in VARIANTS.values() if any(key in own for own in keys[each])]
    if not found:
        scores = {variant: likeness(variant) for variant in VARIANTS.values()}
        least = max(_LIKENESS, max(scores.values()) - 0.15)
        found = [variant for variant, score in scores.items() if score >= least]
    return found[:_MOST_FOUND]
