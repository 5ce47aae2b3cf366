"""Logs for the operator: never the token, and never what people wrote."""

import logging
import sys
import threading
import traceback
from types import TracebackType
from typing import Any

# At their lower levels these libraries print URLs, message texts or SQL values.
_TALKATIVE = ("telegram", "aiosqlite", "aiohttp", "asyncio", "httpx", "httpcore", "filelock", "PIL")
# Any other error may quote the value that caused it, which may be what somebody wrote.
_SAFE_TO_QUOTE = (OSError, AttributeError, TypeError, NameError, ImportError)


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        # The part after the colon is the secret, and survives percent-encoding.
        self._secret = token.rpartition(":")[2]

    def formatException(self, exc_info: Any) -> str:
        error: BaseException | None = exc_info[1]
        chain: list[BaseException] = []
        while error is not None and not any(error is each for each in chain):
            chain.append(error)
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\nwhich came of:\n".join(map(_describe, chain))

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        return text.replace(self._secret, "<token>") if self._secret else text


def _describe(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    words = f": {error}" if isinstance(error, _SAFE_TO_QUOTE) else ""
    return f"Traceback (most recent call last):\n{frames}{type(error).__name__}{words}"


def set_up_logging(level: int, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(max(level, logging.WARNING))
    logging.raiseExceptions = False  # its report of a failed write would skip the redaction
    logging.captureWarnings(True)
    sys.excepthook = _log_crash
    threading.excepthook = lambda crash: _log_crash(*crash[:3])


def _log_crash(
    kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
) -> None:
    logging.critical("crashed", exc_info=(kind, error or kind(), trace))
