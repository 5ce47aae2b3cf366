"""A chat itself: its settings, its members, and a person's say over their data."""
