"""A hundred levels of each variant, each unlocked by winning or skipping the one before."""

from dataclasses import replace
from typing import NamedTuple

from bot.services.answers import Objection, Refusal
from bot.services.game import deals
from bot.services.progress.ladder import next_level
from bot.services.turn import Turn
from engine.levels import LEVELS, has_levels, level_deal
from engine.model.position import Variant
from storage.database import Session
from storage.games import history
from storage.models import Game
from storage.progress import levels

TRIES_TO_SKIP = 3
REAL_TRY_MOVES = 10  # or fewer, if they lose the game


class Progress(NamedTuple):
    won: int
    skipped: list[int]


async def progress(turn: Turn) -> dict[Variant, Progress]:
    won = await levels.progress(turn.session, turn.chat.id)
    skipped = await levels.all_skipped(turn.session, turn.chat.id)
    return {variant: Progress(won[variant], skipped.get(variant, [])) for variant in won}


async def variant_in_play(turn: Turn) -> Variant:
    return await history.level_variant(turn.session, turn.seat.table) or deals.last_variant(turn)


async def play_level(turn: Turn, variant: Variant, level: int | None) -> None:
    """With no level: the first that is neither won nor skipped, as it was left."""
    if not has_levels(variant):
        raise Refusal(Objection.NO_LEVELS, facts={"variant": variant.id})
    unlocked = await levels.frontier(turn.session, turn.chat.id, variant)
    if level is None:
        skipped = await levels.skipped(turn.session, turn.chat.id, variant)
        level = next_level(unlocked - 1 - len(skipped), skipped)
    if not 1 <= level <= LEVELS:
        raise Refusal(Objection.BAD_LEVEL, LEVELS)
    if level > unlocked:
        raise Refusal(Objection.LEVEL_LOCKED, unlocked)
    deal = deals.proven(variant, level_deal(variant, level))
    await deals.resume_or_start(turn, replace(deal, level=level))


async def tries_before_skip(session: Session, game: Game) -> int | None:
    """How many more real tries it takes. None unless the game's level is what holds up the next."""
    deal = game.deal
    if not deal.level or deal.level == LEVELS:
        return None
    if deal.level != await levels.frontier(session, game.chat_id, deal.variant):
        return None
    return max(TRIES_TO_SKIP - await levels.real_tries(session, game, REAL_TRY_MOVES), 0)


async def skip(turn: Turn) -> None:
    game = turn.game
    missing = await tries_before_skip(turn.session, game)
    if missing is None or game.deal.level is None:
        raise Refusal(Objection.NOTHING_TO_SKIP)
    if missing:
        raise Refusal(Objection.TOO_EARLY_TO_SKIP, missing)
    await levels.skip(turn.session, turn.chat.id, game.deal.variant, game.deal.level)
    await play_level(turn, game.deal.variant, None)
