"""A local stand-in for the Bot API, and a chat page in front of it."""
