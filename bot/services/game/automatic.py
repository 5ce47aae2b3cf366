"""The moves that the bot plays after the player's: safe cards home, and forced moves."""

from bot.services.game.lines import KnownLines
from bot.services.turn import Turn
from engine.model.position import Position, Step
from engine.rules import step
from engine.rules.autoplay import Autoplay, kept_on_line
from storage.games import games
from storage.models import Settings


async def automatic_steps(turn: Turn, chosen: Step) -> list[Step]:
    """They never carry a player off a winning line that the solver has shown."""
    following = steps_after(chosen, turn.chat.settings)
    if not following or not turn.game.assisted:
        return following
    ahead: set[Position] = set()
    async for made in KnownLines(turn.session, turn.game).steps_from(chosen.after):
        ahead.add(made.after.veiled())
        if len(ahead) >= len(following):
            break
    return kept_on_line(following, ahead)


def steps_after(chosen: Step, settings: Settings) -> list[Step]:
    return Autoplay(settings.safe == "auto", settings.forced == "auto").after(chosen)


async def autoplay_for_a_list(turn: Turn) -> Autoplay:
    game, settings = turn.game, turn.chat.settings
    safe = settings.safe == "auto" and bool(game.position.foundations)
    forced = settings.forced == "auto"
    if not game.assisted or not (safe or forced):
        return Autoplay(safe, forced)
    known = KnownLines(turn.session, game).steps_from(game.position)
    return Autoplay(safe, forced, [made.after.veiled() async for made in known])


async def just_played(turn: Turn) -> list[Step]:
    """For the player, since their last move. One who copies a record types these too."""
    return [step(*each) for each in await games.automatic_after_last(turn.session, turn.game)]
