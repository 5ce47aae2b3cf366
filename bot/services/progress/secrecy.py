"""Until a race is over, nothing may give its deal away, nor help with it. A daily is like it."""

from datetime import timedelta

from bot.services.answers import Objection, Refusal
from bot.services.turn import Turn
from engine.deals import opening
from engine.model.position import Position
from engine.rules.freecell import comes_from
from storage.games import dailies
from storage.models import Game
from storage.progress import races


async def is_in_a_race(turn: Turn, game: Game) -> bool:
    return bool(await races.running_on(turn.session, game.deal))


async def refuse_in_a_race(turn: Turn, game: Game | None = None) -> None:
    """For that game, or else the one in view."""
    if await is_in_a_race(turn, game or turn.game):
        raise Refusal(Objection.RACE_IS_ON)


async def refuse_contested_cards(turn: Turn, layout: Position) -> None:
    """As a game of its own, a layout would get the solver's help with no mark on the real game."""
    session, variant = turn.session, layout.variant
    starts = [opening(variant, race.number) for race in await races.running_of(session, variant)]
    for days in range(-2, 3):  # each date that is today somewhere
        daily = await dailies.find(session, dailies.EVERYONE, turn.today + timedelta(days), variant)
        if daily and turn.moment.is_secret(daily):
            starts.append(daily.opening())
    if any(comes_from(layout, start) for start in starts):
        raise Refusal(Objection.CARDS_ARE_CONTESTED)
