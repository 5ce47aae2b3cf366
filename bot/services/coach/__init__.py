"""Hints, rewinds, reviews and solutions."""
