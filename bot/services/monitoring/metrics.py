"""What the process counts for Prometheus. No label says anything about a person."""

from prometheus_client import Counter, Gauge, Histogram

TURNS = Counter("scorpion_turns", "Requests that were carried out", ["front_end"])
ERRORS = Counter("scorpion_errors", "Errors that were logged", ["logger"])
CALLS = Counter("scorpion_telegram_calls", "Calls to the Bot API", ["method", "status"])
DELAY = Histogram(
    "scorpion_delivery_delay_seconds",
    "From a move in a chat until Telegram has its board",
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 2, 5, 15, 60),
)
HEALTHY = Gauge("scorpion_healthy", "1 while that part works", ["part"])
BUSY_CHATS = Gauge("scorpion_busy_chats", "Chats whose updates are being handled")
