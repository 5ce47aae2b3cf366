"""From a chat's settings to the renderer's terms."""

from render.view import Back, Background, Theme
from storage.models import Settings

SECONDS_PER_MOVE = {"slow": 1.2, "normal": 0.6, "fast": 0.25}


def theme_of(settings: Settings) -> Theme:
    return Theme(
        four_colour=settings.suits == "four",
        back=Back(settings.back),
        background=Background(settings.background),
        large_print=settings.print == "large",
    )
