"""A picture in inks, and smooth painting on it."""

from typing import NamedTuple, cast

from PIL import Image

from render.paint.inks import BLEND_ROWS, STEPS, Ink, blend_table, tint_table
from render.paint.palettes import palette
from render.paint.png import encode
from render.paint.stencils import Stencil, rounded_ends
from render.view import Theme

_COVERAGE = bytes(round(value * STEPS / 255) for value in range(256))


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def at(cls, left: int, top: int, width: int, height: int) -> "Box":
        return cls(left, top, left + width, top + height)

    @classmethod
    def around(cls, x: int, y: int, width: int, height: int) -> "Box":
        return cls.at(x - width // 2, y - height // 2, width, height)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def lowered(self, by: int) -> "Box":
        return Box(self.left, self.top + by, self.right, self.bottom + by)

    def shifted(self, right: int) -> "Box":
        return Box(self.left + right, self.top, self.right + right, self.bottom)


class Sheet:
    """Cached sheets are shared between threads, and so are never painted on again."""

    def __init__(self, width: int, height: int, ground: int = Ink.TABLE) -> None:
        # Pillow paints straight into the rows of a PNG, each led by a zero for "no filter".
        self._scanlines = memoryview(bytearray((width + 1) * height + 1))
        rows = cast(bytes, self._scanlines[1:])  # any buffer will do
        self.pixels = Image.frombuffer("L", (width, height), rows, "raw", "L", width + 1, 1)
        self.pixels.readonly = False
        self.box = Box(0, 0, width, height)
        if ground:
            self.fill(ground, self.box)

    def fill(self, value: int, box: Box) -> None:
        self.pixels.paste(value, box)

    def put(self, sprite: "Sheet", left: int, top: int, mask: Image.Image | None = None) -> None:
        box = left, top, left + sprite.box.right, top + sprite.box.bottom
        self.pixels.paste(sprite.pixels, box, mask)

    def put_rows(self, rows: bytes | bytearray, box: Box, mask: Image.Image | None = None) -> None:
        self.pixels.paste(Image.frombuffer("L", (box.width, box.height), rows), box, mask)

    def rows(self) -> bytes:
        # Pillow cuts its bytes from a far larger buffer; caching those would fragment the heap.
        return bytes(memoryview(self.pixels.tobytes()))

    def paint(self, ink: Ink, stencil: Stencil, left: int, top: int) -> None:
        if not (inked := stencil.getbbox()):
            return
        box = Box(*inked).shifted(left).lowered(top)
        coverage = stencil.crop(inked).tobytes().translate(_COVERAGE)
        under = self.pixels.crop(box).tobytes().translate(BLEND_ROWS)
        # No byte's sum passes 255, so one long addition does for every pixel.
        places = (int.from_bytes(under) + int.from_bytes(coverage)).to_bytes(len(under))
        mask = Image.frombytes("1", (box.width, box.height), coverage, "raw", "1;8")
        self.put_rows(places.translate(blend_table(ink)), box, mask)

    def centre(self, ink: Ink, stencil: Stencil, x: int, y: int) -> None:
        self.paint(ink, stencil, x - stencil.width // 2, y - stencil.height // 2)

    def start(self, ink: Ink, stencil: Stencil, left: int, y: int) -> None:
        """Paints a stencil flush left, centred on the height `y`."""
        self.paint(ink, stencil, left, y - stencil.height // 2)

    def rounded(self, ink: Ink, box: Box, radius: int, thickness: int = 0) -> None:
        """A rounded box: solid, or a frame of some thickness."""
        top, bottom = rounded_ends(box.width, radius, thickness)
        self.paint(ink, top, box.left, box.top)
        self.paint(ink, bottom, box.left, box.bottom - radius)
        middle = Box(box.left, box.top + radius, box.right, box.bottom - radius)
        if thickness:
            self.fill(ink, middle._replace(right=box.left + thickness))
            self.fill(ink, middle._replace(left=box.right - thickness))
        else:
            self.fill(ink, middle)

    def tint(self, paper: Ink, box: Box) -> None:
        # For a small box this is several times quicker than `Image.point`.
        self.put_rows(self.pixels.crop(box).tobytes().translate(tint_table(paper)), box)

    def mask_without(self, ground: Ink) -> Image.Image:
        """A mask for `put` that leaves out the untouched ground."""
        return self.pixels.point([0 if value == ground else 255 for value in range(256)], "1")

    def png(self, theme: Theme) -> bytes:
        return encode(self._scanlines[:-1], self.pixels.size, palette(theme))

    def coloured(self, theme: Theme) -> Image.Image:
        """The finished picture. It takes over the sheet's pixels, to save copying them."""
        self.pixels.putpalette(palette(theme))
        return self.pixels
