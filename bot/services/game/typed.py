"""Moves as people type them: several at once, and some that could mean more than one."""

from collections.abc import Sequence
from dataclasses import replace

from bot.services.answers import Question, Reason, Refusal
from bot.services.game import deals
from bot.services.game.play import advance
from bot.services.turn import Turn
from bot.services.workers import jobs
from engine.cards import Card
from engine.errors import AmbiguousMove, MoveError, UnreadableMove
from engine.moves import DEAL, Move
from engine.notation import InReserve, Phrase, read_phrase
from engine.position import Position
from engine.records import Record, RecordError
from engine.resolve import RefusedLine, parse_move, play_typed, separate
from engine.rules import Step
from engine.variants import Variant
from storage import games
from storage.models import Game

MAX_MESSAGE_MOVES = 200


async def play(turn: Turn, texts: Sequence[str], replied_to: int | None = None) -> None:
    """Plays all or none. Raises RefusedLine; if for an unclear move, the texts are kept."""
    if len(texts) > MAX_MESSAGE_MOVES:
        raise Refusal(Reason.MESSAGE_TOO_LONG, MAX_MESSAGE_MOVES)
    game = turn.open_game
    texts = separate(game.position, texts)
    if _may_be_reading_an_old_board(turn, replied_to) and any(
        _is_coordinates(game.deal.variant, text) for text in texts
    ):
        raise Refusal(Reason.BOARD_NOT_SHOWN_YET)
    try:
        made = play_typed(game.position, texts)
    except RefusedLine as refused:
        if isinstance(refused.error, AmbiguousMove):
            if turns := refused.error.turns:  # the question is put where the card has come up
                before, after = texts[: refused.index], texts[refused.index :]
                await play(turn, [*before, *[str(DEAL)] * turns, *after], replied_to)
                return
            turn.seat.table.state = replace(turn.state, unclear="\n".join(texts))
        raise
    await advance(turn, made, turns=_turns_of_one_tap(game.position, made))


def _turns_of_one_tap(position: Position, made: Sequence[Step]) -> int:
    """The deals that only fetch a seen card for the last move, and are undone with it."""
    *turns, last = (each.move for each in made)
    reach = dict(position.variant.family.within_reach(position))
    fetched = last != DEAL and made[-1].moved == (reach.get(len(turns)),)
    return len(turns) if fetched and set(turns) == {DEAL} else 0


async def play_record(turn: Turn, text: str) -> None:
    """Deals the record's game and plays its moves. Raises RecordError.

    A record does not fit on a button, so on a Question it is kept, as unclear moves are.
    """
    found = await turn.workers.quick.run(jobs.read_record, text)  # a long one takes seconds
    if isinstance(found, RecordError):
        raise found
    record, made = found
    game = turn.seat.game
    if game and await _leads_to(turn, game, record):
        made = made[game.ply :]
        turn.show(turn.state.news_only())
    else:
        try:
            await deals.new(turn, record.variant, record.number)
        except Question:
            turn.seat.table.state = replace(turn.state, unclear=str(record))
            raise
    if made:
        set_aside = turn.state.set_aside
        await advance(turn, made, automatic=())
        turn.show(replace(turn.state, set_aside=set_aside))


async def _leads_to(turn: Turn, game: Game, record: Record) -> bool:
    """Whether the record is this game, or goes on from it."""
    if game.ending or (game.deal.variant, game.deal.number) != (record.variant, record.number):
        return False
    return record.moves[: game.ply] == await games.line_so_far(turn.session, game)


def playable(turn: Turn, text: str) -> Sequence[Move]:
    """What the text could mean on this board, if anything."""
    game = turn.seat.game
    if game is None or game.ending:
        return ()
    try:
        return [parse_move(game.position, text)]
    except MoveError as error:
        return error.candidates if isinstance(error, AmbiguousMove) else ()


def kept_texts(turn: Turn, chosen: Move | None = None) -> list[str]:
    """The texts that wait for "which one?", with the answer in place of the unclear move."""
    texts = turn.state.unclear.splitlines()
    try:
        play_typed(turn.game.position, texts)
    except RefusedLine as refused:
        error = refused.error
        if isinstance(error, AmbiguousMove) and (chosen is None or chosen in error.candidates):
            texts[refused.index] = str(chosen or texts[refused.index])
            return texts
    raise Refusal(Reason.QUESTION_OUTDATED)


def _may_be_reading_an_old_board(turn: Turn, replied_to: int | None) -> bool:
    board = turn.seat.board
    if not turn.chat.is_group or board is None or turn.seat.table.actor_id == turn.actor.id:
        return False
    answers_older_message = replied_to is not None and replied_to < (board.message_id or 0)
    return answers_older_message or not board.shows(turn.game.stamp)


def _is_coordinates(variant: Variant, text: str) -> bool:
    """Whether it names a spot in which another card may lie by now."""
    try:
        phrase = read_phrase(text)
    except UnreadableMove:
        return False
    if not isinstance(phrase, Phrase) or isinstance(phrase.source, Card):
        return False
    return not (isinstance(phrase.source, InReserve) and variant.has_reserve)
