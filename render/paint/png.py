"""Encodes a picture. For a board, Pillow's own encoder costs several times the drawing."""

import struct
import zlib
from collections.abc import Callable
from functools import partial

MAX_BYTES = 98_000
_COMPRESSORS: list[Callable[..., bytes]] = [partial(zlib.compress, level=n) for n in (3, 6)]
try:
    from isal import isal_zlib
except ImportError:  # it is only built for 64-bit machines
    pass
else:
    _COMPRESSORS.insert(0, partial(isal_zlib.compress, level=2))  # several times as fast


def encode(scanlines: memoryview, size: tuple[int, int], palette: bytes) -> bytes:
    """Compresses quickly, and again more thoroughly while the result is over MAX_BYTES."""
    header = struct.pack(">IIBBBBB", *size, 8, 3, 0, 0, 0)  # 8 bits, from a palette
    start = b"\x89PNG\r\n\x1a\n" + _chunk(b"IHDR", header) + _chunk(b"PLTE", palette)
    for compress in _COMPRESSORS:
        encoded = start + _chunk(b"IDAT", compress(scanlines)) + _chunk(b"IEND", b"")
        if len(encoded) <= MAX_BYTES:
            break
    return encoded


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
