"""What a chat has played of late, and how each game came out."""

from datetime import date
from enum import StrEnum

from bot.services.answers import Objection, Refusal
from bot.services.turn import Turn
from engine.model.position import Variant
from engine.variants import VARIANTS
from storage.games import games
from storage.models import Ending, Game
from storage.progress import recent
from storage.progress.recent import DailyTry, Result


class Outcome(StrEnum):
    PLAYING = "playing"
    OPEN = "open"
    WON = "won"
    LOST = "lost"
    RESTARTED = "restarted"


def outcome_of(game: Game) -> Outcome:
    if game.won:
        return Outcome.WON
    if game.ending is None:
        return Outcome.PLAYING
    if game.ending == Ending.RESTARTED:
        return Outcome.RESTARTED
    return Outcome.LOST if game.final or game.proven_lost else Outcome.OPEN


def counts_as_lost(game: Game) -> bool:
    """Though it is open."""
    deal = game.deal
    is_free = deal.counts and not (deal.day or deal.level)
    return outcome_of(game) is Outcome.OPEN and is_free


async def recent_games(turn: Turn, count: int) -> list[Game]:
    """The table's, but for the one that is being played."""
    ids = await recent.game_ids(turn.session, turn.seat.table, count + 1)
    found = [await games.get(turn.session, id_) for id_ in ids]
    return [game for game in found if game and game.ending][:count]


async def recent_variants(turn: Turn) -> list[Variant]:
    return await recent.variants(turn.session, turn.chat.id)


async def latest_games(turn: Turn) -> list[Variant]:
    """The game on the table, and then those played before it."""
    in_hand = [turn.seat.game.deal.variant] if turn.seat.game else []
    return list(dict.fromkeys([*in_hand, *await recent_variants(turn)]))


async def recent_results(turn: Turn, variant: Variant, count: int) -> list[Result]:
    return await recent.results(turn.session, turn.chat.id, variant, count)


async def won_daily(turn: Turn, day: date) -> int:
    """The id of the first of that day's dailies that was won at this table."""
    tried = await recent.dailies(turn.session, turn.seat.table, day)
    if won := [each.game_id for each in tried.values() if each.game_id]:
        return min(won)
    raise Refusal(Objection.NO_SUCH_GAME)


async def todays_dailies(turn: Turn) -> dict[Variant, DailyTry | None]:
    """Every game's, the likeliest first: the chat's own games, and then one of each family."""
    tried = await recent.dailies(turn.session, turn.seat.table, turn.today)
    heads = {variant.family.id: variant for variant in reversed(VARIANTS.values())}
    order = (
        turn.seat.table.daily_variant,
        *tried,
        *await recent_variants(turn),
        *reversed(heads.values()),
        *VARIANTS.values(),
    )
    return {variant: tried.get(variant) for variant in order}
