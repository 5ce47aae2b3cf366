"""What the solver's help costs, and who must agree to it."""

from bot.services.answers import Ask
from bot.services.turn import Turn
from engine.coach.locks import visible_lock
from storage.games import advice, games
from storage.models import Game


def is_lost(game: Game) -> bool:
    return game.proven_lost or game.stuck or visible_lock(game.position) is not None


def is_contest(game: Game) -> bool:
    return game.deal.day is not None or game.rival_game_id is not None


def would_spoil_result(game: Game) -> bool:
    """Whether the solver's advice would cost a daily or a challenge its clean result."""
    return is_contest(game) and not game.assisted and not game.won


async def ask_first(turn: Turn, *, even_if_assisted: bool = False) -> None:
    """If the solver's help would spoil a result, or other people's game."""
    shared = (even_if_assisted or not turn.game.assisted) and await turn.others_have_moved()
    # An earlier try may be one of the deal that is now in play.
    in_passing = turn.looking_at and not (turn.game.final or turn.game.assisted)
    if shared or in_passing or would_spoil_result(turn.game):
        turn.ask(Ask.SOLVER, shared)


async def mark_assisted(turn: Turn) -> None:
    game = turn.game
    game.assisted = game.assisted or not game.won
    for user_id in {turn.actor.id, *await games.movers(turn.session, game)}:
        await advice.mark_advised(turn.session, game, user_id)
    await games.save(turn.session, game, changed=False)
    in_play = turn.seat.game if turn.looking_at else None  # it may be another try at that deal
    if in_play and not in_play.ending and await advice.was_advised(turn.session, in_play):
        in_play.assisted = True
        await games.save(turn.session, in_play, changed=False)
