"""The page's own files."""

from importlib.resources import files

from aiohttp import web
from aiohttp.typedefs import Handler

# Spelled out, since the system's table calls JavaScript plain text on some machines.
_CONTENT_TYPES = {
    "css": "text/css",
    "html": "text/html",
    "js": "text/javascript",
    "svg": "image/svg+xml",
}
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'self'; frame-src http://127.0.0.1:*; frame-ancestors 'none'"
    ),
}


def asset_routes() -> list[web.RouteDef]:
    routes = []
    for asset in files("bot.demo.page").joinpath("static").iterdir():
        if content_type := _CONTENT_TYPES.get(asset.name.rpartition(".")[2]):
            path = "/" if asset.name == "index.html" else f"/static/{asset.name}"
            routes.append(web.get(path, _serving(asset.read_bytes(), content_type)))
    return routes


def _serving(body: bytes, content_type: str) -> Handler:
    async def serve(request: web.Request) -> web.Response:
        return web.Response(body=body, content_type=content_type, charset="utf-8", headers=_HEADERS)

    return serve
