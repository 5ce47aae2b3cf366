"""The checks that ask Telegram. They call getMe and getWebhookInfo, which change nothing."""

import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

from telegram import Bot, User, WebhookInfo
from telegram.error import InvalidToken, NetworkError, TelegramError

from bot.chat.api.calls import Timing
from bot.chat.api.transport import Transport
from bot.config import TELEGRAM_URL, Config
from bot.owner.check_chat import check_chat
from bot.owner.findings import Finding, fail, note, ok

WAIT_SECONDS = 10
_WEBHOOK_PORTS = (None, 443, 80, 88, 8443)
_RECENT_SECONDS = 600
_NEW_TOKEN = "Copy it from @BotFather (/newbot or /token) to TELEGRAM_BOT_TOKEN in .env."


async def check_telegram(
    config: Config, running: bool, chat_id: int | None, timing: Timing
) -> AsyncIterator[Finding]:
    """`running`: the bot is known to be."""
    if not config.token:
        yield fail("Token", "it is not set", _NEW_TOKEN)
        return
    transport = Transport(timing.read, config.proxy, lambda: None)
    api = Bot(
        config.token, f"{config.api_url}/bot", request=transport, get_updates_request=transport
    )
    async with AsyncExitStack() as stack:
        await transport.initialize()
        stack.push_async_callback(transport.shutdown)
        try:
            me = await api.get_me(read_timeout=WAIT_SECONDS)
        except InvalidToken:
            yield _way(config)
            yield fail("Token", "Telegram rejects it as wrong or revoked", _NEW_TOKEN)
            return
        except TelegramError as error:
            yield _way(config, error)
            return
        yield _way(config)
        yield ok("Token", f"it is that of @{me.username}")
        for finding in _modes(me, config):
            yield finding
        try:
            yield judge_webhook(await api.get_webhook_info(), config, running)
        except TelegramError as error:
            yield fail("Webhook", f"Telegram did not say ({error})", "Check again in a minute.")
        if chat_id is not None:
            async for finding in check_chat(api, chat_id, config.mini_app_url, timing):
                yield finding


def _host(url: str) -> str:
    """A proxy's password, or a webhook's path, may be a secret."""
    return urlsplit(url).netloc.rpartition("@")[2]


def _way(config: Config, error: TelegramError | None = None) -> Finding:
    api = _host(config.api_url)
    subject = "Proxy" if config.proxy else "Connection"
    how = f"through {_host(config.proxy)}" if config.proxy else "with no proxy"
    if error is None:
        return ok(subject, f"{api} answers, {how}")
    if not isinstance(error, NetworkError):
        cure = "Check again in a minute."
    elif config.proxy:
        cure = "See that it runs, and correct its address or password in TELEGRAM_PROXY."
    elif config.api_url != TELEGRAM_URL:
        cure = "Start that server, or correct TELEGRAM_API_URL."
    else:
        cure = "See to this machine's network; where Telegram is blocked, set TELEGRAM_PROXY."
    return fail(subject, f"{api} cannot be reached {how} ({error}), so the token is untried", cure)


def _modes(me: User, config: Config) -> list[Finding]:
    findings = [
        ok("Inline mode", "on")
        if me.supports_inline_queries
        else note("Inline mode", "off, so sharing is by link", "Send /setinline to @BotFather."),
        note(
            "Privacy mode",
            "off, so the bot is sent all talk in groups, and needs none",
            "Send /setprivacy to @BotFather, and choose Enable.",
        )
        if me.can_read_all_group_messages
        else ok("Privacy mode", "on"),
    ]
    if not me.can_join_groups:
        cure = "Send /setjoingroups to @BotFather."
        findings.append(note("Groups", "the bot cannot be added to any", cure))
    if config.mini_app_url and not me.has_main_web_app:
        cure = f"Give @BotFather {config.mini_app_url} (/mybots, Bot Settings, Configure Mini App)."
        findings.append(note("Mini App in groups", "off", cure))
    return findings


def judge_webhook(info: WebhookInfo, config: Config, running: bool) -> Finding:
    waiting = f"updates waiting: {info.pending_update_count:,}"
    if config.webhook is None:
        if not info.url:
            return ok("Webhook", f"none, so the bot polls; {waiting}")
        words = f"one is set, to {_host(info.url)}, though WEBHOOK_URL is not"
        cure = "Stop the program that set it, and start this bot, which removes it."
        return fail("Webhook", words, cure)
    ours = urlsplit(config.webhook.url)
    is_allowed = ours.scheme == "https" and ours.port in _WEBHOOK_PORTS
    if config.api_url == TELEGRAM_URL and not is_allowed:
        words = "Telegram delivers only over HTTPS, to port 443, 80, 88 or 8443"
        return fail("Webhook", words, "Correct WEBHOOK_URL.")
    if info.url != config.webhook.url:
        words = f"it is set to another address, at {_host(info.url)}" if info.url else "none is set"
        if running:
            return fail("Webhook", words, "Stop any other program with this token, and restart.")
        return note("Webhook", words, "Start the bot, which sets its own, and check again.")
    failed = info.last_error_date
    if failed and info.pending_update_count:
        mend = "Make your HTTPS proxy pass WEBHOOK_URL to the listener, with a valid certificate."
        words = f"deliveries fail ({info.last_error_message}); {waiting}"
        return fail("Webhook", words, mend if running else "Start the bot, and check again.")
    if failed and time.time() - failed.timestamp() < _RECENT_SECONDS:
        words = f"a delivery has just failed ({info.last_error_message}), but none is waiting"
        return note("Webhook", words, "Unless the bot was restarting, see your proxy's log.")
    return ok("Webhook", f"set to {_host(info.url)}; {waiting}")
