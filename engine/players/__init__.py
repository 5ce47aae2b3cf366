"""Simulated players. They decide from the visible cards alone, and never undo."""
