"""Text files as people save them: with a BOM, from Notepad, or in a legacy code page."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode_text(raw: bytes) -> str:
    """Raises ValueError for a file that is not text."""
    encodings = [name for mark, name in _MARKS if raw.startswith(mark)]
    if not encodings and b"\0" in raw[:2]:
        encodings = ["utf-16-le" if raw[0] else "utf-16-be"]
    for encoding in encodings or ("utf-8-sig", "cp1252"):
        text = raw.decode(encoding, errors="replace").replace("\r\n", "\n").replace("\r", "\n")
        flaw = re.search("[\0\ufffd]", text)
        if flaw is None:
            return text.rstrip("\x1a")
        line = text.count("\n", 0, flaw.start()) + 1
    raise ValueError(f"line {line}: this is not text in UTF-8 or UTF-16")
