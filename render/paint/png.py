"""Encodes a picture. For a board, Pillow's own encoder costs several times the drawing."""

import struct
import zlib
from collections.abc import Callable
from functools import partial
from io import BytesIO

from PIL import Image

_COMPRESSORS: list[Callable[[bytes], bytes]] = [partial(zlib.compress, level=n) for n in (3, 6)]
try:
    from isal import isal_zlib
except ImportError:  # it is only built for 64-bit machines
    pass
else:
    _COMPRESSORS.insert(0, partial(isal_zlib.compress, level=2))  # several times as fast


def png(image: Image.Image, aim: int | None = None) -> bytes:
    """Compresses quickly, and again more thoroughly while the result is over `aim` bytes."""
    if image.mode != "P":
        output = BytesIO()
        image.save(output, "PNG", compress_level=3)
        return output.getvalue()
    header = struct.pack(">IIBBBBB", *image.size, 8, 3, 0, 0, 0)  # 8 bits, from a palette
    start = b"\x89PNG\r\n\x1a\n" + _chunk(b"IHDR", header)
    start += _chunk(b"PLTE", bytes(image.getpalette() or ()))
    # Each row starts with a zero, for "no filter": the padding of the row before provides it.
    rows = b"".join((b"\0", memoryview(image.tobytes("raw", "P", image.width + 1))[:-1]))
    for compress in _COMPRESSORS:
        encoded = start + _chunk(b"IDAT", compress(rows)) + _chunk(b"IEND", b"")
        if aim is None or len(encoded) <= aim:
            break
    return encoded


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
