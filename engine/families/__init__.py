"""A package for each family of games: its rules, and its strategy."""
