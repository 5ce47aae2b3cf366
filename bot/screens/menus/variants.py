"""The variants: their rules, and how they go on this bot."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from functools import partial

from bot.screens.menus.picker import Purpose, choice_screen, games_of
from bot.screens.screen import Op, Screen, button, op_button, way_back
from bot.screens.words import clock
from bot.services.chats.settings import theme_of
from bot.services.progress.variant_figures import Figures, typical
from engine.dealer import Kind, kinds_of
from engine.deals import opening
from engine.levels import has_levels, measured_shares
from engine.variants import Variant
from language import Catalogue
from render.example import draw_example
from storage.models import Settings

_MANY_UNDECIDED = 0.03


def heading(say: Catalogue, variant: Variant) -> str:
    about = say(f"family-{variant.family.id}")
    with suppress(LookupError):  # a game needs no words of its own
        about = say(f"about-{variant.id}")
    return say("variant-heading", variant=say.game(variant), about=about)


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
    }


def rules_screen(say: Catalogue, variant: Variant, settings: Settings) -> Screen:
    rules = say(f"rules-of-{variant.family.id}", **_policies(variant))
    others = Purpose(Op.RULES).browse(say("button-other-games"))
    rows = [
        [op_button(say, Op.PLAY, variant.id, "success"), others],
        [*way_back(say), button(say("button-commands"), Op.HELP)],
    ]
    picture = partial(draw_example, variant, theme_of(settings), say.language)
    return Screen(f"{heading(say, variant)}\n\n{rules}", rows, picture=picture)


def overview(say: Catalogue, variant: Variant, figures: Figures, group: str) -> str:
    """A game's lines in the list of a family or a difficulty."""
    facts = [say(f"group-name-{variant.difficulty}")] * (group != variant.difficulty)
    facts += _odds(say, variant) + ([_brief(say, figures)] if figures.enough else [])
    return heading(say, variant) + f"\n<i>{' · '.join(facts)}</i>" * bool(facts)


def found_screen(say: Catalogue, found: Sequence[Variant]) -> Screen:
    text = "\n\n".join([say("variants-found"), *(heading(say, each) for each in found)])
    return choice_screen(say, Purpose(Op.VARIANTS), found, text)


def _odds(say: Catalogue, variant: Variant) -> list[str]:
    shares = measured_shares(variant)
    if shares is None:
        return []
    key = "variant-winnable-at-least" if shares.undecided > _MANY_UNDECIDED else "variant-winnable"
    return [say(key, share=say.percent(shares.winnable))]


def _brief(say: Catalogue, figures: Figures) -> str:
    seconds, totals = typical(figures.seconds), figures.totals
    share = say.percent(totals.won / totals.played)
    if seconds is None:
        return say("variant-won", share=share)
    return say("variant-won-in", share=share, time=clock(seconds))


def variant_screen(say: Catalogue, variant: Variant, winnable: Figures, random: Figures) -> Screen:
    facts = [say(f"group-name-{variant.difficulty}"), *_odds(say, variant)]
    lines = [heading(say, variant), f"<i>{' · '.join(facts)}</i>"]
    if Kind.FAIR not in kinds_of(variant):
        lines.append(
            say("variant-not-fair" if measured_shares(variant) else "variant-not-measured")
        )
    details = say("variant-details", winnable=_details(say, winnable), random=_details(say, random))
    family, browse = variant.family.id, Purpose(Op.VARIANTS).browse
    kin = browse(say("button-family", name=say(f"group-name-{family}")), family)
    rows = [
        [
            button(say("button-play"), Op.NEW, variant.id, "success"),
            button(say("button-random-deal"), Op.NEW, f"{variant.id} random"),
        ],
        [
            button(say(f"button-new-{kind}"), Op.NEW, f"{variant.id} {kind}")
            for kind in (Kind.EASY, Kind.HARD)
            if kind in kinds_of(variant)
        ],
        [
            op_button(say, op, variant.id)
            for op in (Op.DAILY, Op.LEVEL, Op.RULES)
            if op != Op.LEVEL or has_levels(variant)
        ],
        [kin] * (len(games_of(family)) > 1),
        [op_button(say, Op.BOARD), button(say("button-all-variants"), Op.VARIANTS)],
    ]
    return Screen("\n".join([*lines, "", details]), rows)


def _details(say: Catalogue, figures: Figures) -> str:
    totals = figures.totals
    if not figures.enough:
        return say("variant-played-too-few", played=totals.played)
    share = say.percent(totals.won / totals.played)
    lines = [say("variant-played", played=totals.played, share=share)]
    seconds, moves = typical(figures.seconds), typical(figures.moves)
    if seconds is not None and moves is not None:
        lines.append(say("variant-typical", time=clock(seconds), count=moves))
    lines.append(say("variant-deals-won", share=say.percent(totals.deals_won / totals.deals)))
    return "\n".join(lines)
