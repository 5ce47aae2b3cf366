"""What monitoring asks for over HTTP."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.services.monitoring.health import Health


def health_route(health: Health) -> web.RouteDef:
    """It is public, so it gives no cause: the log does."""

    async def answer(request: web.Request) -> web.Response:
        parts = await health.parts()
        return web.json_response(
            {part: "ok" if works else "failing" for part, works in parts.items()},
            status=200 if all(parts.values()) else 503,
            headers={"Cache-Control": "no-store"},
        )

    return web.get("/healthz", answer)


def metrics_application(health: Health) -> web.Application:
    """For a listener of its own."""

    async def answer(request: web.Request) -> web.Response:
        await health.parts()  # which sets their gauge
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes(web.get(path, answer) for path in ("/metrics", "/"))
    return app
