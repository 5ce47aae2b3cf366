"""Reviews and solutions."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape

from bot.screens.progress.exports import record_file
from bot.screens.reasons import offer_reason, review_words
from bot.screens.screen import Op, Place, Screen, button, op_button, way_back
from bot.screens.table.board import better_deal_button, places, with_picture
from bot.screens.words import offer_words
from bot.services.coach.review import Review, WinReview
from bot.services.game.typed import MAX_MESSAGE_MOVES
from bot.services.progress.exports import record_of
from bot.services.turn import Moment
from engine.coach.odds import Judgement
from engine.coach.shortcuts import first_offer
from engine.coach.spots import spot_before
from engine.coach.verdict import GameReview
from engine.moves import Move
from engine.position import Position
from engine.rules import play
from language import Catalogue
from render.marks import arrow, offer_arrow
from render.view import BoardView, Marks
from storage.models import Game, Seat, Settings


def review_screen(say: Catalogue, game: Game, review: Review, seat: Seat) -> Screen:
    if isinstance(review, WinReview):
        screen = _win_review(say, game, review, seat.chat.settings)
        if not review.solvers:
            return screen
    elif review.position is None:
        return _no_win_found(say, game, review.found.point.certain)
    else:
        screen = _loss_review(say, game, review.found, review.position, seat)
    return replace(screen, text=f"{screen.text}\n<i>{_cost(say, game)}</i>")


def _cost(say: Catalogue, game: Game) -> str:
    return say("advice-costs-later" if game.won else "advice-costs")


def _loss_review(
    say: Catalogue, game: Game, review: GameReview, position: Position, seat: Seat
) -> Screen:
    heading, words = review_words(say, review, position)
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
        onward = [op_button(say, Op.REWIND, style="primary")] * game.proven_lost
    text = f"🔍 <b>{heading}</b>\n{words}" if heading else f"🔍 {words}"
    screen = Screen(text, [[*onward, *way_back(say)]], stamp=game.stamp)
    return with_picture(say, screen, BoardView.of(position, marks), seat.chat.settings)


def _no_win_found(say: Catalogue, game: Game, certain: bool) -> Screen:
    another = better_deal_button(say, game.deal.variant)
    text = say("review-never" if certain else "review-no-time")
    return Screen(f"🔍 {text}", [[another], way_back(say)])


def _win_review(say: Catalogue, game: Game, review: WinReview, settings: Settings) -> Screen:
    own, solvers = review.own, review.solvers
    if not solvers:
        return Screen(say("review-won-alone", count=len(own)), [way_back(say)])
    gap = len(own) - len(solvers)
    key = "review-won-longer" if gap > 0 else "review-won-shorter" if gap else "review-won-level"
    text = say(key, count=len(own), gap=abs(gap), solvers=len(solvers))
    position = game.deal.opening()
    for number, (mine, theirs) in enumerate(zip(own, solvers, strict=False), start=1):
        if mine != theirs:
            offers = [first_offer(position, line[number - 1 :]) for line in (own, solvers)]
            words = [offer_words(say, position, offer) for offer in offers]
            parting = say("review-lines-part", number=number, own=words[0], solvers=words[1])
            parting += " " + offer_reason(say, position, offers[1])
            rows = [[button(say("button-solvers-line"), Op.SOLUTION)], way_back(say)]
            screen = Screen(f"{text}\n{parting}", rows, stamp=game.stamp)
            view = BoardView.of(position, Marks(hint=offer_arrow(position, offers[1])))
            return with_picture(say, screen, view, settings)
        position = play(position, mine)
    return Screen(f"{text} {say('review-same-line')}", [way_back(say)])


def solution_screen(say: Catalogue, game: Game, line: Sequence[Move], moment: Moment) -> Screen:
    if not line and game.proven_lost and game.lost_at_ply:
        way_out = op_button(say, *((Op.REVIEW,) if game.ending else (Op.REWIND, "", "primary")))
        return Screen(say("solution-lost"), [[way_out], way_back(say)], stamp=game.stamp)
    if not line and game.deal.line and not (game.proven_lost or game.ending):
        text = f"🔍 {say('review-no-time')} {say('advice-way-back')}"
        rows = [[op_button(say, Op.REWIND, style="primary")], way_back(say)]
        return Screen(text, rows, stamp=game.stamp)
    if not line:
        return _no_win_found(say, game, certain=game.proven_lost)
    heading = say("solution-from-deal" if game.won else "solution-from-here", count=len(line))
    record = record_of(game.deal)  # which deals its own game
    as_record = game.won and not moment.is_secret(game.deal)
    if len(line) > MAX_MESSAGE_MOVES and as_record:
        file = record_file(replace(record, moves=tuple(line)))
        caption = f"{heading} {say('solution-as-file')} {_cost(say, game)}"
        return Screen(caption, [[op_button(say, Op.BOARD)]], Place.KEPT, attachment=file)
    if len(line) > MAX_MESSAGE_MOVES:
        heading += " " + say("solution-cut", count=MAX_MESSAGE_MOVES)
    lines = list(map(str, line[:MAX_MESSAGE_MOVES]))
    if as_record:
        lines.insert(0, str(record).strip())
    # The heading is a comment, so that the whole message can be pasted back.
    moves = escape("\n".join(lines))
    text = f"# {heading} {_cost(say, game)}\n<pre>{moves}</pre>"
    return Screen(text, [way_back(say)], Place.KEPT)
