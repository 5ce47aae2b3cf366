"""How people name a deal: `wasp 37`, `Wasp · Deal 37`, `FreeCell Nr. 617`, `wasp36`, `ms146692`."""

import re

from engine.deals import MICROSOFT
from engine.typing_noise import bounded_int, normalise
from engine.variants import FREECELL, find_variant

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
_AFTER_TITLE = re.compile(r"(deal (?:#|ms)?[\d,.]++) ?[·•].*")
_TITLE = re.compile(r"[·•] ?\w++ #?\d")
_LAST_LABEL = re.compile(rf"(?<![^\W\d])(?:{_LABEL})\.?$")
_MICROSOFT = re.compile(r"(?<![^\W\d])(?:ms|microsoft)\b")
_LONGEST_ENDING = 12


def split_deal_name(text: str) -> tuple[str, int | None]:
    """`wasp 2 1,331` as ("wasp 2", 1331). Either part may be missing; the number is unchecked."""
    whole = " ".join(normalise(text.replace("№", " #")).split())
    whole = _AFTER_TITLE.sub(r"\1", whole).rstrip(".!,; ")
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
