"""The colour that a theme gives each ink."""

from functools import cache

from PIL import Image

from render.paint.inks import MIXES, STEPS, Ink
from render.view import Back, Background, Theme

Colour = tuple[int, int, int]

_COMMON = {
    Ink.LABEL: "f6f8f1",
    Ink.PAPER: "fffefa",
    Ink.MOVED_PAPER: "fff0b3",
    Ink.PICKED_PAPER: "cdeeff",
    Ink.EDGE: "73797a",
    Ink.LINE: "171a24",
    Ink.CLUBS: "14161d",
    Ink.SPADES: "14161d",
    Ink.HEARTS: "cf1226",
    Ink.DIAMONDS: "cf1226",
    Ink.GOLD: "f7c443",
    Ink.SKIN: "fcdcbc",
    Ink.ROYAL: "2c5cb8",
    Ink.CRIMSON: "c92536",
    Ink.SELECTION: "4fd2ff",
    Ink.HINT: "ffab1f",
    Ink.MISTAKE: "e5253c",
    Ink.PLAYED: "8fa0b5",
    Ink.WAITING: "b565ff",
    Ink.WAITING_PAPER: "e8d2ff",
}
_BACKGROUNDS = {
    Background.GREEN: {
        Ink.TABLE: "146843",
        Ink.SHADE: "0c4a30",
        Ink.GLOW: "1d754d",
        Ink.MUTED: "b2dfc6",
    },
    Background.DARK: {
        Ink.TABLE: "1c222e",
        Ink.SHADE: "10141c",
        Ink.GLOW: "272f3e",
        Ink.MUTED: "97a3b8",
        Ink.LABEL: "e3e8f0",
        Ink.PAPER: "ecebe5",
        Ink.MOVED_PAPER: "f0dfa0",
        Ink.PICKED_PAPER: "b4d9ee",
        Ink.WAITING_PAPER: "dcc6f4",
        Ink.EDGE: "60656d",
        Ink.HEARTS: "bb0f22",
        Ink.DIAMONDS: "bb0f22",
    },
    Background.CONTRAST: {
        Ink.TABLE: "000000",
        Ink.SHADE: "262626",
        Ink.GLOW: "1a1a1a",
        Ink.MUTED: "e6e6e6",
        Ink.LABEL: "ffffff",
        Ink.PAPER: "ffffff",
        Ink.EDGE: "000000",
        Ink.LINE: "000000",
        Ink.CLUBS: "000000",
        Ink.SPADES: "000000",
        Ink.HEARTS: "b40012",
        Ink.DIAMONDS: "b40012",
        Ink.GOLD: "ffdd00",
    },
}
_BACKS = {
    Back.BLUE: {Ink.BACK: "1f4796", Ink.BACK_ART: "7ea4e6"},
    Back.RED: {Ink.BACK: "9e1b2c", Ink.BACK_ART: "e88f88"},
    Back.SCORPION: {Ink.BACK: "2e1d4a", Ink.BACK_ART: "eebd4c"},
}
_FOUR_COLOUR = {Ink.CLUBS: "00662a", Ink.DIAMONDS: "0948c4"}


def colour(theme: Theme, ink: Ink) -> Colour:
    codes = _COMMON | _BACKGROUNDS[theme.background] | _BACKS[theme.back]
    red, green, blue = bytes.fromhex((codes | _FOUR_COLOUR if theme.four_colour else codes)[ink])
    return red, green, blue


@cache
def palette(theme: Theme) -> bytes:
    """Red, green and blue for each pixel value."""
    colours = {ink: colour(theme, ink) for ink in Ink}
    return bytes(
        round(under + (over - under) * mix.parts / STEPS)
        for mix in MIXES
        for under, over in zip(colours[mix.under], colours[mix.over], strict=True)
    )


def in_nearest_inks(image: Image.Image, theme: Theme) -> Image.Image:
    """Brings an RGB image, such as a turned or shrunken sheet, back into the theme's palette."""
    colours = Image.new("P", (1, 1))
    colours.putpalette(palette(theme))
    return image.quantize(palette=colours, dither=Image.Dither.NONE)
