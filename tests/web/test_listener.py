"""Requests that never end, and the demo's port."""

import asyncio
import logging
import socket

from bot import listener
from bot.config import Address, Webhook
from bot.listener import free_port, steady_port
from bot.web import routes

PATIENCE = 0.3


async def until_closed(port, start):
    """Sends a byte now and then, as if more were coming. Raises TimeoutError if it stays open."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(start.encode())

    async def trickle():
        while start and not writer.is_closing():
            writer.write(b"x")
            await asyncio.sleep(PATIENCE / 5)

    trickling = asyncio.create_task(trickle())
    try:
        async with asyncio.timeout(8):  # under aiohttp's own limit for a body that nobody reads
            await reader.read()
    except ConnectionError:
        pass
    finally:
        trickling.cancel()
        writer.close()


async def test_half_sent_requests_are_closed_and_whole_ones_are_not(
    world, ann, page_of, monkeypatch, caplog
):
    monkeypatch.setattr(listener, "REQUEST_SECONDS", PATIENCE)
    monkeypatch.setattr(routes, "WAIT_SECONDS", PATIENCE * 3)
    page, metrics = page_of(ann), free_port()
    await world.restart(
        webhook=Webhook(page.url.replace("/app/", "/hook"), "secret"),
        metrics=Address("127.0.0.1", metrics),
    )
    await ann.send("/new wasp 2")
    await page.get()
    port, body = world.config.listener.port, "Host: x\r\nContent-Length: 3000\r\n\r\n{"
    signed = f"Authorization: {page.headers['Authorization']}\r\n"
    chunk = "Host: x\r\nTransfer-Encoding: chunked\r\n\r\nfff\r\n"
    starts = [
        "",
        "GET /healthz HTTP/1.1\r\nHost: ",
        "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\nGET /healthz HTTP/1.1\r\nHost: ",
        f"GET /healthz HTTP/1.1\r\n{body}",
        f"POST /hook HTTP/1.1\r\nX-Telegram-Bot-Api-Secret-Token: secret\r\n{body}",
        f"POST /app/api/move HTTP/1.1\r\n{signed}{body}",
        f"POST /app/api/move HTTP/1.1\r\n{signed}{chunk}",
    ]
    watching = asyncio.create_task(page.watch())
    await asyncio.gather(
        *(until_closed(each, start) for each in (port, metrics) for start in starts)
    )
    assert await watching == (204, {})
    assert [record for record in caplog.records if record.levelno >= logging.WARNING] == []


def test_a_demo_has_the_same_port_each_time_unless_it_is_taken(tmp_path):
    port = steady_port(tmp_path / "demo.db")
    assert steady_port(tmp_path / "demo.db") == port
    with socket.create_server(("127.0.0.1", port)):
        assert steady_port(tmp_path / "demo.db") not in (port, 0)
