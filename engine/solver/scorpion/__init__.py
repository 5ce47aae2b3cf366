"""Scorpion and Wasp: any card moves with all that lies on it, and runs leave the table."""
