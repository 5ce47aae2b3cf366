"""GET /healthz, and the metrics."""

import asyncio
import socket
import sqlite3
from contextlib import closing
from dataclasses import replace

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.chat.api.calls import CannotServe
from bot.config import Address, Webhook
from bot.listener import free_port
from tests.support.world import UNPACED


@pytest.fixture
async def listener(world, monkeypatch):
    monkeypatch.setattr("bot.services.monitoring.health.PROBE_SECONDS", 0)
    monkeypatch.setattr("storage.database.LOCK_WAIT_SECONDS", 0.1)
    await world.restart(listener=Address("127.0.0.1", free_port()))
    return world.config.listener


async def get(address, path):
    url = f"http://{address.host}:{address.port}{path}"
    async with aiohttp.request("GET", url) as response:
        return response.status, await response.text()


async def becomes(listener, updates="ok", database="ok"):
    body = f'{{"updates": "{updates}", "database": "{database}"}}'
    wanted = 503 if "failing" in body else 200, body
    async with asyncio.timeout(10):
        while await get(listener, "/healthz") != wanted:  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def test_health_fails_while_polling_or_the_database_does(world, listener):
    await becomes(listener)
    await world.tg.go_unreachable()
    await becomes(listener, updates="failing")
    await world.tg.come_back()
    await becomes(listener)
    with closing(sqlite3.connect(world.config.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        await becomes(listener, database="failing")
    await becomes(listener)


async def test_one_dropped_poll_is_no_failure_but_a_second_instance_is(world, ann, listener):
    world.tg.fail_next("getUpdates", drop=True)
    await ann.send("/help")
    assert (await get(listener, "/healthz"))[0] == 200
    world.tg.fail_next("getUpdates", status=409, description="Conflict: terminated by other")
    for _ in range(2):
        await ann.send("/help")
    assert (await get(listener, "/healthz"))[0] == 503


async def test_health_fails_while_the_webhook_does(world, ann, listener):
    webhook = Webhook(f"http://127.0.0.1:{listener.port}/hook", "secret")
    await world.restart(replace(UNPACED, webhook_check=0.03), webhook=webhook)
    await world.until(lambda: world.tg.webhook_url)
    await becomes(listener)
    world.tg.fail_deliveries()
    ann.chat.send("/help")
    await becomes(listener, updates="failing")
    world.tg.stop_failing()
    await becomes(listener)
    await world.tg.delete_webhook()
    await becomes(listener, updates="failing")


async def test_a_flood_of_health_checks_is_one_write(world):
    await world.restart(listener=Address("127.0.0.1", free_port()))
    await asyncio.gather(*(world.service.office.health.parts() for _ in range(50)))
    assert world.sql("SELECT health_checks FROM installation") == [(1,)]


async def test_metrics_count_and_are_not_on_the_public_listener(world, ann, listener):
    async def scrape():
        _, text = await get(world.config.metrics, "/metrics")
        assert str(ann.user.id) not in text
        assert world.tg.token.partition(":")[2] not in text
        samples = (each for f in text_string_to_metric_families(text) for each in f.samples)
        return {(each.name, *each.labels.values()): each.value for each in samples}

    await world.restart(metrics=Address("127.0.0.1", free_port()))
    before = await scrape()
    await ann.send("/new scorpion 331")
    await ann.send("/deal")
    after = await scrape()
    grown = {key: value - before.get(key, 0) for key, value in after.items()}
    assert grown["scorpion_turns_total", "chat"] == 2
    assert grown["scorpion_telegram_calls_total", "sendPhoto", "200"] == 2
    assert grown["scorpion_delivery_delay_seconds_count",] == 1
    assert after["scorpion_healthy", "database"] == 1
    assert [(await get(listener, path))[0] for path in ("/metrics", "/")] == [404, 404]


async def test_a_taken_metrics_port_is_named(world):
    refused = pytest.raises(CannotServe, match="cannot listen on METRICS_PORT")
    with socket.create_server(("127.0.0.1", 0)) as taken, refused:
        await world.restart(metrics=Address(*taken.getsockname()))
