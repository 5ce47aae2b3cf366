"""A mistake that a review has found comes back to its player as a puzzle."""

from bot.services.turn import Turn
from engine.deals import is_pasted
from engine.model.moves import Move
from engine.puzzles.making import from_mistake
from engine.review import GameReview
from storage.chats import chats
from storage.games import games
from storage.progress import puzzles

DAY_SECONDS = 86400
_DAYS_OF_A_SECRET = 3  # a daily's date is today somewhere for up to 50 hours


async def keep_mistake(turn: Turn, moves: tuple[Move, ...], review: GameReview) -> None:
    """In a group, it is for whoever made the losing move, unless they are nameless or forgotten."""
    session, deal, ply = turn.session, turn.game.deal, review.number
    if is_pasted(deal.number) or ply is None:
        return
    player = await games.mover_of(session, turn.game, ply) if turn.chat.is_group else turn.actor.id
    if player and (puzzle := from_mistake(deal.variant, deal.number, moves, review)):
        days = _DAYS_OF_A_SECRET if turn.moment.is_secret(deal) else 1
        due = turn.moment.now + days * DAY_SECONDS
        await chats.reserve(session, player)
        await puzzles.add_mistake(session, player, puzzle.id, due, puzzle.packed())
