"""The demo page's measures in Chromium at 390 x 720, in CSS pixels."""

CHAT_HEIGHT, PICTURE_WIDTH = 558, 300
CAPTION_PADDING, LINE, BUTTON_ROW = 30, 20.8, 46  # the padding allows the time a line of its own


def room_on_a_phone(lines, rows):
    """How many of a picture's own pixels show above that caption and keyboard."""
    room = CHAT_HEIGHT - CAPTION_PADDING - lines * LINE - rows * BUTTON_ROW
    return room * 1080 / PICTURE_WIDTH
