"""The variants: their rules, and how they go on this bot."""

from collections.abc import Sequence
from functools import partial

from bot.chat.screens.menus.picker import Purpose, choice_screen, games_of
from bot.chat.screens.screen import Op, Screen, button, op_button, way_back
from bot.services.chats.settings import theme_of
from bot.services.progress.variant_figures import Figures, typical
from bot.wording.rules import heading, rules_text
from bot.wording.words import clock
from engine.dealer import Kind
from engine.levels import has_levels
from engine.measured import figures_of
from engine.model.position import Variant
from language import Catalogue
from language.emphasis import italic
from render.example import draw_example
from storage.models import Settings


def rules_screen(say: Catalogue, variant: Variant, settings: Settings) -> Screen:
    others = Purpose(Op.RULES).browse(say("button-other-games"))
    rows = [
        [op_button(say, Op.PLAY, variant.id, "success"), others],
        [*way_back(say), button(say("button-commands"), Op.HELP)],
    ]
    picture = partial(draw_example, variant, theme_of(settings), say.language)
    return Screen(rules_text(say, variant), rows, picture=picture)


def overview(say: Catalogue, variant: Variant, figures: Figures, group: str) -> str:
    """A game's lines in the list of a family or a difficulty."""
    facts = [] if group == variant.difficulty else [say(f"group-name-{variant.difficulty}")]
    facts += _odds(say, variant) + ([_brief(say, figures)] if figures.enough else [])
    return (
        f"{heading(say, variant)}\n{italic(' · '.join(facts))}" if facts else heading(say, variant)
    )


def found_screen(say: Catalogue, found: Sequence[Variant]) -> Screen:
    text = "\n\n".join([say("variants-found"), *(heading(say, each) for each in found)])
    return choice_screen(say, Purpose(Op.VARIANTS), found, text)


def _odds(say: Catalogue, variant: Variant) -> list[str]:
    """Not the solver's, which sees every card."""
    share = figures_of(variant).face_up
    return [say("variant-odds", share=say.percent(share))] if share else []


def _brief(say: Catalogue, figures: Figures) -> str:
    seconds = typical(figures.seconds)
    share = say.percent(figures.share_won)
    if seconds is None:
        return say("variant-won", share=share)
    return say("variant-won-in", share=share, time=clock(seconds))


def variant_screen(say: Catalogue, variant: Variant, winnable: Figures, random: Figures) -> Screen:
    facts = [say(f"group-name-{variant.difficulty}"), *_odds(say, variant)]
    lines = [heading(say, variant), italic(" · ".join(facts))]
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
            for kind in (Kind.EASY, Kind.FAIR, Kind.HARD)
        ],
        [
            op_button(say, op, variant.id)
            for op in (Op.DAILY, Op.LEVEL, Op.RULES)
            if op != Op.LEVEL or has_levels(variant)
        ],
        [kin] if len(games_of(family)) > 1 else [],
        [op_button(say, Op.BOARD), button(say("button-all-variants"), Op.VARIANTS)],
    ]
    return Screen("\n".join([*lines, "", details]), rows)


def _details(say: Catalogue, figures: Figures) -> str:
    totals = figures.totals
    if not figures.enough:
        return say("variant-played-too-few", played=totals.played)
    share = say.percent(figures.share_won)
    lines = [say("variant-played", played=totals.played, share=share)]
    seconds, moves = typical(figures.seconds), typical(figures.moves)
    if seconds is not None and moves is not None:
        lines.append(say("variant-typical", time=clock(seconds), count=moves))
    lines.append(say("variant-deals-won", share=say.percent(totals.deals_won / totals.deals)))
    return "\n".join(lines)
