import random
from io import BytesIO

import pytest
from PIL import Image

from render.paint.inks import MIXES
from render.paint.png import MAX_BYTES
from render.paint.sheet import Sheet
from render.view import Theme


@pytest.mark.parametrize(("height", "squeezed"), [(41, False), (401, True)])
def test_every_pixel_and_colour_survives(height, squeezed):
    sheet = Sheet(333, height)
    noise = bytes(random.Random(1).choices(range(len(MIXES)), k=333 * height))
    sheet.put_rows(noise, sheet.box)
    png = sheet.png(Theme())
    assert (len(png) > MAX_BYTES) == squeezed  # so every compressor was tried
    Image.open(BytesIO(png)).verify()
    assert Image.open(BytesIO(png)).tobytes() == noise
    assert Image.open(BytesIO(png)).convert("RGB") == sheet.coloured(Theme()).convert("RGB")
