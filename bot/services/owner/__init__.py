"""What the bot's owner sees and decides: usage, health, blocks and announcements."""
