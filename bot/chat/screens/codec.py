"""Callback data: `1`, the place, then game, revision, op and argument.

`1b:12:5:tap:2e5` is a move on revision 5 of game 12; `1m!:::forget:7` is a confirmed menu button.
Old messages keep their buttons for good, so a new format needs a new first character.
"""

import re
from typing import NamedTuple

from bot.chat.screens.screen import Op, Press, Surface
from storage.models import Stamp

_OPS = frozenset(Op)
_FORMAT = re.compile(r"1([bmc])(!?):(?:(\d{1,15}):(\d{1,15})|:):([a-z]+):([ -~]{0,60})", re.ASCII)


class Decoded(NamedTuple):
    press: Press
    surface: Surface
    stamp: Stamp | None


def encode(press: Press, surface: Surface, stamp: Stamp | None) -> str:
    game_id, revision = stamp or ("", "")
    mark = "!" if press.confirmed else ""
    return f"1{surface}{mark}:{game_id}:{revision}:{press.op}:{press.argument}"


def decode(data: str) -> Decoded | None:
    """None for anything that `encode` cannot have made."""
    match = _FORMAT.fullmatch(data)
    if match is None:
        return None
    surface, confirmed, game_id, revision, op, argument = match.groups()
    stamp = Stamp(int(game_id), int(revision)) if game_id else None
    if op not in _OPS or (surface == Surface.BOARD and stamp is None):
        return None
    return Decoded(Press(Op(op), argument, bool(confirmed)), Surface(surface), stamp)


def as_kept(data: str) -> str:
    """The same button, on a message that stays."""
    return re.sub(f"^1{Surface.MENU}", f"1{Surface.KEPT}", data)
