"""Undoes what phones do to text: capitals, look-alikes, emoji forms, smart punctuation."""

import re
import unicodedata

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
    "-": "‐‑‒–—―−➖ー",
    ">": "→⇒⟶⟹➡➔➜➝➞⮕⇨▶►»›👉",
    ":": "∶꞉ː",
    ",": "、،",
    ";": "؛",
    ".": "。",
    "10": "🔟",
    " ": "\"'`“”„‘’()[]*_",
}
# Capitals are listed too, since text is translated before it is lower-cased.
_TRANSLATION = {
    ord(form): plain
    for plain, marks in _LOOK_ALIKES.items()
    for mark in marks
    for form in (mark, mark.upper())
}
_INVISIBLE = {"Cf", "Mn", "Me"}  # joiners and direction marks; accents and selectors; keycaps


def normalise(text: str) -> str:
    """Lower-case text with plain digits and punctuation, single spaces, and its line breaks."""
    if not text.isascii():
        # Decomposing also splits off the accent that a long press adds.
        text = unicodedata.normalize("NFKD", text.translate(_TRANSLATION))
        text = "".join(
            str(unicodedata.decimal(char, char))
            for char in text
            if unicodedata.category(char) not in _INVISIBLE
        )
    lines = text.translate(_TRANSLATION).lower().splitlines()
    return "\n".join(" ".join(line.split()) for line in lines).strip()


def bounded_int(digits: str) -> int:
    """Reads any run of digits cheaply; past twelve, all that matters is "too many"."""
    return int(re.sub(r"^0+(?=\d)", "", digits)[:12])
