"""Klondike: a stock that goes round, and foundations that give cards back."""
