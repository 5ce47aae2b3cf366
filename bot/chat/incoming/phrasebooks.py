"""What can be typed in each language, from its catalogue and from CLDR."""

from functools import cache, partial

from babel.dates import get_month_names

from engine.model.cards import ACE, KING, Suit
from engine.model.position import Variant
from engine.notation.names import find_variant, search_variants
from engine.notation.phrasebook import Phrasebook
from engine.variants import VARIANTS
from language import ENGLISH, Catalogue, catalogue, key_of

WORDS = (
    "to", "column", "row", "empty", "cell", "home", "waste", "place", "deal",
    "undo", "redo", "hint", "new", "restart", "give-up", "rules", "help", "menu",
    "daily", "level", "easy", "fair", "hard", "winnable", "random", "all",
    "today", "yesterday", "slow", "normal", "fast", "week",
)  # fmt: skip


def _names_of(say: Catalogue, variant: Variant) -> list[str]:
    return [say.game(variant), *say.forms(f"typed-game-{variant.id}")]


def search_games(say: Catalogue, text: str) -> list[Variant]:
    """Among the games' names in English and in this language."""
    return search_variants(text, partial(_names_of, say))


def in_english(say: Catalogue, text: str, *, of_moves: bool = True) -> str:
    return text if say.language == ENGLISH else _phrasebook(say).english(text, of_moves=of_moves)


@cache
def _phrasebook(say: Catalogue) -> Phrasebook:
    english_months = get_month_names("abbreviated", locale=catalogue(ENGLISH).locale)
    words = {
        form: word.replace("-", " ") for word in WORDS for form in say.forms(f"typed-word-{word}")
    }
    return Phrasebook(
        ranks={form: n for n in range(ACE, KING + 1) for form in say.forms(f"typed-rank-{n}")},
        suits={form: suit for suit in Suit for form in say.forms(key_of("typed-suit", suit))},
        of=say.forms("typed-of"),
        out_of=say.forms("typed-from"),
        names={
            form: variant.name
            for variant in VARIANTS.values()
            for form in _names_of(say, variant)
            if not find_variant(form)  # which keeps its English meaning
        },
        words=dict.fromkeys(say.forms("typed-filler"), "") | words,
        months={
            name.rstrip("."): english_months[month]
            for width in ("abbreviated", "wide")
            for month, name in get_month_names(width, locale=say.locale).items()
        },
    )
