"""What a screen starts from, and the pieces that several screens have."""

from dataclasses import dataclass

from bot.services.turn import Turn
from bot.web.actions import Form
from bot.web.views.words import Json
from bot.wording.links import Identity
from engine.model.position import Variant
from engine.variants import VARIANTS
from language import Catalogue


@dataclass(frozen=True, slots=True)
class Visit:
    turn: Turn
    say: Catalogue
    me: Identity
    query: Form
    is_abroad: bool  # the turn is at another table than the page's

    def variant(self, default: Variant | None = None) -> Variant:
        return self.query.variant(self.turn, default)

    def number(self, name: str, default: int) -> int:
        return self.query.parse(name, _counting_number, default)

    def chooser(self, chosen: Variant) -> Json:
        """For a screen that is about one game at a time."""
        names = {id_: self.say.game(variant) for id_, variant in VARIANTS.items()}
        return {"value": chosen.id, "choices": names}


def _counting_number(text: str) -> int:
    if not 0 < int(text) < 2**53:
        raise ValueError(text)
    return int(text)


def figure(label: str, value: object, note: str = "") -> Json:
    return {"label": label, "value": "–" if value is None else str(value), "note": note}
