"""Until a race is over, nothing may give its deal away, nor help with it."""

from bot.services.answers import Objection, Refusal
from bot.services.turn import Turn
from storage.models import Game
from storage.progress import races


async def refuse_in_a_race(turn: Turn, game: Game | None = None) -> None:
    """For that game, or else the one in view."""
    if await races.running_on(turn.session, (game or turn.game).deal):
        raise Refusal(Objection.RACE_IS_ON)
