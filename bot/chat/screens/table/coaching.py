"""Reviews and solutions."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.screens.progress.exports import record_file
from bot.chat.screens.screen import Op, Screen, Surface, button, op_button, way_back, way_button
from bot.chat.screens.table.board import places, with_picture
from bot.services.coach.review import Review, WinReview
from bot.services.game.exports import record_of
from bot.services.table.ways import better_deal
from bot.services.turn import Moment
from bot.services.workers.reading import MAX_MESSAGE_MOVES
from bot.wording.review import advice_cost, review_text
from engine.coach.odds import Judgement
from engine.coach.shortcuts import first_offer
from engine.coach.spots import spot_before
from engine.model.moves import Move
from engine.model.position import Position
from engine.review import GameReview
from language import Catalogue
from language.emphasis import block
from render.marks import arrow, offer_arrow
from render.view import BoardView, Marks
from storage.models import Game, Seat, Settings


def review_screen(say: Catalogue, game: Game, review: Review, seat: Seat) -> Screen:
    text = review_text(say, game, review)
    if isinstance(review, WinReview):
        return _win_review(say, text, game, review, seat.chat.settings)
    if review.position is None:
        return _no_win_found(say, game, text)
    return _loss_review(say, text, game, review.found, review.position, seat)


def _loss_review(
    say: Catalogue, text: str, game: Game, review: GameReview, position: Position, seat: Seat
) -> Screen:
    line = review.point.line
    marks = Marks(hint=offer_arrow(position, first_offer(position, line)) if line else None)
    if played := review.played:
        blamed = review.verdict == Judgement.MISTAKE
        locked = review.lock.spots if review.lock else ()
        marks = replace(
            marks,
            mistake=arrow(played) if blamed else None,
            played=None if blamed else arrow(played),
            waiting=places(spot_before(position, played, spot) for spot in locked),
        )
    if game.id != seat.table.game_id:
        onward = [op_button(say, Op.HISTORY)]
    elif game.ending:
        onward = [op_button(say, Op.RESTART)]
    else:
        onward = [op_button(say, Op.REWIND, style="primary")] if game.proven_lost else []
    screen = Screen(text, [[*onward, *way_back(say)]], stamp=game.stamp)
    return with_picture(say, screen, BoardView.of(position, marks), seat.chat.settings)


def _no_win_found(say: Catalogue, game: Game, text: str) -> Screen:
    return Screen(text, [[way_button(say, better_deal(game.deal.variant))], way_back(say)])


def _win_review(
    say: Catalogue, text: str, game: Game, review: WinReview, settings: Settings
) -> Screen:
    if (parting := review.parting(game.deal.opening())) is None:
        return Screen(text, [way_back(say)])
    rows = [[button(say("button-solvers-line"), Op.SOLUTION)], way_back(say)]
    marks = Marks(hint=offer_arrow(parting.position, parting.solvers))
    view = BoardView.of(parting.position, marks)
    return with_picture(say, Screen(text, rows, stamp=game.stamp), view, settings)


def solution_screen(say: Catalogue, game: Game, line: Sequence[Move], moment: Moment) -> Screen:
    if not line and game.proven_lost and game.lost_at_ply:
        way_out = (
            op_button(say, Op.REVIEW) if game.ending else op_button(say, Op.REWIND, style="primary")
        )
        return Screen(say("solution-lost"), [[way_out], way_back(say)], stamp=game.stamp)
    if not line and game.deal.line and not (game.proven_lost or game.ending):
        text = f"🔍 {say('review-no-time')} {say('advice-way-back')}"
        rows = [[op_button(say, Op.REWIND, style="primary")], way_back(say)]
        return Screen(text, rows, stamp=game.stamp)
    if not line:
        why = say("review-never" if game.proven_lost else "review-no-time")
        return _no_win_found(say, game, f"🔍 {why}")
    heading = say("solution-from-deal" if game.won else "solution-from-here", count=len(line))
    record = record_of(game.deal)  # which deals its own game
    as_record = game.won and not moment.is_secret(game.deal)
    if len(line) > MAX_MESSAGE_MOVES and as_record:
        file = record_file(replace(record, moves=tuple(line)))
        caption = f"{heading} {say('solution-as-file')} {advice_cost(say, game)}"
        return Screen(caption, [[op_button(say, Op.BOARD)]], Surface.KEPT, attachment=file)
    if len(line) > MAX_MESSAGE_MOVES:
        heading += " " + say("solution-cut", count=MAX_MESSAGE_MOVES)
    lines = list(map(str, line[:MAX_MESSAGE_MOVES]))
    if as_record:
        lines.insert(0, str(record).strip())
    # The heading is a comment, so that the whole message can be pasted back.
    moves = block("\n".join(lines))
    text = f"# {heading} {advice_cost(say, game)}\n{moves}"
    return Screen(text, [way_back(say)], Surface.KEPT)
