## To someone whom the bot's owner has blocked (plain, and short enough for a toast)

blocked = This bot's owner has blocked you, or this chat.
