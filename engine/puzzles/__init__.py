"""Positions in which one of a few marked moves keeps the win, and the others visibly lose."""
