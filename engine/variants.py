"""The twenty games, as data."""

from dataclasses import replace

from engine.model.builds import Build
from engine.model.cards import Suit
from engine.model.position import Difficulty, Variant
from engine.rules.columns import Row, staircase
from engine.rules.freecell import FreeCell
from engine.rules.klondike import Klondike
from engine.rules.peaks import Peaks
from engine.rules.scorpion import Scorpion
from engine.rules.spider import Spider
from engine.rules.yukon import Yukon

_TWO_SUITS = (Suit.SPADES, Suit.SPADES, Suit.HEARTS, Suit.HEARTS)
_THREE_DOWN = Scorpion(face_down_columns=(0, 1, 2))
_EASY, _HARD = Difficulty.EASY, Difficulty.HARD

SCORPION = Variant("scorpion", "Scorpion", Scorpion(), difficulty=_HARD)
WASP = Variant("wasp", "Wasp", Scorpion(), kings_only=False)
FREECELL = Variant("freecell", "FreeCell", FreeCell(), 8, kings_only=False, difficulty=_EASY)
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
        Variant("scorpion-2", "Scorpion II", family=_THREE_DOWN, difficulty=_HARD),
        Variant(
            "scorpion-1suit",
            "Scorpion 1 Suit",
            Scorpion(),
            suits=(Suit.SPADES,) * 4,
            nicknames=("1 suit",),
            difficulty=_EASY,
        ),
        Variant(
            "scorpion-2suits",
            "Scorpion 2 Suits",
            Scorpion(),
            suits=_TWO_SUITS,
            nicknames=("2 suits",),
        ),
        WASP,
        replace(WASP, id="wasp-2", name="Wasp II", family=_THREE_DOWN, difficulty=_EASY),
        Variant(
            "three-blind-mice",
            "Three Blind Mice",
            columns=10,
            family=Scorpion(rows=5, face_down_columns=(7, 8, 9), has_reserve=True),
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
