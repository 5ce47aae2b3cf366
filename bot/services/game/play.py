"""Moves, undo and redo: the engine decides, storage commits."""

from collections.abc import Sequence

from bot.services.answers import Ask, Reason, Refusal
from bot.services.progress import results
from bot.services.turn import News, Turn
from engine.moves import Move
from engine.packing import pack_move
from engine.records import MAX_GAME_MOVES
from engine.rules import Step, play, step
from storage import advice, games
from storage.models import Ending, Game, PastMove, Stamp

MAX_GAP_SECONDS = 120  # chat games are put down and picked up


def tick(game: Game, now: float) -> None:
    """Adds the time since the last action. The clock starts with the first move."""
    if game.acted_at is not None and not game.ending:
        game.seconds += min(max(now - game.acted_at, 0), MAX_GAP_SECONDS)
        game.acted_at = now


async def move(turn: Turn, move: Move, expected: Stamp | None = None) -> None:
    """`expected` is the board on which the move was chosen. Raises IllegalMove."""
    if expected and not turn.is_at(expected):
        raise Refusal(Reason.OUTDATED)
    await advance(turn, [step(turn.open_game.position, move)])


async def advance(turn: Turn, made: Sequence[Step]) -> None:
    game = turn.game
    if game.ply + len(made) > MAX_GAME_MOVES:
        raise Refusal(Reason.GAME_TOO_LONG, MAX_GAME_MOVES)
    befores = [game.position, *(each.after for each in made)]
    history = [PastMove(before, each.move) for before, each in zip(befores, made, strict=False)]
    await games.add_moves(
        turn.session, game, history, turn.actor.id if turn.chat.is_group else None
    )
    if not game.proven_lost:
        game.lost_at_ply = None  # that proof was about the line which these moves replace
    game.ply = game.stored_moves = game.ply + len(made)
    game.position, game.last = made[-1].after, history[-1]
    game.batched |= len(made) > 1
    turn.report(News.MOVED, len(made))
    await _commit(turn)


async def undo(turn: Turn, count: int = 1) -> None:
    game = turn.open_game
    if game.last is None:
        raise Refusal(Reason.NOTHING_TO_UNDO)
    count = min(count, game.ply)
    await _ask_before_taking_back(turn, game.ply - count)
    turn.report(News.UNDID, count, pack_move(game.last.move))
    await _go_back(turn, game.ply - count)


async def _ask_before_taking_back(turn: Turn, ply: int) -> None:
    """The last of the others' moves may be taken back unasked, but no more, even one by one."""
    if not await turn.others_have_moved():
        return
    theirs = await games.moves_by_others(turn.session, turn.game, turn.actor.id, after=ply)
    going = sum(each <= turn.game.ply for each in theirs)
    if going > 1 or (going == 1 and len(theirs) == 2):
        turn.ask(Ask.TAKE_BACK, figure=len(theirs))


async def rewind(turn: Turn, ply: int) -> None:
    turn.report(News.REWOUND, turn.open_game.ply - ply)
    await _go_back(turn, ply)


async def _go_back(turn: Turn, ply: int) -> None:
    game = turn.game
    game.position = (await games.move_at(turn.session, game, ply + 1)).before
    game.last = await games.move_at(turn.session, game, ply) if ply else None
    game.undos += game.ply - ply
    game.ply = ply
    await _commit(turn)


async def redo(turn: Turn, count: int = 1) -> None:
    game = turn.open_game
    if game.ply == game.stored_moves:
        raise Refusal(Reason.NOTHING_TO_REDO)
    count = min(count, game.stored_moves - game.ply)
    game.ply += count
    game.last = await games.move_at(turn.session, game, game.ply)
    game.position = play(*game.last)
    turn.report(News.REDID, count)
    await _commit(turn)


async def _commit(turn: Turn) -> None:
    game = turn.game
    tick(game, turn.moment.now)
    game.acted_at, game.withdrawn_result = turn.moment.now, None
    if turn.chat.is_group:
        await games.add_mover(turn.session, game, turn.actor.id)
        if game.assisted:  # they see the advice too, and may meet the deal again
            await advice.mark_advised(turn.session, game, turn.actor.id)
    if game.position.won:
        await results.close(turn, game, Ending.WON)
    else:
        await games.save(turn.session, game, changed=True)
