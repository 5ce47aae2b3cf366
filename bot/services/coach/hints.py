"""Advice on the board: the next move, or that there is none."""

from dataclasses import replace
from enum import StrEnum
from functools import partial

from bot.services.coach.assistance import ask_first, is_lost, mark_assisted
from bot.services.coach.outlook import search, solve_deal
from bot.services.game import play
from bot.services.game.lines import KnownLines
from bot.services.progress.secrecy import refuse_in_a_race
from bot.services.turn import Turn
from bot.services.waiting import result_of
from bot.services.workers import jobs
from engine.coach.hindsight import losing_rival, unlucky_rival
from engine.coach.locks import visible_lock
from engine.model.moves import Move, Offer
from engine.notation.packing import pack_move, pack_offer, unpack_line
from storage.games import games
from storage.models import BoardState, Game, Hint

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
    ASK = "ask"  # which kind of hint is wanted


def counts_hints(game: Game) -> bool:
    """A daily that was drawn while face-up hints were free keeps them so, for all who play it."""
    return not game.deal.day or bool(game.deal.kind)


def can_return_to_line(game: Game, state: BoardState) -> bool:
    """Whether the solver could only guess here, though it knows a win from the deal."""
    return state.hint.advice == Advice.GUESS and bool(game.deal.line)


async def advise(
    turn: Turn, kind: Advice, offer: Offer | None = None, rival: Move | None = None
) -> None:
    """`rival` looks at least as good as `offer`, and loses only because of the hidden cards."""
    game, state = turn.game, turn.state
    play.tick(game, turn.moment.now)
    await games.save(turn.session, game, changed=False)
    packed, packed_rival = pack_offer(offer) if offer else "", pack_move(rival) if rival else ""
    turn.show(replace(state.news_only(), hint=Hint(kind, packed, packed_rival)))


async def hint(turn: Turn) -> None:
    """The kind of hint that the chat has chosen. Raises Wait."""
    game = turn.open_game
    await refuse_in_a_race(turn)
    if turn.chat.settings.hints == "face-up" and not turn.agreed:
        await face_up_hint(turn)
        return
    if not is_lost(game):  # which has no winning move to give away
        await ask_first(turn)
    await _solvers_hint(turn)


async def face_up_hint(turn: Turn, kind: Advice = Advice.FACE_UP) -> None:
    """Raises Wait."""
    game = turn.open_game
    await refuse_in_a_race(turn)
    if visible_lock(game.position):
        await advise(turn, Advice.NEVER_WINNABLE if game.lost_at_ply == 0 else Advice.LOCKED)
        return
    earlier = await games.earlier_positions(turn.session, game)
    plan = partial(turn.workers.quick.run, jobs.careful_move, game.position, earlier)
    offer = result_of(turn, kind, plan)
    if offer and counts_hints(game) and not turn.state.hinted:
        game.hints += 1
        turn.show(replace(turn.state, hinted=True))
    await advise(turn, kind, offer)


async def _solvers_hint(turn: Turn) -> None:
    game = turn.open_game
    lines = KnownLines(turn.session, game)
    offer = await lines.next_offer(game.position)
    # Even a lost game is searched if its deal is unproven, as that may never have been winnable.
    if not (offer or game.lost_at_ply == 0 or (is_lost(game) and game.deal.line)):
        await search(turn, "hint")
        offer = await lines.next_offer(game.position)
    if offer:
        await _winning_hint(turn, offer)
    elif game.lost_at_ply == 0:
        await advise(turn, Advice.NEVER_WINNABLE)
    elif is_lost(game):
        await advise(turn, Advice.LOST)
    else:
        await face_up_hint(turn, Advice.GUESS)


async def _winning_hint(turn: Turn, offer: Offer) -> None:
    position, move, rival = turn.game.position, offer.move, None
    if not offer.turns and losing_rival(position, move):  # telling luck from skill takes a search
        deep, deadline = turn.workers.deep, turn.slow.deadline
        rival = result_of(turn, move, partial(deep.run_by, deadline, unlucky_rival, position, move))
    await mark_assisted(turn)
    await advise(turn, Advice.WINNING, offer, rival)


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
