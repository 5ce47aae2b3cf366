"""`scorpion-bot check`. It leaves a running bot alone: its database, updates and webhook."""

import asyncio
import shutil
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from pathlib import Path

import aiohttp

from bot.chat.api.calls import Timing
from bot.chat.api.transport import trusted_authorities
from bot.config import Address, Config
from bot.owner.check_telegram import WAIT_SECONDS, check_telegram
from bot.owner.findings import Finding, Grade, fail, note, ok
from storage.errors import UnusableDatabase
from storage.files import CURE
from storage.migrations import MIGRATIONS
from storage.operations.condition import read_condition

_SPARE_BYTES = 20_000_000
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_NO_ANSWER = (aiohttp.ClientError, OSError, ValueError)  # OSError includes a timeout


async def run_checks(
    config: Config, chat_id: int | None, timing: Timing, report: Callable[[str], None]
) -> bool:
    """Whether none failed."""
    passed, secret = True, config.token.rpartition(":")[2]
    async for finding in _findings(config, chat_id, timing):
        passed &= finding.verdict != Grade.FAIL
        report(str(finding).replace(secret, "<token>") if secret else str(finding))
    return passed


async def _findings(config: Config, chat_id: int | None, timing: Timing) -> AsyncIterator[Finding]:
    yield ok("Settings", f"from {config.env_file or 'the environment, with no .env file'}")
    yield await asyncio.to_thread(_database, config.database)
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(ssl=trusted_authorities()),
        timeout=aiohttp.ClientTimeout(total=WAIT_SECONDS),
    ) as http:
        running = False
        if config.listener:
            finding, running = await _listener(http, config.listener, config)
            yield finding
        if config.metrics:
            yield await _metrics(http, config.metrics)
        yield await _mini_app(http, config.mini_app_url, running)
    async for finding in check_telegram(config, running, chat_id, timing):
        yield finding
    if config.owners:
        yield ok("Owners", f"{', '.join(map(str, sorted(config.owners)))} may use /admin")
    else:
        yield note("Owners", "nobody may use /admin", "Put your numeric user id in OWNER_IDS.")


def _database(path: Path) -> Finding:
    try:
        condition = read_condition(path)
    except (UnusableDatabase, OSError) as error:
        cure = "Run this as the bot's user, mend the file's rights, or set SCORPION_DB to another."
        words = str(error).removesuffix(f". {CURE}")
        is_ruined = words != str(error) or "cannot be read as a database" in words
        return fail("Database", words, CURE if is_ruined else cure)
    if condition.damage:
        return fail("Database", f"{path} is damaged ({condition.damage})", CURE)
    if not condition.format:
        return ok("Database", f"{path} will be made at the first start")
    free = shutil.disk_usage(path).free
    if free < path.stat().st_size + _SPARE_BYTES:
        words = f"only {free // 10**6:,} MB are free beside {path}"
        return fail("Database", words, "Make room: backups and upgrades need its size again.")
    if condition.format < len(MIGRATIONS):
        words = f"{path} is sound, and will be upgraded at the next start"
        return note("Database", words, "Back it up first: scorpion-bot backup FILE")
    return ok("Database", f"{path} is sound and can be written")


def _url(address: Address, path: str) -> str:
    host = _EVERY_ADDRESS.get(address.host, address.host)
    return f"http://{f'[{host}]' if ':' in host else host}:{address.port}{path}"


def _obstacle(address: Address) -> str | None:
    """Why the bot could not listen there."""
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        socket.create_server((address.host, address.port), family=family).close()
    except OSError as error:
        return str(error.strerror).partition(" (")[0]
    return None


async def _listener(
    http: aiohttp.ClientSession, address: Address, config: Config
) -> tuple[Finding, bool]:
    """And whether the bot is running."""
    where, parts = f"{address.host}:{address.port}", None
    with suppress(*_NO_ANSWER):
        async with http.get(_url(address, "/healthz"), allow_redirects=False) as response:
            parts = await response.json()
    if isinstance(parts, dict) and "updates" in parts:
        if failing := [part for part, state in parts.items() if state != "ok"]:
            words = f"the bot at {where} reports as failing: {', '.join(failing)}"
            return fail("Listener", words, "Its log has the cause."), True
        return ok("Listener", f"the bot is running at {where}, and healthy"), True
    if obstacle := _obstacle(address):
        verdict = fail if config.webhook or config.mini_app_url else note
        cure = "Stop what holds that port, or change WEBHOOK_HOST or WEBHOOK_PORT."
        return verdict("Listener", f"cannot listen on {where}: {obstacle}", cure), False
    return ok("Listener", f"{where} is free; the bot is not running"), False


async def _metrics(http: aiohttp.ClientSession, address: Address) -> Finding:
    url = _url(address, "/metrics")
    with suppress(*_NO_ANSWER):
        async with http.get(url, allow_redirects=False) as response:
            if "scorpion_healthy" in await response.text():
                return ok("Metrics", f"served at {url}")
    if obstacle := _obstacle(address):
        words = f"cannot listen on port {address.port}: {obstacle}"
        return fail("Metrics", words, "Stop what holds that port, or change METRICS_PORT.")
    return ok("Metrics", f"will be served at {url}")


async def _mini_app(http: aiohttp.ClientSession, url: str | None, running: bool) -> Finding:
    if url is None:
        return note("Mini App", "off", "To offer it, set WEBAPP_URL to a public HTTPS address.")
    cure = "Make your HTTPS proxy pass all of /app/ to the listener, or correct WEBAPP_URL."
    try:
        async with http.get(url, allow_redirects=False) as page:
            await page.read()
        # Only the bot answers a call without initData in this way.
        async with http.get(f"{url}api/board", allow_redirects=False) as call:
            is_ours = call.status == 401 and call.content_type == "application/json"
    except aiohttp.ClientSSLError:
        cure = "Give the proxy a valid certificate for that name; Telegram takes no other."
        return fail("Mini App", f"HTTPS fails at {url}", cure)
    except _NO_ANSWER as error:
        cure = cure if running else "Start the bot and its HTTPS proxy, or correct WEBAPP_URL."
        return fail("Mini App", f"{url} cannot be reached ({type(error).__name__})", cure)
    if page.status == 200 and is_ours:
        return ok("Mini App", f"served at {url}")
    if not running and page.status in (502, 503, 504):
        return note("Mini App", f"{url} has no bot behind it yet", "Start it, and check again.")
    return fail("Mini App", f"{url} is not this bot's page (HTTP {page.status})", cure)
