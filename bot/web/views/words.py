"""The page's own words."""

import json
from functools import cache
from typing import Any

from engine.model.cards import DECK
from language import Catalogue

Json = dict[str, Any]
PAGE_WORDS = (
    "app", "table", "controls", "undo", "redo", "hint", "finish", "new", "menu", "close",
    "games", "rules", "restart", "resume", "give-up", "play-it",
    "zoom-in", "zoom-out", "full-screen", "speed", "speed-slow", "speed-normal", "speed-fast",
    "speed-off", "keys", "moves", "time", "face-down", "no-move", "picked-up", "offline",
    "thinking", "dealing", "won", "too-old",
    "not-played", "moved-on", "card-gone", "question-first", "deal",
)  # fmt: skip


def to_text(body: Json) -> str:
    return json.dumps(body, separators=(",", ":"))


@cache
def page_words(say: Catalogue) -> Json:
    cards = {card.code: say("web-card", rank=card.rank, suit=card.suit.value) for card in DECK}
    words = {key: say(f"page-{key}") for key in PAGE_WORDS}
    return {"language": say.language, "words": words, "cards": cards}
