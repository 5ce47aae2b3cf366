"""The measures that every picture shares, in pixels."""

WIDTH = 1080
HEIGHT = 1280  # of the pictures that are not boards
HEADER_HEIGHT = 92  # of a slim header
GUTTER_WIDTH = 52


def card_height(width: int) -> int:
    return max(round(width * 1.42), 148)
