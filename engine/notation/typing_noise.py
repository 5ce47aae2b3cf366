"""Undoes what phones do to text: capitals, look-alikes, emoji forms, smart punctuation."""

import re
import unicodedata
from functools import lru_cache

_LOOK_ALIKES = {
    "a": "аα",
    "c": "сϲς",
    "d": "ԁ",
    "e": "еε",
    "h": "нһη",
    "j": "ј",
    "k": "кκ",
    "o": "оο",
    "q": "ԛ",
    "s": "ѕ",
    "t": "тτ",
    "♠": "♤",
    "♥": "♡❤💗💖",
    "♦": "♢◆◇🔶🔷💎",
    "♣": "♧☘🍀",
    "-": "‐‑‒–—―−➖ー─━",
    ">": "≫⟩〉",
    ":": "∶꞉ː",
    ",": "、،",
    ";": "؛",
    ".": "。",
    "•": "∙⋅●○■□▪▫◾◽✓✔✅☑🔹🔸",
    "10": "🔟",
    " ": "\"'`“”„‘’()[]*_",
}
# Capitals are listed too, since text is translated before it is lower-cased.
PLAIN_FORMS = {
    ord(form): plain
    for plain, marks in _LOOK_ALIKES.items()
    for mark in marks
    for form in (mark, mark.upper())
}
_INVISIBLE = {"Cf", "Mn", "Me"}  # joiners and direction marks; accents and selectors; keycaps
_MOST_PARTS = 4  # of one character, as in `⑽`. U+FDFA would become a sentence of 18.
# These two match Unicode's names. An arrow that points back may mean the opposite move.
_POINTS = re.compile(r"\b(?:ARROW|HARPOON|RIGHT.POINTING|POINTING RIGHT)")
_POINTS_BACK = re.compile(r"\b(?:LEFT(?!-SHADED)|WEST|ANTICLOCKWISE)")


def normalise(text: str) -> str:
    """Lower-case text with plain digits and punctuation, single spaces, and its line breaks."""
    if not text.isascii():
        # One at a time, as Python takes quadratic time to decompose a long run of accents.
        text = "".join(map(_plain, text))
    lines = text.translate(PLAIN_FORMS).lower().splitlines()
    return "\n".join(" ".join(line.split()) for line in lines).strip()


@lru_cache(maxsize=4096)
def _plain(char: str) -> str:
    # Decomposing also splits off the accent that a long press adds.
    parts = unicodedata.normalize("NFKD", PLAIN_FORMS.get(ord(char), char))
    if len(parts) > _MOST_PARTS:
        return char
    if parts.isalpha():
        return parts
    return "".join(map(_plain_part, parts))


def _plain_part(char: str) -> str:
    name, category = unicodedata.name(char, ""), unicodedata.category(char)
    if category in _INVISIBLE or name.startswith("EMOJI MODIFIER"):
        return ""
    if category[0] in "SP" and _POINTS.search(name) and not _POINTS_BACK.search(name):
        return ">"
    if category[0] in "SP" and "BULLET" in name:
        return "•"
    return str(unicodedata.digit(char, char))


def bounded_int(digits: str) -> int:
    """Reads any run of digits cheaply; past twelve, all that matters is "too many"."""
    return int(re.sub(r"^0+(?=\d)", "", digits)[:12])
