"""Advice on the board: the next move, or that there is none."""

from dataclasses import replace
from enum import StrEnum

from bot.services.coach.assistance import ask_first, is_lost, mark_assisted
from bot.services.coach.lines import KnownLines
from bot.services.coach.outlook import after_search, with_deal_line
from bot.services.game import play
from bot.services.later import Later
from bot.services.turn import Turn
from engine.hint import suggest
from engine.moves import Move
from engine.packing import pack_move, unpack_line, unpack_position
from storage import games


class Advice(StrEnum):
    """Stored, so the values stay as they are."""

    WINNING = "winning"
    FACE_UP = "face up"
    GUESS = "guess"
    STILL_WINNABLE = "winnable"
    LOST = "lost"
    NEVER_WINNABLE = "never"
    ASK = "ask"  # which kind of hint is wanted


async def advise(turn: Turn, kind: Advice, move: Move | None = None) -> None:
    game, state = turn.game, turn.state
    play.tick(game, turn.moment.now)
    await games.save(turn.session, game, changed=False)
    advice_move = pack_move(move) if move else ""
    turn.show(replace(state.news_only(), advice=kind, advice_move=advice_move))


async def hint(turn: Turn) -> Later[None] | None:
    """The kind of hint that the chat has chosen."""
    game = turn.open_game
    if turn.chat.settings.hints == "face-up" and not turn.agreed:
        await face_up_hint(turn)
        return None
    if not is_lost(game):  # which has no winning move to give away
        await ask_first(turn)
    return None if await _hint_from_known_lines(turn) else after_search(turn, _hint_after_search)


async def face_up_hint(turn: Turn, kind: Advice = Advice.FACE_UP) -> None:
    game = turn.open_game
    # No move leads back past the last card that came into sight.
    earlier = []
    for packed in reversed(await games.earlier_positions(turn.session, game)):
        position = unpack_position(game.deal.variant, packed)
        if position.unseen > game.position.unseen:
            break
        earlier.append(position)
    await advise(turn, kind, suggest(game.position, earlier))


async def _hint_from_known_lines(turn: Turn) -> bool:
    """False if it takes a search."""
    game = turn.open_game
    if move := await KnownLines(turn.session, game).next_move(game.position):
        await mark_assisted(turn)
        await advise(turn, Advice.WINNING, move)
    elif game.lost_at_ply == 0:
        await advise(turn, Advice.NEVER_WINNABLE)
    elif game.deal.line and is_lost(game):
        await advise(turn, Advice.LOST)
    else:
        return False
    return True


async def _hint_after_search(turn: Turn) -> None:
    if await _hint_from_known_lines(turn):
        return
    if turn.game.proven_lost:
        await advise(turn, Advice.LOST)
    else:
        await face_up_hint(turn, Advice.GUESS)


Line = tuple[Move, ...]


async def solution(turn: Turn) -> Line | Later[Line]:
    """The rest of a winning line, or none. For a won game, the solver's line from the deal."""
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
