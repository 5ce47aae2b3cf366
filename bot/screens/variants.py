"""The seven variants: their rules, and how they go on this bot."""

from functools import partial

from bot.screens.screen import TO_BOARD, WAY_BACK, Op, Screen, button, in_rows
from bot.screens.themes import theme_of
from bot.screens.words import clock, percent
from bot.services.variant_figures import Figures, typical
from engine.levels import winnable_share
from engine.variants import VARIANTS, Variant
from render.example import draw_example
from storage.models import Settings

_DIFFERENCES = {
    "scorpion": "the classic, where only Kings fill empty columns",
    "scorpion-2": "three fewer hidden cards",
    "scorpion-1suit": "all spades, the gentlest",
    "scorpion-2suits": "spades and hearts only",
    "wasp": "any card fills an empty column",
    "wasp-2": "Wasp with three fewer hidden cards",
    "three-blind-mice": "ten columns and a face-up reserve",
}
_TOO_FEW = "not enough games yet"


def unknown_variant_screen(op: Op, rest: str = "") -> Screen:
    choices = (button(v.name, op, f"{v.id} {rest}".strip()) for v in VARIANTS.values())
    return Screen("I don't know that variant. These are the seven:", in_rows(choices, 2))


def rules_screen(variant: Variant, settings: Settings) -> Screen:
    if variant.has_reserve:
        left_over = "The two reserve cards can be played at any time."
        last_tip = "Keep a reserve card until playing it frees something."
    else:
        left_over = "Deal the stock once, at any time: a card onto each of c1 to c3."
        last_tip = "Keep the stock for when you run out of moves."
    empty = "only a King" if variant.kings_only else "any card"
    twins = "\n• A card has twins: choose the one that frees the most." * variant.has_twins
    text = (
        f"<b>{variant.name}</b>: {_DIFFERENCES[variant.id]}\n\n"
        "Build four runs, King down to Ace in one suit. A finished run leaves the board.\n\n"
        "• Move <b>any</b> face-up card onto the last card of another column, if that is the"
        " same suit and one rank higher. The cards below it come along, in any order.\n"
        "• An uncovered face-down card turns up.\n"
        f"• An empty column takes {empty}. Nothing goes on an Ace.\n• {left_over}\n\n"
        "<b>Tips</b>\n• Turn up hidden cards first.\n"
        "• A card is trapped while the one it needs lies below it in its own column.\n"
        f"• {last_tip}{twins}"
    )
    return Screen(
        text,
        [[button("▶ Play", Op.PLAY, variant.id, "success"), button("Commands", Op.HELP)], WAY_BACK],
        picture=partial(draw_example, variant, theme_of(settings)),
    )


def variants_screen(figures: dict[Variant, Figures]) -> Screen:
    lines = [
        f"<b>{variant.name}</b>: {_DIFFERENCES[variant.id]} · {_brief(own)}"
        f" · {percent(winnable_share(variant))} of shuffles winnable"
        for variant, own in figures.items()
    ]
    choices = (button(variant.name, Op.VARIANTS, variant.id) for variant in figures)
    return Screen("\n\n".join(lines), [*in_rows(choices, 2), WAY_BACK])


def _brief(figures: Figures) -> str:
    if not figures.enough:
        return _TOO_FEW
    seconds, totals = typical(figures.seconds), figures.totals
    time = "" if seconds is None else f", typically in {clock(seconds)}"
    return f"{percent(totals.won, totals.played)} won{time}"


def variant_screen(variant: Variant, winnable: Figures, random: Figures) -> Screen:
    text = (
        f"<b>{variant.name}</b>: {_DIFFERENCES[variant.id]}\n"
        f"The solver won {percent(winnable_share(variant))} of a sample of shuffles.\n\n"
        f"<b>Winnable deals on this bot</b>\n{_details(winnable)}\n\n"
        f"<b>Random deals on this bot</b>\n{_details(random)}"
    )
    rows = [
        [
            button("▶ Play", Op.NEW, variant.id, "success"),
            button("🎲 Random deal", Op.NEW, f"{variant.id} random"),
        ],
        [
            button("📅 Daily", Op.DAILY, variant.id),
            button("🪜 Level", Op.LEVEL, variant.id),
            button("📖 Rules", Op.RULES, variant.id),
        ],
        [TO_BOARD, button("All variants", Op.VARIANTS)],
    ]
    return Screen(text, rows)


def _details(figures: Figures) -> str:
    totals = figures.totals
    if not figures.enough:
        return f"Played {totals.played}: {_TOO_FEW}"
    lines = [f"Played {totals.played:,} · won {percent(totals.won, totals.played)}"]
    seconds, moves = typical(figures.seconds), typical(figures.moves)
    if seconds is not None and moves is not None:
        lines.append(f"A typical win: {clock(seconds)}, {moves:g} moves")
    lines.append(f"Deals won at least once: {percent(totals.deals_won, totals.deals)}")
    return "\n".join(lines)
