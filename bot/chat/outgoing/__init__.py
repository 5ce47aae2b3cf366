"""From what a chat is owed to its messages: paced, sent and retried."""
