"""The picker and the settings."""

from bot.services.chats.settings import settings_of
from bot.services.turn import Turn
from bot.web.views.offers import offer
from bot.web.views.words import Json
from bot.wording.rules import heading, rules_text
from engine.dealer import Kind, kinds_of
from engine.levels import has_levels
from engine.model.position import Variant
from engine.variants import VARIANTS
from language import Catalogue
from language.emphasis import plain

_SETTINGS = ("background", "back", "suits", "print", "hints", "safe", "forced", "warnings")


def picker_view(say: Catalogue) -> Json:
    families: dict[str, list[Json]] = {}
    for variant in VARIANTS.values():
        families.setdefault(variant.family.id, []).append(_game(say, variant))
    named = [{"name": say(f"group-name-{id_}"), "games": games} for id_, games in families.items()]
    return {"families": named}


def _game(say: Catalogue, variant: Variant) -> Json:
    id_, kinds = variant.id, [kind for kind in (Kind.EASY, Kind.HARD) if kind in kinds_of(variant)]
    return {
        "id": id_,
        "name": say.game(variant),
        "about": plain(heading(say, variant)),
        "offers": [
            offer(say("button-play"), "new", variant=id_),
            offer(say("button-daily"), "daily", variant=id_),
            *([offer(say("button-level"), "level", variant=id_)] if has_levels(variant) else []),
            *(offer(say(f"button-new-{kind}"), "new", variant=id_, kind=kind) for kind in kinds),
        ],
    }


def rules_view(say: Catalogue, variant: Variant) -> Json:
    return {"text": plain(rules_text(say, variant))}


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
