"""Deals, games and their moves."""
