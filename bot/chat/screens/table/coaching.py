"""Reviews and solutions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.screens.progress.exports import record_file
from bot.chat.screens.screen import (
    Attachment,
    Button,
    Op,
    Press,
    Screen,
    Surface,
    button,
    op_button,
    way_back,
    way_button,
)
from bot.chat.screens.table.board import places, with_picture
from bot.services.chats.settings import theme_of
from bot.services.coach.review import Review
from bot.services.game.exports import record_of
from bot.services.table.ways import better_deal
from bot.services.turn import Moment
from bot.services.workers.reading import MAX_MESSAGE_MOVES
from bot.wording.review import advice_cost, decision_text, refutation_text, review_text
from engine.coach.locks import lock_after
from engine.coach.odds import Judgement
from engine.coach.spots import spot_before
from engine.model.moves import Move
from engine.model.position import Position
from engine.review import GameReview
from engine.review.estimates import Decision
from engine.review.refutation import Refutation
from engine.review.wins import WinReview
from language import Catalogue
from language.emphasis import block
from render.marks import (
    advice_marks,
    arrow,
    offer_arrow,
    refutation_view,
)
from render.review import Chart, chart_text, draw_review
from render.view import BoardView
from storage.models import Game, Seat

_VERDICT_LINES = 2  # of a review: its heading, and the move that decided the game
WHY = "why"  # as the argument of Op.REVIEW, where a number is a decision's ply
WATCH, WRITTEN = "watch", "moves"  # as the argument of Op.SOLUTION


def review_screen(say: Catalogue, game: Game, seat: Seat, review: Review) -> Screen:
    found, text = review.found, review_text(say, game, review)
    if isinstance(found, WinReview):
        view, chart = _of_a_win(found)
        pages = [_page(say, found.risk)] if found.risk else []
        rows = [[*pages, op_button(say, Op.SOLUTION)]]
    else:
        view, ply = _of_a_loss(found, review.position), found.way_back
        chart = Chart(found.strip, ply, tuple(each.ply for each in found.costly))
        pages = [_page(say, each) for each in found.costly]
        if found.refutation and found.verdict is not Judgement.LUCK:
            pages.insert(0, button(say("button-why"), Op.REVIEW, WHY))
        other_deal = [way_button(say, better_deal(game.deal.variant))]
        rows = [other_deal if ply is None else _go_back(say, game, seat, ply), pages]
    verdict = "\n".join(text.split("\n")[:_VERDICT_LINES])
    screen = Screen(text, [*rows, way_back(say)], stamp=game.stamp, verdict=verdict)
    if view is None:
        return screen
    screen = with_picture(say, screen, view, seat.chat.settings)
    if not chart.strip:
        return screen
    return replace(
        screen,
        picture=partial(draw_review, view, chart, theme_of(seat.chat.settings), say.language),
        without_picture=partial(chart_text, view, chart, say.language),
    )


def _page(say: Catalogue, decision: Decision) -> Button:
    return button(say("button-move", number=decision.ply + 1), Op.REVIEW, decision.ply)


def _go_back(say: Catalogue, game: Game, seat: Seat, ply: int) -> list[Button]:
    if game.id != seat.table.game_id:
        return [op_button(say, Op.HISTORY)]
    return [op_button(say, Op.REWIND, ply, "primary")]


def _of_a_loss(review: GameReview, position: Position | None) -> BoardView | None:
    if position is None:
        return _of_a_decision(review.costly[0]) if review.costly else None
    marks, played = advice_marks(position, review.line), review.played
    if played:
        blamed, lock = review.verdict is Judgement.MISTAKE, lock_after(position, played)
        marks = replace(
            marks,
            mistake=arrow(played) if blamed else None,
            played=None if blamed else arrow(played),
            waiting=places(spot_before(position, played, spot) for spot in lock.spots)
            if lock
            else (),
        )
    return BoardView.of(position, marks)


def _of_a_decision(decision: Decision) -> BoardView:
    position = decision.position
    marks = advice_marks(position, decision.better)
    return BoardView.of(position, replace(marks, played=offer_arrow(position, decision.played)))


def _of_a_win(review: WinReview) -> tuple[BoardView | None, Chart]:
    best, detour = review.best, review.detour
    wasted = tuple(each.ply for each in (detour, review.risk) if each)
    chart = Chart(review.strip, best.ply if best else None, wasted)
    if best:
        return BoardView.of(best.position, advice_marks(best.position, best.line)), chart
    return BoardView.of(detour.position) if detour else None, chart


def decision_screen(say: Catalogue, game: Game, seat: Seat, decision: Decision) -> Screen:
    text, view = decision_text(say, decision), _of_a_decision(decision)
    return _review_page(say, game, seat, decision.ply, text, view)


def refutation_screen(
    say: Catalogue, game: Game, seat: Seat, ply: int, before: Position, move: Move, why: Refutation
) -> Screen:
    text = refutation_text(say, ply, before, move, why)
    return _review_page(say, game, seat, ply, text, refutation_view(before, move, why.line))


def _review_page(
    say: Catalogue, game: Game, seat: Seat, ply: int, text: str, view: BoardView
) -> Screen:
    rows = [[*_go_back(say, game, seat, ply), op_button(say, Op.REVIEW)], way_back(say)]
    screen = Screen(text, rows, stamp=game.stamp, verdict=text)
    return with_picture(say, screen, view, seat.chat.settings)


def no_solution_screen(say: Catalogue, game: Game) -> Screen:
    if game.proven_lost and game.lost_at_ply:
        way_out = (
            op_button(say, Op.REVIEW) if game.ending else op_button(say, Op.REWIND, style="primary")
        )
        return Screen(say("solution-lost"), [[way_out], way_back(say)], stamp=game.stamp)
    if game.deal.line and not (game.proven_lost or game.ending):
        text = f"🔍 {say('review-no-time')} {say('advice-way-back')}"
        rows = [[op_button(say, Op.REWIND, style="primary")], way_back(say)]
        return Screen(text, rows, stamp=game.stamp)
    why = say("review-never" if game.proven_lost else "review-no-time")
    other_deal = way_button(say, better_deal(game.deal.variant))
    return Screen(f"🔍 {why}", [[other_deal], way_back(say)])


def _solution_heading(say: Catalogue, game: Game, line: Sequence[Move]) -> str:
    return say("solution-from-deal" if game.won else "solution-from-here", count=len(line))


def _solution_as(say: Catalogue, form: str, style: str | None = None) -> Button:
    # Whoever had to agree has done so, for the game as it stands.
    return Button(say(f"button-solution-{form}"), Press(Op.SOLUTION, form, confirmed=True), style)


def solution_offer_screen(say: Catalogue, game: Game, line: Sequence[Move]) -> Screen:
    text = f"💡 {_solution_heading(say, game, line)} {advice_cost(say, game)}"
    forms = [_solution_as(say, WATCH, "success"), _solution_as(say, WRITTEN)]
    return Screen(text, [forms, way_back(say)], stamp=game.stamp)


def watched_solution_screen(say: Catalogue, game: Game, line: Sequence[Move], gif: bytes) -> Screen:
    text = f"🎞 {_solution_heading(say, game, line)} {advice_cost(say, game)}"
    rows = [[op_button(say, Op.BOARD), _solution_as(say, WRITTEN)]]
    return Screen(text, rows, Surface.KEPT, game.stamp, attachment=Attachment("solution.gif", gif))


def written_solution_screen(
    say: Catalogue, game: Game, line: Sequence[Move], moment: Moment
) -> Screen:
    heading = _solution_heading(say, game, line)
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
