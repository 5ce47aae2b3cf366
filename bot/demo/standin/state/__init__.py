"""What the service remembers between calls."""
