"""The page's own words."""

import json
from functools import cache
from typing import Any

from engine.model.cards import DECK
from language import Catalogue, language_for

Json = dict[str, Any]
PAGE_WORDS = (
    "undo", "redo", "hint", "finish", "new", "menu", "app", "table", "controls", "close", "games",
    "rules", "restart", "resume", "give-up", "play-it", "zoom-in", "zoom-out", "full-screen",
    "speed", "speed-slow", "speed-normal", "speed-fast", "speed-off", "keys", "moves", "time",
    "taps", "taps-play", "taps-pick", "stock", "stock-left", "stock-right", "sound", "sound-off",
    "sound-on", "clock", "clock-shown", "clock-hidden", "solver-wins", "previous-move", "next-move",
    "run", "pause", "try-from-here", "to-the-game", "position",
    "face-down", "no-move", "picked-up", "offline", "not-played", "moved-on", "card-gone",
    "question-first", "deal", "too-old", "thinking", "dealing", "won", "today", "progress",
    "sections", "back", "loading", "screen-offline", "outdated", "try-again", "play", "continue",
    "dailies", "daily", "daily-won", "daily-begun", "all-games", "fewer", "next-level",
    "recent-games", "search", "family", "any-family", "difficulty", "any-difficulty",
    "recently-played", "no-such-game", "new-deal", "kinds-note", "deal-number", "open-deal",
    "character", "luck-note", "here", "too-few", "in-full", "show-me", "again", "stats", "trophies",
    "calendar", "levels", "top", "standings", "history", "game", "choose-game", "no-results",
    "no-history", "recent-results", "win", "loss", "earned", "ahead", "trophies-note", "earlier",
    "later", "levels-note", "nobody", "review", "watch", "share",
)  # fmt: skip
# The chat's lines that the page has no use for, or shows in a form of its own.
_UNSAID = {"set-aside", "other-reading", "won-just-now", "won-earlier", "bests"}


class PageCatalogue(Catalogue):
    """The page has no commands, so a message that names one has a twin that does not."""

    def __call__(self, key: str, /, **facts: str | int | float) -> str:
        if key in _UNSAID:
            return ""
        twin = f"in-page-{key}"
        return super().__call__(twin if self.has(twin) else key, **facts)


_load = cache(PageCatalogue)


def page_catalogue(tag: str) -> Catalogue:
    return _load(language_for(tag))


def to_text(body: Json) -> str:
    return json.dumps(body, separators=(",", ":"))


@cache
def page_words(say: Catalogue) -> Json:
    cards = {card.code: say("web-card", rank=card.rank, suit=card.suit.value) for card in DECK}
    words = {key: say(f"page-{key}") for key in PAGE_WORDS}
    return {"language": say.language, "words": words, "cards": cards}
