"""Joins the engine, the pictures and the storage to Telegram."""
