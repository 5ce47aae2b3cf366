"""Dealing games and playing them."""
