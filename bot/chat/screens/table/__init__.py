"""The board, and what the coach shows beside it."""
