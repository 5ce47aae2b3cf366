"""python-telegram-bot's requests, over aiohttp. Its default client collapses under load."""

import asyncio
import json
import secrets
import ssl
from collections.abc import Callable
from contextlib import nullcontext
from functools import cache, partial
from typing import Any

import aiohttp
import certifi
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.chat.api.calls import NotSent
from bot.services.monitoring import metrics

_CONNECT_SECONDS = 10.0
_PROXY_ERRORS = (ProxyError, ProxyConnectionError, ProxyTimeoutError, asyncio.IncompleteReadError)
MAX_UPLOADS = 90  # past 100 in flight, Telegram answers 429 for a minute
_SLOWEST_UPLOAD = 20_000  # bytes a second


@cache
def trusted_authorities() -> ssl.SSLContext:
    """The system's and certifi's, since some builds of Python find none of their own."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


class Transport(BaseRequest):
    def __init__(
        self, read_seconds: float, proxy: str | None, on_unauthorized: Callable[[], None]
    ) -> None:
        self._read_seconds, self._proxy = read_seconds, proxy
        self._on_unauthorized = on_unauthorized
        self._session: aiohttp.ClientSession | None = None
        self._uploads = asyncio.Semaphore(MAX_UPLOADS)

    @property
    def read_timeout(self) -> float:
        return self._read_seconds

    async def initialize(self) -> None:
        if self._session:
            return
        # No cap on connections: each chat has one call in flight, and none may hold up another.
        connector: Callable[..., aiohttp.TCPConnector] = aiohttp.TCPConnector
        proxy = self._proxy
        if proxy and proxy.startswith("socks"):
            connector, proxy = partial(ProxyConnector.from_url, proxy, rdns=True), None
        self._session = aiohttp.ClientSession(
            connector=connector(limit=0, ssl=trusted_authorities()),
            proxy=proxy,
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise NetworkError("the connection is closed")
        seconds = read_timeout if isinstance(read_timeout, int | float) else self._read_seconds
        content_type, body = _encode(request_data)
        is_upload = request_data is not None and request_data.contains_files
        if is_upload:
            seconds += len(body) / _SLOWEST_UPLOAD
        timeout = aiohttp.ClientTimeout(total=seconds, sock_connect=_CONNECT_SECONDS)
        status = 0  # for no answer
        try:
            async with (
                self._uploads if is_upload else nullcontext(),
                self._session.request(
                    method,
                    url,
                    data=body if method == "POST" else None,
                    headers={"Content-Type": content_type},
                    timeout=timeout,
                    allow_redirects=False,
                ) as response,
            ):
                status, payload = response.status, await response.read()
        # The causes are left out on purpose: they may quote the URL, which holds the token.
        except aiohttp.ConnectionTimeoutError:
            raise NotSent("could not connect in time") from None
        except (
            aiohttp.ClientConnectorError,
            aiohttp.ClientHttpProxyError,
            *_PROXY_ERRORS,
        ) as error:
            raise NotSent(type(error).__name__) from None
        except TimeoutError:
            raise TimedOut from None
        except (aiohttp.ClientError, OSError) as error:
            raise NetworkError(type(error).__name__) from None
        finally:
            called = url.rpartition("/")[2] if method == "POST" else "download"
            metrics.CALLS.labels(called, status).inc()
        if method == "GET" and status == 200:  # a file
            return status, payload
        # Anything but JSON is a proxy's page, which says nothing of the token but may quote it.
        is_telegrams = payload.lstrip().startswith(b"{")
        if status == 503 or (is_telegrams and status in (500, 502)):
            raise NotSent(f"HTTP {status}")
        if status >= 500 or not is_telegrams:
            raise NetworkError(f"HTTP {status}")
        if status == 401:
            self._on_unauthorized()
        return status, payload


def _encode(data: RequestData | None) -> tuple[str, bytes]:
    if data is None or not data.contains_files:
        return "application/json", json.dumps(data.parameters if data else {}).encode()
    # One ready-made body goes out in one write; aiohttp's FormData makes several for each part.
    boundary = secrets.token_hex(16)
    start = f"--{boundary}\r\nContent-Disposition: form-data; name="
    parts = [
        f'{start}"{name}"\r\n\r\n{value}\r\n'.encode()
        for name, value in data.json_parameters.items()
    ]
    for name, (filename, content, mime) in data.multipart_data.items():
        assert isinstance(content, bytes), "files are passed as bytes"
        head = f'{start}"{name}"; filename="{filename}"\r\nContent-Type: {mime}\r\n\r\n'
        parts += [head.encode(), content, b"\r\n"]
    parts.append(f"--{boundary}--\r\n".encode())
    return f"multipart/form-data; boundary={boundary}", b"".join(parts)
