"""The moves that the bot plays after the player's: safe cards home, and forced moves."""

from itertools import dropwhile, takewhile

from bot.services.coach.lines import KnownLines
from bot.services.turn import Turn
from engine.coach.shortcuts import forced_line
from engine.moves import Area, Deal, Move
from engine.packing import unpack_line
from engine.position import Position
from engine.rules import Status, Step, legal_moves, safe_steps, status, steps
from storage.models import Settings


async def automatic_steps(turn: Turn, chosen: Step) -> list[Step]:
    """They never carry a player off a winning line that the solver has shown."""
    following = steps_after(chosen, turn.chat.settings)
    if not following or not turn.game.assisted or following[-1].after.won:
        return following
    ahead: set[Position] = set()
    async for made in KnownLines(turn.session, turn.game).steps_from(chosen.after):
        ahead.add(made.after)
        if len(ahead) >= len(following):
            break
    while ahead and following and following[-1].after not in ahead:
        following.pop()
    return following


def steps_after(chosen: Step, settings: Settings) -> list[Step]:
    if not _leaves_foundations_alone(chosen.move):  # or the card would go straight back up
        return []
    made = [chosen]
    while True:
        if settings.safe == "auto":
            made += safe_steps(made[-1].after)
        position = made[-1].after
        if settings.forced != "auto" or status(position) != Status.PLAYING:
            break
        made += steps(position, takewhile(_leaves_foundations_alone, forced_line(position)))
        position = made[-1].after
        if settings.safe != "auto" or not position.variant.family.safe_move(position):
            break
    return made[1:]


def not_yet_played(turn: Turn, texts: list[str]) -> list[str]:
    """Less those at the start that the bot has just played: one who copies a record types them."""
    game, state = turn.seat.game, turn.state
    if game is None or game.ending or not state.tap_line:
        return texts
    played = {str(move) for move in unpack_line(state.tap_line)[state.tap_turns + 1 :]}
    played -= set(map(str, legal_moves(game.position)))
    return list(dropwhile(lambda text: text.strip() in played, texts))


def _leaves_foundations_alone(move: Move) -> bool:
    return isinstance(move, Deal) or move.origin.area is not Area.FOUNDATION
