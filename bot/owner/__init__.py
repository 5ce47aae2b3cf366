"""The owner's tools outside the chat: status, check, the health check and metrics."""
