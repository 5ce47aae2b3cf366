"""How people name games and deals: `wasp 37`, `Wasp · Deal 37`, `FreeCell Nr. 617`, `ms146692`."""

import re
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher
from functools import cache

from engine.deals import MICROSOFT
from engine.model.position import Variant
from engine.notation.typing_noise import bounded_int, normalise
from engine.variants import FREECELL, VARIANTS

# Records and window titles come in any language, whatever the chat's is.
_LABELS = (
    "deal game number num no nr nro n n° n.o n.° #",
    "spiel partie nummer juego partida número núm jogo",
    "игра партия номер ном гра партія",
)
_LABEL = "|".join(map(re.escape, normalise(" ".join(_LABELS)).split()))
_SEPARATORS = " #:,;·•"
# Matched against reversed text: a search for an ending takes quadratic time.
_LAST_NUMBER = re.compile(r"((?:\d{3}[,.])+\d{1,3}|\d++)(-?)(?=[ #:,;·•°]|\.?[^\W\d]|$)")
_SPACED_THOUSANDS = re.compile(r"(?<!\d)\d{1,3}(?: \d{3}){1,4}$")
_AFTER_TITLE = re.compile(r"(deal (?:#|ms)?[\d,.]++) ?[·•].*")
_TITLE = re.compile(r"[·•] ?\w++ #?\d")
_LAST_LABEL = re.compile(rf"(?<![^\W\d])(?:{_LABEL})\.?$")
_MICROSOFT = re.compile(r"(?<![^\W\d])(?:ms|microsoft)\b")
_LONGEST_ENDING = 12
_LIKENESS = 0.72  # of a mistyped name, at least
_MOST_FOUND = 8
_LONGEST_KEY = 30
_SPELLINGS = {"one": "1", "two": "2", "ii": "2", "three": "3", "four": "4", "suits": "suit"}


def split_deal_name(text: str) -> tuple[str, int | None]:
    """`wasp 2 1,331` as ("wasp 2", 1331). Either part may be missing; the number is unchecked."""
    whole = " ".join(normalise(text.replace("№", " #")).split())
    whole = _AFTER_TITLE.sub(r"\1", whole).rstrip(".!,; ")
    if spaced := _SPACED_THOUSANDS.search(whole):  # `wasp 12 345`, but `wasp 2 345` is Wasp II
        first, *others = spaced[0].split()
        before = whole[: spaced.start()]
        gap = " " if _begins_a_name(before + first) else ""
        whole = before + first + gap + "".join(others)
    match = _LAST_NUMBER.match(whole[::-1])
    if match is None:
        return _unlabelled(whole), None
    before, number = whole[: -match.end()], bounded_int(re.sub(r"\D", "", match[1][::-1]))
    name, makers = _MICROSOFT.subn("", before)
    name = _unlabelled(" ".join(name.split()))
    touches = before[-1:] not in _SEPARATORS
    if touches and (match[2] or find_variant(whole) or (name and not find_variant(name))):
        return whole, None  # `wasp2` is Wasp II
    if match[2]:
        return name, -number
    return (name or FREECELL.id, MICROSOFT + number) if makers else (name, number)


def is_title(text: str) -> bool:
    """Whether it names a deal as the bot does, which leaves no doubt whose number it is."""
    return bool(_TITLE.search(normalise(text)))


def _unlabelled(name: str) -> str:
    """Less an ending such as `game no.`"""
    for _ in range(3):
        name = name.strip(_SEPARATORS)
        if label := _LAST_LABEL.search(name, max(len(name) - _LONGEST_ENDING, 0)):
            name = name[: label.start()]
    return name.strip(_SEPARATORS)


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


def _begins_a_name(text: str) -> bool:
    key = _name_key(text)
    return any(own.startswith(key) for each in VARIANTS.values() for own in _keys(each))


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
