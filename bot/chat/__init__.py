"""Everything that speaks Telegram: the inbox, the handlers and delivery."""
