"""/admin, in the chat."""
