"""Turns a view of the board into a PNG, a GIF or text."""
