"""What games add up to, and taking one out of the chat."""
