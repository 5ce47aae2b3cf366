"""The parts of a board, and where each goes."""
