"""Advice on the board: the next move, or that there is none."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import partial

from bot.services.answers import Refusal
from bot.services.coach import proofs
from bot.services.coach.assistance import ask_first, is_lost, mark_assisted
from bot.services.coach.outlook import search, solve_deal
from bot.services.game import play
from bot.services.game.lines import KnownLines
from bot.services.progress.secrecy import refuse_in_a_race
from bot.services.turn import Turn
from bot.services.waiting import result_of
from bot.services.workers import jobs
from bot.services.workers.pool import Workers
from engine.coach.locks import visible_lock
from engine.coach.payoff import LONGEST_LINE, payoff_of
from engine.coach.shortcuts import finish, taps_of
from engine.model.moves import Move, Offer
from engine.model.position import Position
from engine.notation.packing import pack_offer, unpack_line, unpack_offer
from engine.review.natural import Failing, try_natural
from engine.review.proving import share
from engine.rules import play_all
from storage.games import games
from storage.models import BoardState, Game, Hint

SOLVER = "solver"  # as what is asked of a hint
_NATURAL_SHARE = 0.4  # of the time to think

Line = tuple[Move, ...]


class Advice(StrEnum):
    """Stored, so the values stay as they are."""

    WINNING = "winning"
    FACE_UP = "face up"
    GUESS = "guess"
    STILL_WINNABLE = "winnable"
    LOST = "lost"
    LOCKED = "locked"
    NEVER_WINNABLE = "never"
    FINISH = "finish"


def counts_hints(game: Game) -> bool:
    """A daily that was drawn while face-up hints were free keeps them so, for all who play it."""
    return not game.deal.day or bool(game.deal.kind)


def can_return_to_line(game: Game, state: BoardState) -> bool:
    """Whether the solver could only guess here, though it knows a win from the deal."""
    return state.hint.advice == Advice.GUESS and bool(game.deal.line)


def advised_line(state: BoardState) -> tuple[Offer, ...]:
    """The hinted tap, and those that lead from it to its payoff."""
    return tuple(map(unpack_offer, f"{state.hint.advice_move} {state.hint.onward}".split()))


async def advise(
    turn: Turn, kind: Advice, line: Sequence[Offer] = (), rival: tuple[Offer, Failing] | None = None
) -> None:
    """`rival` is the natural move, where that is not the one advised."""
    game, state = turn.game, turn.state
    play.tick(game, turn.moment.now)
    await games.save(turn.session, game, changed=False)
    payoff = payoff_of(game.position, line)
    advice = Hint(
        kind,
        pack_offer(line[0]) if line else "",
        rival=pack_offer(rival[0]) if rival else "",
        failing=rival[1] if rival else "",
        onward=" ".join(map(pack_offer, payoff.line[1:])) if payoff else "",
    )
    turn.show(replace(state.news_only(), hint=advice))


async def hint(turn: Turn) -> None:
    """The face-up player's move, which is free. Raises Wait."""
    game = turn.open_game
    await refuse_in_a_race(turn)
    if game.lost_at_ply == 0:
        await advise(turn, Advice.NEVER_WINNABLE)
    elif is_lost(game):
        await advise(turn, Advice.LOCKED if visible_lock(game.position) else Advice.LOST)
    elif finish(game.position):
        await advise(turn, Advice.FINISH)
    elif turn.state.hint.advice == Advice.WINNING:
        turn.show(turn.state)
    elif line := await _reviewed_line(turn):
        await advise(turn, Advice.WINNING, line)
    else:
        await give_plan(turn, await plan_at(turn, game.position, game.ply))


async def _reviewed_line(turn: Turn) -> tuple[Offer, ...]:
    """In an assisted game, at a turning point or after Undo: the win that the solver showed."""
    game = turn.game
    if not game.assisted or max(proofs.last_ply(game), game.stored_moves) == game.ply:
        return ()
    if proofs.last_ply(game) == game.ply:
        return await KnownLines(turn.session, game).taps_from(game.position)
    known = (await proofs.course(turn)).known
    is_here = known.last_winnable == game.ply
    return taps_of(game.position, known.line, LONGEST_LINE) if is_here else ()


async def plan_at(turn: Turn, position: Position, ply: int) -> tuple[Offer, ...]:
    """The face-up player's, after so many of the game's moves. Raises Wait."""
    game = turn.game
    earlier = await games.earlier_positions(turn.session, replace(game, ply=ply))
    # Only the solver knows that the next move loses, and its help is never free.
    steers = game.assisted and game.lost_at_ply == ply + 1
    lost = await proofs.position_at(turn, ply + 1) if steers else None
    plan = partial(turn.workers.quick.run, jobs.careful_line, position, earlier, lost)
    return result_of(turn, "plan", plan)


async def give_plan(turn: Turn, line: Sequence[Offer], kind: Advice = Advice.FACE_UP) -> None:
    if line and counts_hints(turn.game) and not turn.state.hinted:
        turn.game.hints += 1
        turn.show(replace(turn.state, hinted=True))
    await advise(turn, kind, line)


async def winning_move(turn: Turn) -> None:
    """The natural move if it wins, and else one that does. It costs the record. Raises Wait."""
    game = turn.open_game
    await refuse_in_a_race(turn)
    is_shown = turn.state.hint.advice == Advice.WINNING
    if is_shown or finish(game.position) or await _reviewed_line(turn):
        await hint(turn)
        return
    lines, planned, tried = KnownLines(turn.session, game), tuple[Offer, ...](), None
    if not is_lost(game):  # which has no winning move to give away
        await ask_first(turn)
        planned = await plan_at(turn, game.position, game.ply)
    known = await lines.taps_from(game.position)
    if planned and planned[:1] != known[:1]:
        tried = await _try_natural(turn, planned)
    if isinstance(tried, tuple):
        await lines.keep(game.position, tried)
    # Even a lost game is searched if its deal is unproven, as that may never have been winnable.
    elif not (known or game.lost_at_ply == 0 or (is_lost(game) and game.deal.line)):
        await search(turn, "hint")

    if line := await lines.taps_from(game.position):
        rival = (planned[0], tried) if isinstance(tried, Failing) else None
        await mark_assisted(turn)
        await advise(turn, Advice.WINNING, line, rival if line[:1] != planned[:1] else None)
    elif is_lost(game):
        await advise(turn, Advice.NEVER_WINNABLE if game.lost_at_ply == 0 else Advice.LOST)
    elif tried in (Failing.SEEN, Failing.HIDDEN):  # a move that is proven to lose is no guess
        if tried is Failing.HIDDEN:
            await mark_assisted(turn)
        await advise(turn, Advice.GUESS)
    else:
        await give_plan(turn, planned, Advice.GUESS)


async def _try_natural(turn: Turn, planned: Sequence[Offer]) -> Line | Failing:
    game, first = turn.game, planned[0].moves
    after = play_all(game.position, first)
    if onward := await KnownLines(turn.session, game).line_from(after):
        return first + onward
    work = partial(_tried, turn.workers, turn.slow.deadline, game.position, planned)
    return result_of(turn, "natural", work)


async def _tried(
    workers: Workers, deadline: float, position: Position, planned: Sequence[Offer]
) -> Line | Failing:
    deadline = share(deadline, _NATURAL_SHARE)
    with suppress(Refusal):  # too busy to think long
        return (
            await workers.deep.run_by(deadline, try_natural, position, planned) or Failing.UNPROVEN
        )
    return Failing.UNPROVEN


async def solution(turn: Turn) -> Line:
    """The rest of a winning line, or none. For a won game, the solver's line. Raises Wait."""
    game = turn.game
    await refuse_in_a_race(turn)
    if game.won:
        await solve_deal(turn, "solution")
        line = unpack_line(game.deal.line)
    else:
        await ask_first(turn, even_if_assisted=True)
        lines = KnownLines(turn.session, game)
        if not (line := await lines.line_from(game.position)):
            await search(turn, "solution")
            line = await lines.line_from(game.position)
    if line:
        await mark_assisted(turn)
    return line
