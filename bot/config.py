"""Settings, from the environment or else from `.env` in the working directory."""

import difflib
import io
import ipaddress
import logging
import os
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from pathlib import Path
from urllib.parse import urlsplit

from dotenv import dotenv_values
from platformdirs import user_data_path

from bot.services.chats.zone_names import find_listed_timezone, find_timezones
from bot.services.timezones import zone_named
from bot.textfile import UNDECODED, NotUtf8, decode_lines
from engine.notation.typing_noise import normalise

NAMES = (
    "TELEGRAM_BOT_TOKEN", "SCORPION_DB", "TELEGRAM_API_URL", "ALLOWED_CHATS",
    "WEBHOOK_URL", "WEBHOOK_HOST", "WEBHOOK_PORT", "WEBHOOK_SECRET",
    "DEFAULT_TIMEZONE", "LOG_LEVEL", "TELEGRAM_PROXY", "WEBAPP_URL",
    "METRICS_PORT", "OWNER_IDS",
)  # fmt: skip
TELEGRAM_URL = "https://api.telegram.org"
_WRAPPING = " \t\r\n\v\f\x85\u2028\u2029\"'“”‘’\u00a0\u202f\u3000\u200b\u200e\u200f\ufeff"
_VARIABLE = re.compile(r"\$(?:\{([^}]*)\}|([A-Za-z_]\w*))", re.ASCII)
_PROXY_SCHEMES = {"http": "http", "https": "https"} | dict.fromkeys(
    ("socks5", "socks5h", "socks"), "socks5"
)

logging.getLogger("dotenv").setLevel(logging.ERROR)  # it would call every bad line "line 1"


class ConfigError(Exception):
    """The message names the setting and the cause, and never quotes a secret."""


@dataclass(frozen=True, slots=True)
class Webhook:
    url: str
    secret: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int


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
    proxy: str | None = field(default=None, repr=False)  # it may hold a password
    listener: Address | None = None
    mini_app_url: str | None = None  # of its page
    metrics: Address | None = None
    owners: frozenset[int] = frozenset()


def load_config(environment: Mapping[str, str], folder: Path) -> Config:
    env_file = folder / ".env" if (folder / ".env").is_file() else None
    values = _read_env_file(env_file) if env_file else {}
    values |= {n: value for n, raw in environment.items() if (value := raw.strip(_WRAPPING))}
    api_url = _url("TELEGRAM_API_URL", values.get("TELEGRAM_API_URL", TELEGRAM_URL)).rstrip("/")
    return Config(
        _token(values.get("TELEGRAM_BOT_TOKEN", "")),
        _database(values, folder),
        api_url,
        _webhook(values) if "WEBHOOK_URL" in values else None,
        _chat_ids(values.get("ALLOWED_CHATS", "")),
        _zone(values.get("DEFAULT_TIMEZONE", "UTC")),
        _log_level(values.get("LOG_LEVEL", "INFO")),
        env_file,
        _proxy(values, api_url),
        _listener(values),
        _mini_app_url(values["WEBAPP_URL"], api_url) if "WEBAPP_URL" in values else None,
        _metrics(values) if "METRICS_PORT" in values else None,
        _owner_ids(values.get("OWNER_IDS", "")),
    )


def _read_env_file(path: Path) -> dict[str, str]:
    try:
        lines = decode_lines(path.read_bytes())
    except OSError as error:
        raise ConfigError(f"{path} cannot be read: {error}") from None
    values: dict[str, str] = {}
    # One at a time: given a whole file, the library skips a bad line and overwrites a doubled name.
    for number, line in enumerate(lines, start=1):
        if not line.partition("#")[0].strip(_WRAPPING):
            continue
        read = dotenv_values(stream=io.StringIO(line), interpolate=False)
        key, value = next(iter(read.items()), (line, None))
        where, name = f"{path}, line {number}", key.strip(_WRAPPING).upper()
        if UNDECODED.search(f"{key}{value}"):
            raise ConfigError(f"{path}, {NotUtf8(number)}")
        if value is None:
            raise ConfigError(f"{where}: expected NAME=value, with any quotes closed")
        value = value.strip(_WRAPPING)
        # A misspelt ALLOWED_CHATS would quietly open the bot to everyone.
        if name not in NAMES and (close := difflib.get_close_matches(name, NAMES, 1, 0.85)):
            raise ConfigError(f"{where}: there is no setting {name}; did you mean {close[0]}?")
        if name in NAMES and value and values.setdefault(name, value) != value:
            raise ConfigError(f"{where}: {name} is set a second time, to something else")
        if name not in NAMES and value:
            values[key] = value  # a proxy's variable, or one for SCORPION_DB to use
    return values


def _database(values: Mapping[str, str], folder: Path) -> Path:
    def expand(variable: re.Match[str]) -> str:
        name = variable[1] or variable[2]
        if name not in values:
            raise ConfigError(f"SCORPION_DB uses the variable {variable[0]}, which is not set")
        return values[name]

    text = values.get("SCORPION_DB")
    if text is None:
        return folder / user_data_path("scorpion-bot") / "scorpion.db"
    path = folder / _path(text)
    if not os.access(path, os.F_OK):  # a file that really has a $ in its name stays in use
        path = folder / _path(_VARIABLE.sub(expand, text))
    if os.access(path, os.F_OK) and path.is_dir():
        raise ConfigError(
            f"SCORPION_DB: {path} is a directory; name a file, such as {path / 'scorpion.db'}"
        )
    return path


def _path(text: str) -> Path:
    if re.search(r"[\x00-\x1f]", text):
        raise ConfigError(
            "SCORPION_DB: in double quotes, \\t and \\n are escapes; use single quotes"
        )
    try:
        os.fsencode(text)
        return Path(text).expanduser()
    except UnicodeError:
        raise ConfigError(
            "SCORPION_DB has letters that this locale lacks; set PYTHONUTF8=1"
        ) from None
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


def _proxy(values: Mapping[str, str], api_url: str) -> str | None:
    if "TELEGRAM_PROXY" in values:
        return _proxy_url("TELEGRAM_PROXY", values["TELEGRAM_PROXY"])
    api = urlsplit(api_url)
    port = api.port or (443 if api.scheme == "https" else 80)
    if _is_exempt(api.hostname or "", port, values.get("no_proxy") or values.get("NO_PROXY", "")):
        return None
    kinds = ("https", "http", "all") if api.scheme == "https" else ("http", "all")
    for name in (name for kind in kinds for name in (f"{kind}_proxy", f"{kind.upper()}_PROXY")):
        if name in values:
            try:
                return _proxy_url(name, values[name])
            except ConfigError:
                if "TELEGRAM_BOT_TOKEN" in values:  # otherwise it is only other programs' concern
                    raise
    return None


def _is_exempt(host: str, port: int, no_proxy: str) -> bool:
    for entry in ("localhost", "127.0.0.0/8", "::1", *re.findall(r"[^\s,;]+", no_proxy.lower())):
        name = entry.removesuffix(f":{port}") if entry.count(":") == 1 or "]" in entry else entry
        name = name.lstrip("*.").strip("[].")
        if entry == "*" or f".{host.rstrip('.')}".endswith(f".{name}"):
            return True
        with suppress(ValueError):
            if ipaddress.ip_address(host) in ipaddress.ip_network(name, strict=False):
                return True
    return False


def _proxy_url(name: str, text: str) -> str:
    """With a scheme and a port, and `socks5://` for each spelling of that."""
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"http://{text}")
        scheme = _PROXY_SCHEMES.get(parts.scheme)
        stray = parts.path.strip("/") or parts.query or parts.fragment or re.search(r"\s", text)
        if scheme and parts.hostname and parts.port != 0 and not stray:
            default = {"http": ":80", "https": ":443", "socks5": ":1080"}[scheme]
            return f"{scheme}://{parts.netloc.rstrip(':')}{'' if parts.port else default}"
    raise ConfigError(
        f"{name} must be like http://host:3128 or socks5://user:password@host:1080,"
        " with any / ? # or space in the password percent-encoded"
    )


def _webhook(values: Mapping[str, str]) -> Webhook:
    secret = values.get("WEBHOOK_SECRET") or secrets.token_urlsafe(32)
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
        raise ConfigError("WEBHOOK_SECRET takes up to 256 letters, digits, _ and -")
    return Webhook(_url("WEBHOOK_URL", values["WEBHOOK_URL"]), secret)


def _listener(values: Mapping[str, str]) -> Address | None:
    if values.keys().isdisjoint(("WEBHOOK_URL", "WEBAPP_URL", "WEBHOOK_PORT")):
        return None
    port = _port("WEBHOOK_PORT", values.get("WEBHOOK_PORT", "8080"))
    return Address(values.get("WEBHOOK_HOST", "127.0.0.1"), port)


def _metrics(values: Mapping[str, str]) -> Address:
    port, public = _port("METRICS_PORT", values["METRICS_PORT"]), _listener(values)
    if public and public.port == port:
        raise ConfigError(f"METRICS_PORT must differ from WEBHOOK_PORT, {port}, which is public")
    return Address("127.0.0.1", port)


def _port(name: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or not 0 < int(text) < 65536:
        raise ConfigError(f"{name} must be a number from 1 to 65535")
    return int(text)


def _mini_app_url(text: str, api_url: str) -> str:
    """Telegram would refuse every board whose button has a plain address; a stand-in does not."""
    parts = urlsplit(_url("WEBAPP_URL", text))
    is_local = all(_is_exempt(urlsplit(url).hostname or "", 0, "") for url in (text, api_url))
    if parts.scheme != "https" and not is_local:
        raise ConfigError("WEBAPP_URL must start with https://, or Telegram will not open it")
    if "." not in (parts.hostname or "").strip(".") and not is_local:
        raise ConfigError(
            "WEBAPP_URL needs a host with a dot, such as bot.example, or Telegram will refuse it"
        )
    if re.search(r"[?#]", text):
        raise ConfigError("WEBAPP_URL takes no ? or #: give an address like https://bot.example")
    path = parts.path.rstrip("/").removesuffix("/app")
    return parts._replace(path=f"{path}/app/").geturl()


def _ids(text: str, pattern: str, complaint: str) -> frozenset[int]:
    words = re.findall(r"[^\s,;]+", normalise(text))
    if (text and not words) or not all(re.fullmatch(pattern, word) for word in words):
        raise ConfigError(f"{complaint}, separated by commas")
    return frozenset(map(int, words))


def _chat_ids(text: str) -> frozenset[int]:
    return _ids(text, r"-?[0-9]{1,18}", "ALLOWED_CHATS takes numeric chat ids")


def _owner_ids(text: str) -> frozenset[int]:
    return _ids(text, r"[1-9][0-9]{0,17}", "OWNER_IDS takes people's numeric ids, not groups'")


def _zone(text: str) -> tzinfo:
    names = [listed] if (listed := find_listed_timezone(text)) else find_timezones(text)
    if len(names) > 1:
        raise ConfigError(f"DEFAULT_TIMEZONE could mean several zones: choose {' or '.join(names)}")
    zone = zone_named(names[0]) if names else None
    if zone is None:
        raise ConfigError("DEFAULT_TIMEZONE is not a time zone: try Europe/Berlin or +2")
    return zone


def _log_level(text: str) -> int:
    level = logging.getLevelNamesMapping().get(normalise(text).upper())
    if level is None:
        raise ConfigError("LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR")
    return level
