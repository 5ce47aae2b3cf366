"""The variants: their rules, and how they go on this bot."""

from collections.abc import Sequence
from functools import partial

from bot.chat.screens.menus.picker import Purpose, choice_screen, games_of
from bot.chat.screens.screen import Button, Op, Screen, button, op_button, ticked, way_back
from bot.services.chats.settings import theme_of
from bot.services.game.kinds import AUTO, RANDOM
from bot.services.progress.character import character_of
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
        [*way_back(say), op_button(say, Op.HELP)],
    ]
    picture = partial(draw_example, variant, theme_of(settings), say.language)
    return Screen(rules_text(say, variant), rows, picture=picture)


def overview(say: Catalogue, variant: Variant, figures: Figures, group: str) -> str:
    """A game's lines in the list of a family or a difficulty."""
    facts = [] if group == variant.difficulty else [say(f"group-name-{variant.difficulty}")]
    facts += _character(say, variant) + ([_brief(say, figures)] if figures.enough else [])
    return (
        f"{heading(say, variant)}\n{italic(' · '.join(facts))}" if facts else heading(say, variant)
    )


def found_screen(say: Catalogue, found: Sequence[Variant]) -> Screen:
    text = "\n\n".join([say("variants-found"), *(heading(say, each) for each in found)])
    return choice_screen(say, Purpose(Op.VARIANTS), found, text)


def _character(say: Catalogue, variant: Variant) -> list[str]:
    if (game := character_of(variant)) is None:
        return []
    return [say("web-minutes", count=game.minutes), say("web-luck-in-line", luck=game.luck)]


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


def variant_screen(
    say: Catalogue, variant: Variant, coming: str, winnable: Figures, random: Figures
) -> Screen:
    """`coming` is the kind of deal that Play brings."""

    def deal(kind: str, key: str) -> Button:
        return ticked(button(say(key), Op.NEW, f"{variant.id} {kind}"), kind == coming)

    facts = [
        say(f"group-name-{variant.difficulty}"),
        *_character(say, variant),
        *_odds(say, variant),
    ]
    parts = [f"{heading(say, variant)}\n{italic(' · '.join(facts))}", say("variant-kinds")]
    parts += [
        f"{say(key)}\n{_details(say, figures)}"
        for key, figures in (("variant-winnable-here", winnable), ("variant-random-here", random))
        if figures.enough
    ]
    family, browse = variant.family.id, Purpose(Op.VARIANTS).browse
    kin = browse(say("button-family", name=say(f"group-name-{family}")), family)
    rows = [
        [button(say("button-play"), Op.NEW, variant.id, "success")],
        [deal(kind, f"button-new-{kind}") for kind in (Kind.EASY, Kind.FAIR, Kind.HARD)],
        [deal(RANDOM, "button-random"), deal(AUTO, "setting-deals-auto")],
        [
            op_button(say, op, variant.id)
            for op in (Op.DAILY, Op.LEVEL, Op.RULES)
            if op != Op.LEVEL or has_levels(variant)
        ],
        [kin] if len(games_of(family)) > 1 else [],
        [op_button(say, Op.BOARD), button(say("button-all-variants"), Op.VARIANTS)],
    ]
    return Screen("\n\n".join(parts), rows)


def _details(say: Catalogue, figures: Figures) -> str:
    totals = figures.totals
    share = say.percent(figures.share_won)
    lines = [say("variant-played", played=totals.played, share=share)]
    seconds, moves = typical(figures.seconds), typical(figures.moves)
    if seconds is not None and moves is not None:
        lines.append(say("variant-typical", time=clock(seconds), count=moves))
    lines.append(say("variant-deals-won", share=say.percent(totals.deals_won / totals.deals)))
    return "\n".join(lines)
