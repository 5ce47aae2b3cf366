"""Slow work, kept away from the moves."""
