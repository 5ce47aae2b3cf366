"""What the Bot API speaks of, and the units in which it does."""

from typing import Any

Json = dict[str, Any]


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
