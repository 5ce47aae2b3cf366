"""The variants: their rules, and how they go on this bot."""

from functools import partial

from bot.screens.screen import Op, Screen, button, in_rows, op_button, way_back
from bot.screens.words import clock
from bot.services.chats.settings import theme_of
from bot.services.progress.variant_figures import Figures, typical
from engine.dealer import Kind, kinds_of
from engine.levels import winnable_share
from engine.variants import VARIANTS, Variant
from language import Catalogue
from render.example import draw_example
from storage.models import Settings


def _heading(say: Catalogue, variant: Variant) -> str:
    return f"<b>{variant.name}</b>: {say(f'about-{variant.id}')}"


def unknown_variant_screen(say: Catalogue, op: Op, rest: str = "") -> Screen:
    choices = (button(v.name, op, f"{v.id} {rest}".strip()) for v in VARIANTS.values())
    return Screen(say("unknown-variant"), in_rows(choices, 2))


def rules_screen(say: Catalogue, variant: Variant, settings: Settings) -> Screen:
    rules = say(
        "rules",
        empty="king" if variant.kings_only else "any",
        spare="reserve" if variant.has_reserve else "stock",
    )
    lines = [_heading(say, variant), "", rules, *[say("tip-twins")] * variant.has_twins]
    row = [op_button(say, Op.PLAY, variant.id, "success"), button(say("button-commands"), Op.HELP)]
    picture = partial(draw_example, variant, theme_of(settings), say.language)
    return Screen("\n".join(lines), [row, way_back(say)], picture=picture)


def variants_screen(say: Catalogue, figures: dict[Variant, Figures]) -> Screen:
    lines = [
        f"{_heading(say, variant)} · {_brief(say, own)} · "
        + say("variant-winnable", share=say.percent(winnable_share(variant)))
        for variant, own in figures.items()
    ]
    choices = (button(variant.name, Op.VARIANTS, variant.id) for variant in figures)
    return Screen("\n\n".join(lines), [*in_rows(choices, 2), way_back(say)])


def _brief(say: Catalogue, figures: Figures) -> str:
    if not figures.enough:
        return say("variant-too-few")
    seconds, totals = typical(figures.seconds), figures.totals
    share = say.percent(totals.won / totals.played)
    if seconds is None:
        return say("variant-won", share=share)
    return say("variant-won-in", share=share, time=clock(seconds))


def variant_screen(say: Catalogue, variant: Variant, winnable: Figures, random: Figures) -> Screen:
    details = say(
        "variant-details",
        share=say.percent(winnable_share(variant)),
        winnable=_details(say, winnable),
        random=_details(say, random),
    )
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
        [op_button(say, op, variant.id) for op in (Op.DAILY, Op.LEVEL, Op.RULES)],
        [op_button(say, Op.BOARD), button(say("button-all-variants"), Op.VARIANTS)],
    ]
    return Screen(f"{_heading(say, variant)}\n{details}", rows)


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
