"""Chats and groups: who is in them, what they have sent, and what they are owed."""
