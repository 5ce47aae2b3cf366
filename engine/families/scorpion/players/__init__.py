"""Scorpion's simulated players, on the compact form."""
