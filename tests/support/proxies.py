"""Tiny HTTP and SOCKS5 proxies on loopback, which relay one made-up host to the stand-in."""

import asyncio
from base64 import b64encode
from contextlib import asynccontextmanager, closing, suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"
HOST = "telegram.invalid"  # reserved, so only the proxy can reach it


def http_proxy(tg, host=HOST, login=None):
    """Takes absolute URIs and CONNECT. `login` is `"user:password"`, to demand one."""
    return HttpProxy(tg, host, login).serving()


def socks5_proxy(tg, host=HOST, login=None):
    return Socks5Proxy(tg, host, login).serving()


class Proxy:
    """Give the bot `url` as its proxy, and `api_url` as Telegram's address."""

    def __init__(self, tg, host, login):
        self.api_url = f"http://{host}"
        self.connections = 0
        self.refused = []
        self.sent = bytearray()  # from clients to the stand-in
        self.received = bytearray()
        self._host, self._login, self._port = host, login, urlsplit(tg.url).port
        self._clients = set()
        tg.answer_to(host)

    @asynccontextmanager
    async def serving(self):
        server = await asyncio.start_server(self._accept, LOOPBACK, 0)
        login = f"{self._login}@" if self._login else ""
        self.url = f"{self.scheme}://{login}{LOOPBACK}:{server.sockets[0].getsockname()[1]}"
        try:
            yield self
        finally:
            server.close()
            for client in self._clients:
                client.cancel()
            await asyncio.gather(*self._clients, return_exceptions=True)

    def _accept(self, reader, writer):
        self._clients.add(asyncio.create_task(self._serve(reader, writer)))

    async def _serve(self, reader, writer):
        with closing(writer), suppress(OSError, asyncio.IncompleteReadError):
            opening = await self._negotiate(reader, writer)
            if opening is not None:
                await self._relay(opening, reader, writer)

    async def _relay(self, opening, reader, writer):
        # The one place that connects anywhere, and no client has a say in the address.
        far_reader, far_writer = await asyncio.open_connection(LOOPBACK, self._port)
        self.connections += 1
        self.sent += opening
        far_writer.write(opening)
        await asyncio.gather(
            _pipe(reader, far_writer, self.sent), _pipe(far_reader, writer, self.received)
        )


class HttpProxy(Proxy):
    scheme = "http"

    async def _negotiate(self, reader, writer):
        """The bytes to pass on first, or None for a refusal."""
        head = await reader.readuntil(b"\r\n\r\n")
        method, target, _ = head.decode().split(" ", 2)
        host = urlsplit(f"//{target}" if method == "CONNECT" else target).hostname
        if self._login and b"Basic " + b64encode(self._login.encode()) not in head:
            return self._refuse(writer, "login", b"407 Proxy Authentication Required")
        if host != self._host:
            return self._refuse(writer, host, b"403 Forbidden")
        if method != "CONNECT":
            return head  # a server must accept an absolute URI too
        writer.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
        return b""

    def _refuse(self, writer, what, status):
        self.refused.append(what)
        writer.write(b"HTTP/1.1 " + status + b"\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")


class Socks5Proxy(Proxy):
    """RFC 1928, with RFC 1929's login."""

    scheme = "socks5"

    async def _negotiate(self, reader, writer):
        if not await self._log_in(reader, writer):
            self.refused.append("login")
            return None
        _, command, _, kind = await reader.readexactly(4)
        if kind == 3:
            host = (await _counted(reader)).decode()
        else:
            host = str(ip_address(await reader.readexactly(4 if kind == 1 else 16)))
        await reader.readexactly(2)  # the port
        allowed = command == 1 and host == self._host
        writer.write(bytes([5, 0 if allowed else 2, 0, 1]) + bytes(6))
        if not allowed:
            self.refused.append(host)
        return b"" if allowed else None

    async def _log_in(self, reader, writer):
        await reader.readexactly(1)  # the version
        way = 2 if self._login else 0
        if way not in await _counted(reader):
            writer.write(b"\x05\xff")
            return False
        writer.write(bytes([5, way]))
        if not self._login:
            return True
        await reader.readexactly(1)
        is_right = await _counted(reader) + b":" + await _counted(reader) == self._login.encode()
        writer.write(bytes([1, not is_right]))
        return is_right


async def _counted(reader):
    (length,) = await reader.readexactly(1)
    return await reader.readexactly(length)


async def _pipe(reader, writer, log):
    with closing(writer), suppress(OSError):
        while chunk := await reader.read(2**16):
            log += chunk
            writer.write(chunk)
            await writer.drain()
