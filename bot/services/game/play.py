"""Moves, undo and redo: the engine decides, storage commits."""

from collections.abc import Container, Sequence

from bot.services.answers import Ask, Objection, Refusal
from bot.services.game import results
from bot.services.game.automatic import automatic_steps
from bot.services.turn import News, Turn
from engine.coach import shortcuts
from engine.coach.locks import visible_lock
from engine.model.moves import WASTE, Deal, Move, Offer
from engine.model.position import Position, Step
from engine.notation.packing import pack_line, pack_move, pack_position
from engine.notation.records import MAX_GAME_MOVES
from engine.rules import offers, play, steps
from storage.games import advice, games
from storage.models import Ending, Game, PastMove, Stamp

MAX_GAP_SECONDS = 120  # chat games are put down and picked up


def tick(game: Game, now: float) -> None:
    """Adds the time since the last action. The clock starts with the first move."""
    if game.acted_at is not None and not game.ending:
        game.seconds += min(max(now - game.acted_at, 0), MAX_GAP_SECONDS)
        game.acted_at = now


async def move(turn: Turn, move: Move, expected: Stamp | None = None, turns: int = 0) -> None:
    """Plays a move, after `turns` deals, as one undo. Raises IllegalMove.

    `expected` is the board on which the move was chosen.
    """
    if expected and not turn.is_at(expected):
        raise Refusal(Objection.OUTDATED)
    position, offer = turn.open_game.position, Offer(move, turns)
    # Else a made-up offer could ask what lies in the stock, and be told by the refusal.
    if turns and not _is_in_reach(position, offer):
        raise Refusal(Objection.BAD_BUTTON)
    await advance(turn, list(steps(position, offer.moves)), turns=turns)


def _is_in_reach(position: Position, offer: Offer) -> bool:
    move = offer.move
    from_waste = not isinstance(move, Deal) and move.origin == WASTE
    return from_waste and any(each.turns == offer.turns for each in offers(position))


async def finish(turn: Turn) -> None:
    """Plays out a game in which nothing is hidden, and one plain rule wins."""
    position = turn.open_game.position
    moves = shortcuts.finish(position)
    if not moves:
        raise Refusal(Objection.CANNOT_FINISH)
    first, *rest = steps(position, moves)
    await advance(turn, [first], rest)


async def advance(
    turn: Turn,
    chosen: Sequence[Step],
    automatic: Sequence[Step] | None = None,
    turns: int = 0,
    between: Container[int] = (),
) -> None:
    """`automatic` follows as part of the last chosen move; by default, as the settings have it.

    The first `turns` of the chosen moves are deals that only fetch the card for the next.
    Those at the indexes `between` are part of the move before them.
    """
    game, choices = turn.game, len(chosen) - turns
    if automatic is None:
        automatic = await automatic_steps(turn, chosen[-1])
    made = [*chosen, *automatic]
    if game.ply + len(made) > MAX_GAME_MOVES:
        raise Refusal(Objection.GAME_TOO_LONG, MAX_GAME_MOVES)
    befores = [game.position, *(each.after for each in made)]
    history = [PastMove(before, each.move) for before, each in zip(befores, made, strict=False)]
    mover = turn.actor.id if turn.chat.is_group else None
    played = {index for index in range(len(made)) if index >= choices or index in between}
    await games.add_moves(turn.session, game, history, mover, played)
    was_lost = game.proven_lost  # any other proof was about the line which these moves replace
    game.ply = game.stored_moves = game.ply + len(made)
    game.position, game.last = made[-1].after, history[-1]
    if not was_lost:
        is_lost = visible_lock(game.position) or game.stuck
        game.lost_at_ply = game.ply if is_lost else None
        game.losses += bool(is_lost)
    game.batched |= choices > 1
    game.searched_ply = 0
    turn.report(News.MOVED, len(made))
    if choices == 1 < len(made):
        line, start = pack_line(each.move for each in made), pack_position(befores[0])
        turn.show(turn.state.with_report(tap_line=line, tap_start=start, tap_turns=turns))
    await _commit(turn)


async def undo(turn: Turn, count: int = 1) -> None:
    """A chosen move and the automatic ones after it are one undo."""
    game = turn.open_game
    if game.last is None:
        raise Refusal(Objection.NOTHING_TO_UNDO)
    ply = (await games.chosen_plies(turn.session, game, -count))[-1] - 1
    await take_back(turn, ply, News.UNDID)


async def take_back(turn: Turn, ply: int, news: News, *, asked: bool = False) -> None:
    game = turn.open_game
    if not asked and await turn.others_have_moved():
        theirs = await games.moves_by_others(turn.session, game, turn.actor.id, after=ply)
        if theirs:
            turn.ask(Ask.TAKE_BACK, figure=theirs)
    chosen = await games.chosen_plies(turn.session, game, ply - game.ply)
    undone = await games.move_at(turn.session, game, ply + 1)
    turn.report(news, game.ply - ply, pack_move(undone.move))
    game.last = await games.move_at(turn.session, game, ply) if ply else None
    game.undos += max(sum(each > ply for each in chosen), 1)
    game.position, game.ply = undone.before, ply
    await _commit(turn)


async def redo(turn: Turn, count: int = 1) -> None:
    game = turn.open_game
    if game.ply == game.stored_moves:
        raise Refusal(Objection.NOTHING_TO_REDO)
    following = (await games.chosen_plies(turn.session, game, count + 1))[count:]
    await bring_forward(turn, following[0] - 1 if following else game.stored_moves)


async def bring_forward(turn: Turn, ply: int) -> None:
    """Along the moves that were taken back."""
    game = turn.open_game
    moves, game.ply = ply - game.ply, ply
    game.last = await games.move_at(turn.session, game, game.ply)
    game.position = play(*game.last)
    turn.report(News.REDID, moves)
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
