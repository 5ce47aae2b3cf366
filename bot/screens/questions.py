"""What the bot asks before it acts."""

from collections.abc import Sequence

from bot.screens.move_buttons import move_label, paged
from bot.screens.screen import TO_BOARD, Button, Op, Press, Screen, button
from engine.moves import Move
from engine.packing import pack_move
from storage.models import Game

_KEEP_PLAYING = TO_BOARD._replace(label="Keep playing")


def _question(text: str, yes: str, press: Press, game: Game, *others: Button) -> Screen:
    agree = Button(yes, press._replace(confirmed=True), "danger")
    return Screen(text, [[agree, _KEEP_PLAYING], others], stamp=game.stamp)


def replace_question(press: Press, game: Game) -> Screen:
    text = "Others have moved in this game. Replace it? /resume brings it back."
    return _question(text, "Replace it", press, game)


def give_up_question(game: Game, shared: bool) -> Screen:
    text = "Others have moved in this game. " * shared + "Give it up? It will count as lost."
    return _question(text, "Give up", Press(Op.GIVEUP), game)


def solver_question(op: Op, game: Game, shared: bool) -> Screen:
    text = "Others have moved in this game. " * shared + (
        "Ask the solver? This deal will count as assisted: it can still be won, but sets no"
        " record and ranks below unassisted wins."
    )
    free = [] if game.ending else [button("Face-up hint (free)", Op.PEEK, style="success")]
    return _question(text, "Ask the solver", Press(op), game, *free)


def which_move(game: Game, candidates: Sequence[Move], index: int, moves: int, page: int) -> Screen:
    # Past a message's first move, the cards no longer lie as this position has them.
    choices = [
        button(str(move) if index else move_label(game.position, move), Op.WHICH, pack_move(move))
        for move in candidates
    ]
    text = "Which one?" if moves == 1 else f"Which one is move {index + 1}? None is played yet."
    return Screen(text, [*paged(choices, 2, page, Op.WHICH), [TO_BOARD]], stamp=game.stamp)
