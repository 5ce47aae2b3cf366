"""Puzzles: which one comes next, what an answer counts for, and playing on."""
