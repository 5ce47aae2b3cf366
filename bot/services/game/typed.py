"""Moves as people type them: several at once, and some that could mean more than one."""

from collections.abc import Sequence
from dataclasses import replace

from bot.services.answers import Objection, Question, Refusal
from bot.services.game import deals
from bot.services.game.automatic import automatic_steps, autoplay_for_a_list, just_played
from bot.services.game.play import advance
from bot.services.turn import Turn
from bot.services.workers.pool import Worker
from bot.services.workers.reading import Typed, read_moves, read_record
from engine.model.cards import Card
from engine.model.errors import AmbiguousMove, MoveError, UnreadableMove
from engine.model.moves import CardMove, Move
from engine.model.position import Variant
from engine.notation.blanks import RefusedLine
from engine.notation.lists import Tap
from engine.notation.phrases import InReserve, OfRank, Phrase, read_phrase, split_moves
from engine.notation.records import Record, RecordError
from engine.notation.resolve import parse_move, separate
from engine.notation.standard import is_only_standard, is_spelled_out, looks_standard, words_of
from engine.rules.autoplay import NO_AUTOPLAY
from storage.games import games
from storage.models import Game

_LONGEST_MOVE = 60  # characters
_MOST_WORDS = 7
_LONGEST_QUICK = 250  # which take a worker a few hundredths of a second at most


async def play(turn: Turn, text: str, replied_to: int | None = None) -> bool:
    """Plays all or none. Raises RefusedLine; if for an unclear move, the moves are kept.

    False if the bot had played them all already.
    """
    texts, standard, outcome = await _read(turn, text)
    if isinstance(outcome, int):
        raise Refusal(Objection.MESSAGE_TOO_LONG, outcome)
    if outcome and _may_be_reading_an_old_board(turn, replied_to):
        variant = turn.game.deal.variant
        if standard or any(_is_coordinates(variant, each) for each in texts):
            raise Refusal(Objection.BOARD_NOT_SHOWN_YET)
    if isinstance(outcome, RefusedLine):
        if isinstance(outcome.error, AmbiguousMove):
            turn.seat.table.state = replace(turn.state, unclear="\n".join(texts))
        raise outcome
    if outcome:
        await _advance(turn, outcome)
    return bool(outcome)


async def answer(turn: Turn, chosen: Move | None) -> bool:
    """Plays the moves that wait for "which one?". With no answer, it raises the question again."""
    texts, _, refused = await _read(turn, turn.state.unclear)
    if not isinstance(refused, RefusedLine) or not isinstance(refused.error, AmbiguousMove):
        raise Refusal(Objection.QUESTION_OUTDATED)
    if chosen is None:
        raise refused
    if chosen not in refused.error.candidates:
        raise Refusal(Objection.QUESTION_OUTDATED)
    phrase = read_phrase(texts[refused.index]) if refused.error.turns else None
    texts[refused.index] = str(chosen)
    if isinstance(phrase, Phrase) and isinstance(chosen, CardMove):  # only its name fetches it
        texts[refused.index] = f"{phrase.source} -> {chosen.destination}"
    return await play(turn, "\n".join(texts))


async def _read(turn: Turn, text: str) -> Typed:
    position, played = turn.open_game.position, await just_played(turn)
    if _is_one_move(turn.game, text):
        typed = read_moves(position, text, NO_AUTOPLAY, played)
        for tap in typed.outcome if isinstance(typed.outcome, list) else ():
            tap.followed.extend(await automatic_steps(turn, tap.chosen[-1]))
        return typed
    autoplay = await autoplay_for_a_list(turn)
    return await _reader(turn, text).run(read_moves, position, text, autoplay, played)


def _is_one_move(game: Game, text: str) -> bool:
    if len(text) > _LONGEST_MOVE or len(text.split()) > _MOST_WORDS:
        return False
    if game.deal.variant.family.has_standard_notation and looks_standard(text):
        return len(words := words_of(text)) == 1 and not is_spelled_out(words)
    return len(separate(game.position, split_moves(text))) <= 1


def _reader(turn: Turn, text: str) -> Worker:
    return turn.workers.quick if len(text) <= _LONGEST_QUICK else turn.workers.reading


async def _advance(turn: Turn, taps: Sequence[Tap]) -> None:
    *earlier, last = taps
    if not earlier:
        await advance(turn, last.chosen, last.followed, turns=len(last.chosen) - 1)
        return
    parts = [*(tap.steps for tap in earlier), last.chosen]
    made = [(place, each) for part in parts for place, each in enumerate(part)]
    between = {index for index, (place, _) in enumerate(made) if place}
    await advance(turn, [each for _, each in made], last.followed, between=between)


async def play_record(turn: Turn, text: str) -> None:
    """Deals the record's game and plays its moves. Raises RecordError.

    A record does not fit on a button, so on a Question it is kept, as unclear moves are.
    """
    found = await _reader(turn, text).run(read_record, text)
    if isinstance(found, RecordError):
        raise found
    record, made = found
    game = turn.seat.game
    if game and await _leads_to(turn, game, record):
        made = made[game.ply :]
        turn.show(turn.state.news_only())
    elif not (game and made and not game.ending and record.layout == game.position):
        try:
            await deals.start_record(turn, record)
        except Question:
            turn.seat.table.state = replace(turn.state, unclear=str(record))
            raise
    if made:
        set_aside = turn.state.report.set_aside
        await advance(turn, made, automatic=())
        turn.show(turn.state.with_report(set_aside=set_aside))


async def _leads_to(turn: Turn, game: Game, record: Record) -> bool:
    """Whether the record is this game, or goes on from it."""
    if game.ending or (game.deal.variant, game.deal.number) != (record.variant, record.number):
        return False
    return record.moves[: game.ply] == await games.line_so_far(turn.session, game)


def takes_standard(turn: Turn) -> bool:
    """Whether the game on the table reads FreeCell's standard notation."""
    game = turn.seat.game
    return game is not None and game.deal.variant.family.has_standard_notation


def playable(turn: Turn, text: str) -> Sequence[Move]:
    """What the text's first move could mean on this board, if anything."""
    game = turn.seat.game
    if game is None or game.ending:
        return ()
    try:
        return [parse_move(game.position, next(iter(split_moves(text[:_LONGEST_MOVE])), ""))]
    except MoveError as error:
        return error.candidates if isinstance(error, AmbiguousMove) else ()


def _may_be_reading_an_old_board(turn: Turn, replied_to: int | None) -> bool:
    board = turn.seat.board
    if not turn.chat.is_group or board is None or turn.seat.table.actor_id == turn.actor.id:
        return False
    answers_older_message = replied_to is not None and replied_to < (board.message_id or 0)
    return answers_older_message or not board.shows(turn.game.stamp)


def _is_coordinates(variant: Variant, text: str) -> bool:
    """Whether it names a spot in which another card may lie by now."""
    try:
        phrase = read_phrase(text[:_LONGEST_MOVE])
    except UnreadableMove:
        return variant.family.has_standard_notation and is_only_standard(text)
    if not isinstance(phrase, Phrase) or isinstance(phrase.source, Card | OfRank):
        return False
    return not (isinstance(phrase.source, InReserve) and variant.family.has_reserve)
