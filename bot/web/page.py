"""The page's files. Their addresses hold a version, since webviews keep old ones."""

import gzip
import hashlib
from importlib.resources import files
from importlib.resources.abc import Traversable

from aiohttp import web
from aiohttp.typedefs import Handler

from render.art.vectors import sprite

# Spelled out, since the system's table calls JavaScript plain text on some machines.
_CONTENT_TYPES = {"css": "text/css", "js": "text/javascript"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
    " base-uri 'none'; form-action 'none'; require-trusted-types-for 'script';"
    " frame-ancestors https://web.telegram.org https://webk.telegram.org"
)
_NOT_AHEAD = ("too-old.js", "screens/")  # no module, and those that are loaded when opened
_STAND_IN = " http://127.0.0.1:* http://localhost:*"


def page_routes(url: str) -> list[web.RouteDef]:
    """Only a page that is itself local may be framed by a local one, as in the demo."""
    static = files("bot.web").joinpath("static")
    assets = _assets(static)
    version = hashlib.sha256(b"".join(assets.values())).hexdigest()[:12]
    # Naming every module at once saves the round trips of finding them import by import.
    names = (name for name in assets if _kind(name) == "js" and not name.startswith(_NOT_AHEAD))
    modules = (f'<link rel="modulepreload" href="VERSION/{name}">' for name in names)
    page = static.joinpath("index.html").read_text(encoding="utf-8")
    page = page.replace("<!-- modules -->", "".join(modules)).replace("VERSION", version)
    policy = _POLICY + _STAND_IN if url.startswith("http:") else _POLICY
    fresh = {"Cache-Control": "no-store", "Content-Security-Policy": policy}
    lasting = {"Cache-Control": "max-age=31536000, immutable"}
    return [
        web.get("", _add_slash),
        web.get("/", _serving(page.replace("<!-- art -->", sprite()).encode(), "text/html", fresh)),
        *(
            web.get(f"/{version}/{name}", _serving(body, _CONTENT_TYPES[_kind(name)], lasting))
            for name, body in assets.items()
        ),
    ]


async def _add_slash(request: web.Request) -> web.Response:
    raise web.HTTPFound("app/")  # relative, since a proxy may serve it under a longer path


def _kind(name: str) -> str:
    return name.rpartition(".")[2]


def _assets(folder: Traversable, prefix: str = "") -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for each in sorted(folder.iterdir(), key=str):
        if each.is_dir():
            found |= _assets(each, f"{prefix}{each.name}/")
        elif _kind(each.name) in _CONTENT_TYPES:
            found[prefix + each.name] = each.read_bytes()
    return found


def _serving(body: bytes, content_type: str, headers: dict[str, str]) -> Handler:
    packed = gzip.compress(body)
    headers = headers | {"Vary": "Accept-Encoding", "X-Content-Type-Options": "nosniff"}

    async def serve(request: web.Request) -> web.Response:
        unpacks = "gzip" in request.headers.get("Accept-Encoding", "")
        return web.Response(
            body=packed if unpacks else body,
            content_type=content_type,
            charset="utf-8",
            headers=headers | {"Content-Encoding": "gzip"} if unpacks else headers,
        )

    return serve
