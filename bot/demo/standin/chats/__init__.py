"""Chats as their users act in them."""
