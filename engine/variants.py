"""The seven games, as data."""

import re
from dataclasses import dataclass, replace

from engine.cards import Suit
from engine.typing_noise import normalise

FACE_DOWN_ROWS = 3
STOCK_COLUMNS = 3
RUNS_TO_WIN = 4


@dataclass(frozen=True, slots=True)
class Variant:
    id: str
    name: str
    columns: int = 7
    rows: int = 7
    face_down_columns: tuple[int, ...] = (0, 1, 2, 3)
    kings_only: bool = True  # what an empty column takes
    has_reserve: bool = False  # the left-over cards lie face up instead of forming a stock
    suits: tuple[Suit, ...] = tuple(Suit)  # what clubs, spades, hearts and diamonds become
    nicknames: tuple[str, ...] = ()

    @property
    def has_twins(self) -> bool:
        return len(set(self.suits)) < len(Suit)

    def __hash__(self) -> int:
        return hash(self.id)


SCORPION = Variant("scorpion", "Scorpion")
WASP = Variant("wasp", "Wasp", kings_only=False)

VARIANTS: dict[str, Variant] = {
    variant.id: variant
    for variant in (
        SCORPION,
        Variant("scorpion-2", "Scorpion II", face_down_columns=(0, 1, 2)),
        Variant(
            "scorpion-1suit", "Scorpion 1 Suit", suits=(Suit.SPADES,) * 4, nicknames=("1 suit",)
        ),
        Variant(
            "scorpion-2suits",
            "Scorpion 2 Suits",
            suits=(Suit.SPADES, Suit.SPADES, Suit.HEARTS, Suit.HEARTS),
            nicknames=("2 suits",),
        ),
        WASP,
        replace(WASP, id="wasp-2", name="Wasp II", face_down_columns=(0, 1, 2)),
        Variant(
            "three-blind-mice",
            "Three Blind Mice",
            columns=10,
            rows=5,
            face_down_columns=(7, 8, 9),
            has_reserve=True,
            nicknames=("mice", "blind mice", "3 mice", "tbm"),
        ),
    )
}

_SPELLINGS = {"one": "1", "two": "2", "ii": "2", "three": "3", "suits": "suit"}


def _name_key(name: str) -> str:
    letters = re.sub(r"[\W_]+", "", normalise(name))
    return re.sub("|".join(_SPELLINGS), lambda word: _SPELLINGS[word[0]], letters)


_BY_NAME = {
    _name_key(name): variant
    for variant in VARIANTS.values()
    for name in (variant.id, variant.name, *variant.nicknames)
}


def find_variant(name: str) -> Variant | None:
    """The variant that a person means by `Wasp II`, `wasp2`, `mice` or `2 suits`."""
    return _BY_NAME.get(_name_key(name))
