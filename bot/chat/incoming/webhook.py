"""Receives updates over HTTP, from a proxy that ends Telegram's HTTPS."""

import asyncio
import hmac
import logging

from aiohttp import web
from telegram import Bot

from bot.chat.api.calls import Timing
from bot.chat.incoming.events import UPDATE_TYPES
from bot.chat.incoming.intake import Intake
from bot.chat.incoming.watched import WatchedCalls
from bot.config import Webhook
from bot.services.monitoring.health import Health

log = logging.getLogger(__name__)
_UNDELIVERED = "webhook"
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


def route(intake: Intake, webhook: Webhook) -> web.RouteDef:
    async def receive(request: web.Request) -> web.Response:
        offered = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, webhook.secret.encode()):
            return web.Response(status=403)
        try:
            update = await request.json()
        except ValueError:
            update = None
        if not isinstance(update, dict) or not isinstance(update.get("update_id"), int):
            return web.Response(status=400)
        intake.service.office.health.note(_UNDELIVERED, False)
        await intake.accept([update])
        return web.Response()

    return web.post("/{path:.*}", receive)  # the proxy may rewrite the path


async def keep_set(api: Bot, timing: Timing, webhook: Webhook, health: Health) -> None:
    calls = WatchedCalls(health, timing)
    await calls.persist(
        lambda: api.set_webhook(
            webhook.url, allowed_updates=UPDATE_TYPES, secret_token=webhook.secret
        ),
        "WEBHOOK_URL",
    )
    await _watch(api, timing, webhook.url, calls, health)


async def _watch(api: Bot, timing: Timing, url: str, calls: WatchedCalls, health: Health) -> None:
    """A failing or deleted webhook, like a revoked token, only makes the updates stop."""
    last_failure, was_ours = None, True
    while True:
        await asyncio.sleep(timing.webhook_check)
        info = await calls.persist(api.get_webhook_info, "the webhook's check")
        if was_ours and info.url != url:
            log.error(
                "the webhook is gone, so no updates arrive: another program with this bot's token"
                " has removed or replaced it. Stop that one, and restart this bot"
            )
        elif info.url == url and info.last_error_date not in (None, last_failure):
            waiting, cause = info.pending_update_count, info.last_error_message
            log.error("Telegram could not reach WEBHOOK_URL (%d waiting): %s", waiting, cause)
            health.note(_UNDELIVERED, waiting > 0)
        if info.url != url or not info.pending_update_count:
            health.note(_UNDELIVERED, info.url != url)
        last_failure, was_ours = info.last_error_date, info.url == url
