"""Scorpion in a compact form, with its evaluation and its pruning."""
