"""A hundred levels of each variant, each unlocked by the one before."""

from dataclasses import replace

from bot.services.answers import Reason, Refusal
from bot.services.game import deals
from bot.services.turn import Turn
from engine.levels import LEVELS, level_deal
from engine.variants import Variant
from storage import history, levels


async def variant_in_play(turn: Turn) -> Variant:
    return await history.level_variant(turn.session, turn.seat.table) or deals.last_variant(turn)


async def play_level(turn: Turn, variant: Variant, level: int | None) -> None:
    """With no level: the first that is not won, as it was left."""
    unlocked = min((await levels.progress(turn.session, turn.chat.id))[variant] + 1, LEVELS)
    level = unlocked if level is None else level
    if not 1 <= level <= LEVELS:
        raise Refusal(Reason.BAD_LEVEL, LEVELS)
    if level > unlocked:
        raise Refusal(Reason.LEVEL_LOCKED, unlocked)
    deal = deals.proven(variant, level_deal(variant, level))
    await deals.resume_or_start(turn, replace(deal, level=level))


async def progress(turn: Turn) -> dict[Variant, int]:
    """The highest level won in each variant."""
    return await levels.progress(turn.session, turn.chat.id)
