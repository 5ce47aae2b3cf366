"""What only the bot's owner sees or decides."""
