"""The Bot API, as the rest of the chat calls it."""
