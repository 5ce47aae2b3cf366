"""The painter's process. A message in either direction is its length, and then its bytes."""

import gc
import pickle
import socket
from collections.abc import Callable
from contextlib import suppress

from bot.services.workers.setup import prepare_worker
from render.board import warm_up

Picture = Callable[[], bytes]
HEAD_BYTES = 4


def framed(message: bytes) -> bytes:
    return len(message).to_bytes(HEAD_BYTES) + message


def paint_until_closed(bot: socket.socket) -> None:
    prepare_worker(niceness=0)
    # Once glibc has freed a block this large, it keeps smaller ones for reuse. Otherwise each
    # board's megabytes go back to the kernel, and fetching them again is a third of its cost.
    bytes(8 * 2**20)
    warm_up()
    gc.freeze()
    with suppress(ConnectionError), bot.makefile("rb") as jobs:
        while head := jobs.read(HEAD_BYTES):
            job, png = jobs.read(int.from_bytes(head)), b""
            with suppress(Exception):  # the bot tries it too, and logs what goes wrong
                png = pickle.loads(job)()
            bot.sendall(framed(png))
