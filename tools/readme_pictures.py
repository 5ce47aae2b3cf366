"""Redraws the pictures in docs/pictures: python -m tools.readme_pictures"""

import asyncio
from io import BytesIO
from pathlib import Path

from PIL import Image

from tools.app_pictures import app_scenes
from tools.contact_sheet import scenes

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
_GAP = 24
_CLEAR = 255  # the palette entry left over for the gaps
# Each file, with the scenes that stand side by side in it.
_PICTURES = {
    "game.png": ("hint",),
    "boards.png": ("tall column", "ten columns", "review"),
    "themes.png": ("dark, scorpion backs", "contrast, red backs", "large print"),
    "screens.png": ("win", "calendar", "rules"),
    "mini-app.png": ("app hint", "app review", "app win"),
}


def _side_by_side(pngs: list[bytes]) -> Image.Image:
    """At half size, with clear gaps that suit a light or a dark page."""
    images = [Image.open(BytesIO(png)).convert("RGB").reduce(2) for png in pngs]
    step = images[0].width + _GAP
    strip = Image.new("RGB", (step * len(images) - _GAP, images[0].height))
    for place, image in enumerate(images):
        strip.paste(image, (place * step, 0))
    strip = strip.quantize(_CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=1)
    for right in range(step, strip.width, step):
        strip.paste(_CLEAR, (right - _GAP, 0, right, strip.height))
    strip.putpalette(bytes(strip.getpalette() or ()).ljust(768, b"\xff"))
    strip.info["transparency"] = _CLEAR
    return strip


def main() -> None:
    pngs = scenes() | asyncio.run(app_scenes())
    FOLDER.mkdir(exist_ok=True)
    for name, shown in _PICTURES.items():
        if len(shown) == 1:
            image: Image.Image = Image.open(BytesIO(pngs[shown[0]]))
        else:
            image = _side_by_side([pngs[scene] for scene in shown])
        image.save(FOLDER / name, optimize=True)


if __name__ == "__main__":
    main()
