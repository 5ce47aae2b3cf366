"""Receives updates over HTTP, from a proxy that ends Telegram's HTTPS."""

import asyncio
import hmac

from aiohttp import web
from telegram import Bot

from bot.chat.api.calls import CannotServe, Timing, persist
from bot.chat.incoming.events import UPDATE_TYPES
from bot.chat.incoming.intake import Intake
from bot.config import Webhook

_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_TOKEN_CHECK_SECONDS = 300


async def listen(api: Bot, intake: Intake, timing: Timing, webhook: Webhook) -> None:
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
        await intake.accept([update])
        return web.Response()

    app = web.Application()
    app.router.add_post("/{path:.*}", receive)  # the proxy may rewrite the path
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        await web.TCPSite(runner, webhook.host, webhook.port).start()
        await persist(
            lambda: api.set_webhook(
                webhook.url, allowed_updates=UPDATE_TYPES, secret_token=webhook.secret
            ),
            timing,
            "WEBHOOK_URL",
        )
        while True:  # a revoked token only makes the updates stop, so it has to be asked about
            await asyncio.sleep(_TOKEN_CHECK_SECONDS)
            await persist(api.get_me, timing, "the sign-in")
    except OSError as error:
        raise CannotServe(f"cannot listen on WEBHOOK_PORT {webhook.port}: {error}") from None
    finally:
        await runner.cleanup()
