"""What the bot asks before it acts."""

from collections.abc import Sequence

from bot.chat.screens.screen import Button, Op, Press, Screen, button, in_rows, op_button
from bot.chat.screens.table.move_buttons import PAGE_SIZE, move_label, paged
from bot.services.answers import Ask, Question
from bot.wording.questions import question_words
from engine.model.errors import AmbiguousMove
from engine.model.moves import Move
from engine.notation.blanks import RefusedLine
from engine.notation.packing import pack_move
from language import Catalogue
from storage.models import Game

_IN_PAIRS = 14  # buttons on a page


def question_screen(say: Catalogue, question: Question, press: Press, actor_id: int) -> Screen:
    """`press` is the request that raised the question, which a yes repeats."""
    about, game = question.about, question.game
    text, yes, no, could_peek = question_words(say, question, press.op)
    if about == Ask.FORGET:
        press, game = press._replace(argument=str(actor_id)), None
    elif about not in (Ask.REPLACE, Ask.SET_ASIDE, Ask.TAKE_BACK) and press.op != Op.SOLUTION:
        press = Press(press.op)
    rows = [[Button(yes, press._replace(confirmed=True), "danger"), button(no, Op.BOARD)]]
    if could_peek:
        rows.append([op_button(say, Op.PEEK, style="success")])
    return Screen(text, rows, stamp=game.stamp if game else None)


def offer_screen(say: Catalogue, game: Game, op: Op, moves: Sequence[Move]) -> Screen:
    choices = [
        button(move_label(say, game.position, move), Op.TAP, pack_move(move))
        for move in moves[:PAGE_SIZE]
    ]
    return Screen(say("offer"), in_rows(choices or [op_button(say, op)], 2), stamp=game.stamp)


def which_move(say: Catalogue, game: Game, refused: RefusedLine, moves: int, page: int) -> Screen:
    assert isinstance(refused.error, AmbiguousMove)
    index, candidates = refused.index, refused.error.candidates
    # Past a message's first move, the cards no longer lie as the board has them.
    position = refused.position if index else game.position
    labels = (move_label(say, position, m) if position else str(m) for m in candidates)
    choices = [
        button(label, Op.WHICH, pack_move(move))
        for label, move in zip(labels, candidates, strict=True)
    ]
    text = say("which-one") if moves == 1 else say("which-of-several", number=index + 1)
    rows = [
        *in_rows(paged(say, choices, page, _IN_PAIRS, _IN_PAIRS, Op.WHICH), 2),
        [op_button(say, Op.BOARD)],
    ]
    return Screen(text, rows, stamp=game.stamp)
