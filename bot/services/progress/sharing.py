"""Results to share, and the challenges that their links open."""

from dataclasses import dataclass, replace

from bot.services.answers import Reason, Refusal
from bot.services.chats import groups
from bot.services.game import deals
from bot.services.turn import Turn
from engine.rules import Status, Step, status, steps
from storage import chats, games, results, tables
from storage.database import Session
from storage.models import Ending, Game


@dataclass(frozen=True, slots=True)
class SharedResult:
    game: Game
    course: list[Step]


def is_shareable(game: Game) -> bool:
    if game.ending in (Ending.WON, Ending.GIVEN_UP):
        return True
    stuck = status(game.position) == Status.STUCK
    return game.deal.day is not None and (stuck or game.ending == Ending.RESTARTED)


async def result_of(session: Session, game: Game) -> SharedResult:
    start = game.deal.opening()
    course = list(steps(start, await games.line_so_far(session, game)))
    return SharedResult(game, course)


async def own_results(
    session: Session, user_id: int, token: str = "", limit: int = 1
) -> list[SharedResult]:
    """The result with this token, if it is theirs; with no token, their latest."""
    seat = await tables.load_seat(session, user_id, topic=0)
    if seat is None or seat.chat.is_group:
        return []
    if token:
        candidates = [await games.by_token(session, token)]
    else:
        ids = await results.latest_game_ids(session, seat.chat.id, limit)
        candidates = [seat.game, *[await games.get(session, id_) for id_ in ids]]
    own = {
        game.id: game
        for game in candidates
        if game and game.chat_id == seat.chat.id and is_shareable(game)
    }
    return [await result_of(session, game) for game in list(own.values())[:limit]]


async def share(turn: Turn) -> SharedResult:
    """The actor's latest result. Sharing it in a group joins the group's standings."""
    turn.require_person()
    results = await own_results(turn.session, turn.actor.id)
    if not results:
        raise Refusal(Reason.NOTHING_TO_SHARE)
    if turn.chat.is_group:
        await groups.join_standings(turn)
    return results[0]


async def accept_challenge(turn: Turn, token: str) -> None:
    rival = await games.by_token(turn.session, token)
    owner = await chats.get(turn.session, rival.chat_id) if rival else None
    if rival is None or owner is None or owner.is_group:
        raise Refusal(Reason.BAD_LINK)
    # A level's deal is played as a free game, so a link unlocks nothing.
    deal = replace(rival.deal, level=None)
    await deals.resume_or_start(turn, deal, rival if owner.id != turn.chat.id else None)
