"""python-telegram-bot's requests, over aiohttp. Its default client collapses under load."""

import json
import secrets
from collections.abc import Callable
from typing import Any

import aiohttp
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

_CONNECT_SECONDS = 10.0


class Transport(BaseRequest):
    def __init__(self, read_seconds: float, on_unauthorized: Callable[[], None]) -> None:
        self._read_seconds = read_seconds
        self._on_unauthorized = on_unauthorized
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return self._read_seconds

    async def initialize(self) -> None:
        if self._session is None:
            # No cap on connections: each chat has one call in flight, and none may hold up another.
            connector = aiohttp.TCPConnector(limit=0)
            self._session = aiohttp.ClientSession(
                connector=connector, cookie_jar=aiohttp.DummyCookieJar()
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
        timeout = aiohttp.ClientTimeout(total=seconds, sock_connect=_CONNECT_SECONDS)
        content_type, body = _encode(request_data)
        try:
            async with self._session.request(
                method,
                url,
                data=body,
                headers={"Content-Type": content_type},
                timeout=timeout,
                allow_redirects=False,
            ) as response:
                status, payload = response.status, await response.read()
        # The causes are left out on purpose: they may quote the URL, which holds the token.
        except aiohttp.ConnectionTimeoutError:
            raise NetworkError("could not connect in time") from None
        except TimeoutError:
            raise TimedOut from None
        except (aiohttp.ClientError, OSError) as error:
            raise NetworkError(type(error).__name__) from None
        # Anything but JSON is a proxy's page, which says nothing of the token but may quote it.
        if status >= 500 or not payload.lstrip().startswith(b"{"):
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
