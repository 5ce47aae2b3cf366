"""What the bot asks before it acts."""

from collections.abc import Sequence

from bot.screens.screen import Button, Op, Press, Screen, button, op_button
from bot.screens.table.move_buttons import move_label, paged
from bot.services.answers import Ask, Question
from engine.moves import Move
from engine.packing import pack_move
from language import Catalogue, key_of
from storage.models import Game


def question_screen(say: Catalogue, question: Question, press: Press, actor_id: int) -> Screen:
    """`press` is the request that raised the question, which a yes repeats."""
    about, game = question.about, question.game
    text, no = say(key_of("ask", about)), say("button-keep-playing")
    if question.shared:
        text = f"{say('others-have-moved')} {text}"
    if about == Ask.FORGET:
        press, game, no = press._replace(argument=str(actor_id)), None, say("button-keep-data")
    elif about != Ask.REPLACE:
        press = Press(press.op)
    yes = Button(say(key_of("agree", about)), press._replace(confirmed=True), "danger")
    rows = [[yes, button(no, Op.BOARD)]]
    if about == Ask.SOLVER and game and not game.ending:
        rows.append([op_button(say, Op.PEEK, style="success")])
    return Screen(text, rows, stamp=game.stamp if game else None)


def which_move(
    say: Catalogue, game: Game, candidates: Sequence[Move], index: int, moves: int, page: int
) -> Screen:
    # Past a message's first move, the cards no longer lie as this position has them.
    labels = (str(m) if index else move_label(say, game.position, m) for m in candidates)
    choices = [
        button(label, Op.WHICH, pack_move(move))
        for label, move in zip(labels, candidates, strict=True)
    ]
    text = say("which-one") if moves == 1 else say("which-of-several", number=index + 1)
    rows = [*paged(say, choices, 2, page, Op.WHICH), [op_button(say, Op.BOARD)]]
    return Screen(text, rows, stamp=game.stamp)
