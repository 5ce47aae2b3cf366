"""What a table shows, and what may be done next."""
