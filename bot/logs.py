"""Logs for the operator: never the token, and never what people wrote."""

import logging
import sys
import threading
from types import TracebackType

# At their lower levels these libraries print URLs, message texts or SQL values.
_TALKATIVE = ("telegram", "aiosqlite", "aiohttp", "asyncio", "httpx", "httpcore", "filelock", "PIL")


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        # The part after the colon is the secret, and survives percent-encoding.
        self._secret = token.rpartition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        return text.replace(self._secret, "<token>") if self._secret else text


def set_up_logging(level: int, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(max(level, logging.WARNING))
    logging.captureWarnings(True)
    sys.excepthook = _log_crash
    threading.excepthook = lambda crash: _log_crash(*crash[:3])


def _log_crash(
    kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
) -> None:
    logging.critical("crashed", exc_info=(kind, error or kind(), trace))
