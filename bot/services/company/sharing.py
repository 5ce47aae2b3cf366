"""Results to share, and the challenges that their links open."""

from dataclasses import dataclass, replace

from bot.services.answers import Objection, Refusal
from bot.services.company import groups
from bot.services.game import deals
from bot.services.progress import streaks
from bot.services.progress.secrecy import refuse_in_a_race
from bot.services.turn import Turn
from engine.model.position import Position
from storage.chats import chats
from storage.chats.groups import note_share, shared_in
from storage.database import Session
from storage.games import games, tables
from storage.models import PUZZLE, RACE, Ending, Game
from storage.progress import races, results

STRIP_PARTS = 10


@dataclass(frozen=True, slots=True)
class SharedResult:
    game: Game
    course: list[Position]  # at the deal, and after each of a few equal parts of the game
    by_group: bool

    @property
    def can_be_beaten(self) -> bool:
        """A group's own daily is nobody else's."""
        return not (self.by_group and self.game.deal.day)


def is_shareable(game: Game) -> bool:
    lost_daily = game.deal.day is not None and (game.stuck or game.ending == Ending.RESTARTED)
    return game.final or lost_daily


async def may_share(session: Session, game: Game) -> bool:
    return is_shareable(game) and not await races.running_on(session, game.deal)


async def shared_result(session: Session, game: Game, by_group: bool = False) -> SharedResult:
    parts = min(STRIP_PARTS, game.ply)
    edges = [*(game.ply * part // parts for part in range(parts)), game.ply]
    return SharedResult(game, await games.positions_at(session, game, edges), by_group)


async def own_results(
    session: Session, user_id: int, token: str = "", limit: int = 1
) -> list[SharedResult]:
    """The result with this token, if it is theirs or a group's; with no token, their latest."""
    if token:
        game = await games.by_token(session, token)
        owner = await chats.get(session, game.chat_id) if game else None
        if (
            game
            and owner
            and await may_share(session, game)
            and (owner.is_group or owner.telegram_id == user_id)
        ):
            return [await shared_result(session, game, owner.is_group)]
        return []
    seat = await tables.load_seat(session, user_id, topic=0)
    if seat is None or seat.chat.is_group:
        return []
    ids = await results.latest_game_ids(session, seat.chat.id, limit)
    candidates = [seat.game, *[await games.get(session, id_) for id_ in ids]]
    own = {game.id: game for game in candidates if game and await may_share(session, game)}
    return [await shared_result(session, game) for game in list(own.values())[:limit]]


async def share(turn: Turn, *, own: bool = False) -> SharedResult | None:
    """The finished game in view, or else the actor's latest result.

    A group is shown a private game only if it is a win, and the actor has asked for their `own`.
    None means that they have a result, but must first see it.
    """
    in_group, game = turn.chat.is_group, turn.looking_at or turn.seat.game
    if game:
        await refuse_in_a_race(turn)
    in_view = (
        await shared_result(turn.session, game, in_group) if game and is_shareable(game) else None
    )
    if in_view and not (in_group and own):
        return in_view
    if not in_view:
        turn.require_person()
        if await races.is_racing(turn.session, turn.actor.id):
            raise Refusal(Objection.RACE_IS_ON)
    latest = next(iter(await own_results(turn.session, turn.actor.id)), None)
    if latest is None and in_view is None:
        raise Refusal(Objection.NOTHING_TO_SHARE)
    if not in_group:
        return latest
    if latest and own and latest.game.won and not (in_view and _is_newer(in_view, latest)):
        await _note(turn, latest.game)
        return latest
    return in_view


def _is_newer(result: SharedResult, other: SharedResult) -> bool:
    return (result.game.acted_at or 0) >= (other.game.acted_at or 0)


async def sent_inline(turn: Turn, token: str) -> None:
    """A result has arrived in this group through inline mode."""
    if game := await games.by_token(turn.session, token):
        await _note(turn, game)


async def _note(turn: Turn, game: Game) -> None:
    if game.deal.day:
        await note_share(turn.session, game.id, turn.chat.id, turn.chat.notes.title)


async def accept_challenge(
    turn: Turn, token: str, *, compete: bool = True
) -> tuple[int | None, list[groups.Invitation]]:
    """Returns `resume_or_start`'s id, and the standings of groups that were shown this daily.

    Only a game that was final when it was shared is a rival: any other may change in private.
    """
    shared = await games.by_token(turn.session, token)
    owner = await chats.get(turn.session, shared.chat_id) if shared else None
    if shared is None or owner is None or (owner.is_group and shared.deal.day):
        raise Refusal(Objection.BAD_LINK)
    await refuse_in_a_race(turn, shared)
    open_to_them = await groups.groups_to_invite_to(turn, shared)
    rival = shared if compete and shared.final and owner.id != turn.chat.id else None
    # A level's deal is played as a free game, so a link unlocks nothing.
    kind = "" if shared.deal.kind in (RACE, PUZZLE) else shared.deal.kind
    deal = replace(shared.deal, level=None, kind=kind)
    won = await deals.resume_or_start(turn, deal, rival)
    for group_id in await shared_in(turn.session, shared.id) if won is None else ():
        await streaks.go_by_group(turn, group_id)
    return won, [await groups.invitation(turn, shared.deal, *group) for group in open_to_them]
