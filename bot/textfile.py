"""Text files: UTF-8, or UTF-16 where a BOM says so. No other encoding is guessed at."""

import re

import webencodings

# A zero byte is valid UTF-8, but only a binary file or another encoding has one.
UNDECODED = re.compile("[\0\ufffd]")


class NotUtf8(ValueError):
    def __init__(self, line: int) -> None:
        super().__init__(f"line {line}: this is not text in UTF-8; save it as UTF-8")
        self.line = line


def decode_lines(raw: bytes) -> list[str]:
    """Bad bytes are left as `UNDECODED`, since only the reader knows what is a comment."""
    text, _ = webencodings.decode(raw, "utf-8", errors="replace")
    return re.split(r"\r\n|\r|\n", text.rstrip("\x1a"))  # `copy` on Windows appends a Ctrl-Z


def decode_record(raw: bytes) -> str:
    """Raises NotUtf8."""
    lines = decode_lines(raw)
    for number, line in enumerate(lines, start=1):
        if UNDECODED.search(line.partition("#")[0]):
            raise NotUtf8(number)
    return "\n".join(lines)
