import random
from io import BytesIO

import pytest
from PIL import Image

from render.paint.png import png


@pytest.mark.parametrize("aim", [None, 1])
def test_every_pixel_and_colour_survives(aim):
    chance = random.Random(1)
    image = Image.frombytes("P", (333, 401), bytes(chance.choices(range(256), k=333 * 401)))
    image.putpalette(chance.randbytes(768))
    Image.open(BytesIO(png(image, aim))).verify()
    assert Image.open(BytesIO(png(image, aim))).convert("RGB") == image.convert("RGB")
