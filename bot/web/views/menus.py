"""The picker and the settings."""

from bot.screens.screen import Op
from bot.services.chats.settings import settings_of
from bot.services.turn import Turn
from bot.web.views.offers import offer
from bot.web.views.words import Json, plain
from engine.dealer import Kind, kinds_of
from engine.variants import VARIANTS, Variant
from language import Catalogue

_SETTINGS = ("background", "back", "suits", "print", "hints", "safe", "forced", "warnings")


def picker_view(say: Catalogue) -> Json:
    families: dict[str, list[Json]] = {}
    for variant in VARIANTS.values():
        families.setdefault(variant.family.id, []).append(_game(say, variant))
    return {"families": [{"name": games[0]["name"], "games": games} for games in families.values()]}


def _game(say: Catalogue, variant: Variant) -> Json:
    id_, kinds = variant.id, [kind for kind in (Kind.EASY, Kind.HARD) if kind in kinds_of(variant)]
    return {
        "id": id_,
        "name": variant.name,
        "about": plain(""),
        "offers": [
            offer(say("button-play"), Op.NEW, variant=id_),
            offer(say("button-daily"), Op.DAILY, variant=id_),
            offer(say("button-level"), Op.LEVEL, variant=id_),
            *(offer(say(f"button-new-{kind}"), Op.NEW, variant=id_, kind=kind) for kind in kinds),
        ],
    }


def settings_view(say: Catalogue, turn: Turn) -> Json:
    known = settings_of(turn.chat)
    return {
        "settings": [
            {
                "key": key,
                "name": say(f"web-setting-{key}"),
                "value": getattr(turn.chat.settings, key),
                "choices": {value: say(f"setting-{key}-{value}") for value in known[key].values},
            }
            for key in _SETTINGS
        ]
    }
