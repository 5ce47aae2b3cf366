"""Encodes a picture."""

from io import BytesIO

from PIL import Image

_QUICK, _THOROUGH = 3, 6  # zlib levels: here 3 is nearly as quick as 1, and a fifth smaller


def png(image: Image.Image, aim: int | None = None) -> bytes:
    """Compresses quickly, and again more thoroughly if the result is over `aim` bytes."""
    for level in (_QUICK, _THOROUGH):
        output = BytesIO()
        image.save(output, "PNG", compress_level=level)
        if aim is None or output.tell() <= aim:
            break
    return output.getvalue()
