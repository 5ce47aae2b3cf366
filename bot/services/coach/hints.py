"""Advice on the board: the next move, or that there is none."""

from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Any

from bot.services.coach.assistance import ask_first, is_lost, mark_assisted
from bot.services.coach.lines import KnownLines
from bot.services.coach.outlook import after_search, with_deal_line
from bot.services.game import play
from bot.services.later import Later, later
from bot.services.progress.secrecy import refuse_in_a_race
from bot.services.turn import Turn
from bot.services.workers import jobs
from engine.coach.hindsight import losing_rival, unlucky_rival
from engine.coach.locks import visible_lock
from engine.moves import Move, Offer
from engine.packing import pack_move, pack_offer, unpack_line
from storage import games
from storage.models import BoardState, Game

Line = tuple[Move, ...]
Pending = Later[Any] | None  # advice that is not on the board yet; finishing it may give another


class Advice(StrEnum):
    """Stored, so the values stay as they are."""

    WINNING = "winning"
    FACE_UP = "face up"
    GUESS = "guess"
    STILL_WINNABLE = "winnable"
    LOST = "lost"
    LOCKED = "locked"
    NEVER_WINNABLE = "never"
    ASK = "ask"  # which kind of hint is wanted


def counts_hints(game: Game) -> bool:
    """A daily that was drawn while face-up hints were free keeps them so, for all who play it."""
    return not game.deal.day or bool(game.deal.kind)


def can_return_to_line(game: Game, state: BoardState) -> bool:
    """Whether the solver could only guess here, though it knows a win from the deal."""
    return state.advice == Advice.GUESS and bool(game.deal.line)


async def advise(
    turn: Turn, kind: Advice, offer: Offer | None = None, rival: Move | None = None
) -> None:
    """`rival` looks at least as good as `offer`, and loses only because of the hidden cards."""
    game, state = turn.game, turn.state
    play.tick(game, turn.moment.now)
    await games.save(turn.session, game, changed=False)
    packed, packed_rival = pack_offer(offer) if offer else "", pack_move(rival) if rival else ""
    turn.show(replace(state.news_only(), advice=kind, advice_move=packed, rival=packed_rival))


async def hint(turn: Turn) -> Pending:
    """The kind of hint that the chat has chosen."""
    game = turn.open_game
    await refuse_in_a_race(turn)
    if turn.chat.settings.hints == "face-up" and not turn.agreed:
        return await face_up_hint(turn)
    if not is_lost(game):  # which has no winning move to give away
        await ask_first(turn)
    return await _solvers_hint(turn, searched=False)


async def face_up_hint(turn: Turn, kind: Advice = Advice.FACE_UP) -> Pending:
    game = turn.open_game
    await refuse_in_a_race(turn)
    if visible_lock(game.position):
        await advise(turn, Advice.NEVER_WINNABLE if game.lost_at_ply == 0 else Advice.LOCKED)
        return None

    async def show(turn: Turn, offer: Offer | None) -> None:
        if offer and counts_hints(turn.game) and not turn.state.hinted:
            turn.game.hints += 1
            turn.show(replace(turn.state, hinted=True))
        await advise(turn, kind, offer)

    earlier = await games.earlier_positions(turn.session, game)
    plan = partial(turn.workers.quick.run, jobs.careful_move, game.position, earlier)
    return later(turn, plan, show, subject=kind)


async def _solvers_hint(turn: Turn, searched: bool = True) -> Pending:
    game = turn.open_game
    if offer := await KnownLines(turn.session, game).next_offer(game.position):
        return await _winning_hint(turn, offer)
    if game.lost_at_ply == 0:
        await advise(turn, Advice.NEVER_WINNABLE)
    elif is_lost(game) and (searched or game.deal.line):
        await advise(turn, Advice.LOST)
    else:
        return (
            await face_up_hint(turn, Advice.GUESS)
            if searched
            else after_search(turn, _solvers_hint)
        )
    return None


async def _winning_hint(turn: Turn, offer: Offer) -> Pending:
    async def show(turn: Turn, rival: Move | None) -> None:
        await mark_assisted(turn)
        await advise(turn, Advice.WINNING, offer, rival)

    position, move = turn.game.position, offer.move
    if not offer.turns and losing_rival(position, move):  # telling luck from skill takes a search
        compare = partial(turn.workers.deep.run_by, turn.deadline, unlucky_rival, position, move)
        return later(turn, compare, show, subject=move)
    await show(turn, None)
    return None


async def solution(turn: Turn) -> Line | Later[Line]:
    """The rest of a winning line, or none. For a won game, the solver's line from the deal."""
    await refuse_in_a_race(turn)
    if turn.game.won:
        return await with_deal_line(turn, _known_solution)
    await ask_first(turn, even_if_assisted=True)
    return await _known_solution(turn) or after_search(turn, _known_solution)


async def _known_solution(turn: Turn) -> Line:
    game = turn.game
    if game.won:
        line = unpack_line(game.deal.line)
    else:
        line = await KnownLines(turn.session, game).line_from(game.position)
    if line:
        await mark_assisted(turn)
    return line
