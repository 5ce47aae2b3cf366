"""Settings, from the environment or else from `.env` in the working directory."""

import difflib
import io
import logging
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from pathlib import Path
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from platformdirs import user_data_path

from bot.services.timezones import find_timezone, zone_named
from bot.textfile import decode_text
from engine.typing_noise import normalise

NAMES = (
    *("TELEGRAM_BOT_TOKEN", "SCORPION_DB", "TELEGRAM_API_URL", "ALLOWED_CHATS"),
    *("WEBHOOK_URL", "WEBHOOK_HOST", "WEBHOOK_PORT", "WEBHOOK_SECRET"),
    *("DEFAULT_TIMEZONE", "LOG_LEVEL"),
)
TELEGRAM_URL = "https://api.telegram.org"
_WRAPPING = " \t\"'“”‘’\u00a0\u200b\ufeff"


class ConfigError(Exception):
    """The message names the setting and the cause, and never quotes a secret."""


@dataclass(frozen=True, slots=True)
class Webhook:
    url: str
    host: str
    port: int
    secret: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Config:
    token: str = field(repr=False)
    database: Path
    api_url: str = TELEGRAM_URL
    webhook: Webhook | None = None
    allowed_chats: frozenset[int] = frozenset()
    default_zone: tzinfo = UTC
    log_level: int = logging.INFO
    env_file: Path | None = None


def load_config(environment: Mapping[str, str], folder: Path) -> Config:
    env_file = folder / ".env" if (folder / ".env").is_file() else None
    values = _read_env_file(env_file) if env_file else {}
    values |= {n: value for n in NAMES if (value := environment.get(n, "").strip(_WRAPPING))}
    database = values.get("SCORPION_DB") or user_data_path("scorpion-bot") / "scorpion.db"
    return Config(
        _token(values.get("TELEGRAM_BOT_TOKEN", "")),
        folder / _path(str(database)),
        _url("TELEGRAM_API_URL", values.get("TELEGRAM_API_URL", TELEGRAM_URL)).rstrip("/"),
        _webhook(values) if "WEBHOOK_URL" in values else None,
        _chat_ids(values.get("ALLOWED_CHATS", "")),
        _zone(values.get("DEFAULT_TIMEZONE", "UTC")),
        _log_level(values.get("LOG_LEVEL", "INFO")),
        env_file,
    )


def _read_env_file(path: Path) -> dict[str, str]:
    try:
        text = decode_text(path.read_bytes())
    except (OSError, ValueError) as error:
        raise ConfigError(f"{path} cannot be read: {error}") from None
    values: dict[str, str] = {}
    for binding in parse_stream(io.StringIO(text)):
        source = binding.original.string
        line = binding.original.line + source[: len(source) - len(source.lstrip())].count("\n")
        where = f"{path}, line {line}"
        if binding.error or (binding.key and binding.value is None):
            raise ConfigError(f"{where}: expected NAME=value, with any quotes closed")
        name = (binding.key or "").strip(_WRAPPING).upper()
        value = (binding.value or "").strip(_WRAPPING)
        # A misspelt ALLOWED_CHATS would quietly open the bot to everyone.
        if name not in NAMES and (close := difflib.get_close_matches(name, NAMES, 1, 0.85)):
            raise ConfigError(f"{where}: there is no setting {name}; did you mean {close[0]}?")
        if name in NAMES and value and values.setdefault(name, value) != value:
            raise ConfigError(f"{where}: {name} is set a second time, to something else")
    return values


def _path(text: str) -> Path:
    if re.search(r"[\x00-\x1f]", text):
        raise ConfigError(
            "SCORPION_DB: in double quotes, \\t and \\n are escapes; use single quotes"
        )
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise ConfigError("SCORPION_DB starts with the ~ of an unknown user") from None


def _token(text: str) -> str:
    if text and not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", text):
        raise ConfigError(
            "TELEGRAM_BOT_TOKEN is not a bot token: @BotFather's look like 123456:ABC-def_123"
        )
    return text


def _url(name: str, text: str) -> str:
    try:
        parts = urlsplit(text)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or re.search(r"\s", text):
        raise ConfigError(f"{name} must be an address that starts with https:// or http://")
    return text


def _webhook(values: Mapping[str, str]) -> Webhook:
    port = values.get("WEBHOOK_PORT", "8080")
    if not re.fullmatch(r"[0-9]{1,5}", port) or not 0 < int(port) < 65536:
        raise ConfigError("WEBHOOK_PORT must be a number from 1 to 65535")
    secret = values.get("WEBHOOK_SECRET") or secrets.token_urlsafe(32)
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
        raise ConfigError("WEBHOOK_SECRET takes up to 256 letters, digits, _ and -")
    host = values.get("WEBHOOK_HOST", "127.0.0.1")
    return Webhook(_url("WEBHOOK_URL", values["WEBHOOK_URL"]), host, int(port), secret)


def _chat_ids(text: str) -> frozenset[int]:
    words = re.findall(r"[^\s,;]+", normalise(text))
    if (text and not words) or not all(re.fullmatch(r"-?[0-9]{1,18}", word) for word in words):
        raise ConfigError("ALLOWED_CHATS takes numeric chat ids, separated by commas")
    return frozenset(map(int, words))


def _zone(text: str) -> tzinfo:
    zone = zone_named(find_timezone(text) or "")
    if zone is None:
        raise ConfigError("DEFAULT_TIMEZONE is not a time zone: try Europe/Berlin or +2")
    return zone


def _log_level(text: str) -> int:
    level = logging.getLevelNamesMapping().get(normalise(text).upper())
    if level is None:
        raise ConfigError("LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR")
    return level
