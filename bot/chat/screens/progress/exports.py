"""A game to take away: its record, or its replay."""

from bot.chat.screens.screen import Attachment, Op, Screen, Surface, button, op_button, way_back
from bot.services.chats.settings import SECONDS_PER_MOVE
from bot.services.game.exports import Replay
from bot.wording.words import deal_name
from engine.notation.records import Record
from language import Catalogue
from language.emphasis import block

_MAX_TEXT = 4000  # a message holds 4,096 characters


def record_screen(say: Catalogue, record: Record) -> Screen:
    text = str(record)
    if len(text) <= _MAX_TEXT:
        return Screen(block(text.strip()), [way_back(say)], Surface.KEPT)
    file = record_file(record)
    return Screen(
        say("record-as-file"), [[op_button(say, Op.BOARD)]], Surface.KEPT, attachment=file
    )


def record_file(record: Record) -> Attachment:
    return Attachment(f"{record.name.replace(' ', '-')}.txt", str(record).encode())


def replay_screen(say: Catalogue, replay: Replay) -> Screen:
    game, deal = replay.game, replay.game.deal
    text = say("replay", variant=say.game(deal.variant), deal=deal_name(say, deal), count=game.ply)
    speeds = [
        button(say(f"speed-{speed}"), Op.REPLAY, speed)
        for speed in SECONDS_PER_MOVE
        if speed != replay.speed
    ]
    rows, file = [[op_button(say, Op.BOARD), *speeds]], Attachment("replay.gif", replay.gif)
    return Screen(text, rows, Surface.KEPT, game.stamp, attachment=file)
