"""From an HTTP request to a method, and what can go wrong on the way."""
