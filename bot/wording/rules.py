"""What a game is, and its rules."""

from contextlib import suppress
from dataclasses import fields

from engine.deals import opening
from engine.model.position import Variant
from language import Catalogue


def about(say: Catalogue, variant: Variant) -> str:
    with suppress(LookupError):  # a game needs no words of its own
        return say(f"about-{variant.id}")
    return say(f"family-{variant.family.id}")


def heading(say: Catalogue, variant: Variant) -> str:
    return say("variant-heading", variant=say.game(variant), about=about(say, variant))


def _policies(variant: Variant) -> dict[str, str | int]:
    """What the wording of a family's rules may depend on."""
    family, start = variant.family, opening(variant, 1)
    own = {field.name: getattr(family, field.name) for field in fields(family)}
    return {
        **{name: int(value) for name, value in own.items() if isinstance(value, int)},
        "build": str(family.build),
        "empty": "king" if variant.kings_only else "any",
        "total": family.progress(start).total,
        "stock": len(start.stock),
        "reserve": len(start.reserve),
        "hidden": sum(start.hidden),
        "twins": int(variant.has_twins),
        "suits": len(set(variant.suits)),
    }


def rules_text(say: Catalogue, variant: Variant) -> str:
    rules = say(f"rules-of-{variant.family.id}", **_policies(variant))
    return f"{heading(say, variant)}\n\n{rules}"
