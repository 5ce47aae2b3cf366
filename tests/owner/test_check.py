"""`scorpion-bot check`, only ever against the stand-in and servers of the test's own."""

import asyncio
from dataclasses import replace

import pytest
from aiohttp import web
from click.testing import CliRunner

from bot.cli import main
from bot.config import NAMES, Address, Webhook
from bot.listener import free_port, listening
from bot.owner.check import run_checks
from tests.support.mini_app import serving_mini_app
from tests.support.proxies import http_proxy
from tests.support.world import UNPACED


async def check(world, chat_id=None, **settings):
    """Each subject's line."""
    lines = []
    passed = await run_checks(replace(world.config, **settings), chat_id, UNPACED, lines.append)
    assert passed == all(not line.startswith("FAIL") for line in lines)
    assert not any(world.tg.token.partition(":")[2] in line or "\n" in line for line in lines)
    return {line[6:].partition(":")[0]: line for line in lines}


def failures(lines):
    return {subject: line for subject, line in lines.items() if line.startswith("FAIL")}


@pytest.mark.parametrize("by_webhook", [False, True])
async def test_a_sound_set_up_passes_and_the_running_bot_is_left_alone(world, ann, by_webhook):
    async with serving_mini_app(world, owners=frozenset([7])):
        url = f"http://127.0.0.1:{world.config.listener.port}/secret-path"
        metrics = Address("127.0.0.1", free_port())
        await world.restart(webhook=Webhook(url, "s") if by_webhook else None, metrics=metrics)
        await world.until(lambda: world.tg.webhook_url or not by_webhook)
        await ann.send("/help")
        await (asyncio.sleep(0) if by_webhook else world.tg.polled())
        await world.until(lambda: world.tg.profile.short_description)
        earlier, messages = len(world.tg.calls), ann.messages
        lines = await check(world, ann.chat.id)
    assert list(lines) == [
        "Settings", "Database", "Listener", "Metrics", "Mini App", "Connection", "Token",
        "Inline mode", "Privacy mode", "Webhook", "Board", "GIF", "File", "Owners",
    ]  # fmt: skip
    assert [line for line in lines.values() if line[:2] != "ok" or "secret-path" in line] == []
    assert [call.method for call in world.tg.calls[earlier:]] == [
        "getMe", "getWebhookInfo", "sendPhoto", "editMessageMedia", "deleteMessage",
        "sendAnimation", "editMessageCaption", "deleteMessage",
        "sendDocument", "editMessageCaption", "deleteMessage",
    ]  # fmt: skip
    assert (ann.messages, world.tg.webhook_url) == (messages, url * by_webhook)


async def test_the_command_exits_1_on_a_failure_and_never_shows_the_token(
    world, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.logs.set_up_logging", lambda *_: None)
    await world.stop()

    async def run(**settings):
        environment = dict.fromkeys(NAMES) | {"TELEGRAM_API_URL": world.tg.url}
        environment |= {"SCORPION_DB": str(tmp_path / "new" / "a.db"), **settings}
        result = await asyncio.to_thread(CliRunner(env=environment).invoke, main, "check")
        assert "hush" not in result.output
        return result.exit_code, result.output

    world.tg.options.inline_mode = world.tg.options.privacy_mode = False
    code, output = await run(TELEGRAM_BOT_TOKEN=world.tg.token)
    assert (code, "/setinline" in output, "/setprivacy" in output) == (0, True, True)
    assert not (tmp_path / "new").exists()
    for token, words in (("", "not set"), ("1:hush", "rejects it"), ("hush", "not a bot token")):
        code, output = await run(TELEGRAM_BOT_TOKEN=token)
        assert (code, words in output, "@BotFather" in output) == (1, True, True)


async def test_a_proxy_is_tried_and_its_password_is_not_shown(world):
    async with http_proxy(world.tg, login="ann:hush") as proxy:
        api_url = proxy.api_url
        good = await check(world, proxy=proxy.url, api_url=api_url)
        bad = await check(world, proxy=proxy.url.replace("hush", "hush2"), api_url=api_url)
    assert (failures(good), "through 127.0.0.1" in good["Proxy"]) == ({}, True)
    assert "TELEGRAM_PROXY" in failures(bad)["Proxy"]
    assert "hush" not in str([good, bad])
    nobody = await check(world, api_url=f"http://127.0.0.1:{free_port()}")
    assert "TELEGRAM_API_URL" in failures(nobody)["Connection"]


async def test_a_webhook_that_fails_or_is_not_ours_is_named(world, ann):
    listener = Address("127.0.0.1", free_port())
    url = f"http://127.0.0.1:{listener.port}/hook"
    assert "Start the bot" in (await check(world, webhook=Webhook(url, "s")))["Webhook"]
    await world.restart(listener=listener, webhook=Webhook(url, "s"))
    await world.until(lambda: world.tg.webhook_url)
    assert "though WEBHOOK_URL is not" in failures(await check(world, webhook=None))["Webhook"]
    other = await check(world, webhook=Webhook(f"{url}2", "s"))
    assert "another address" in failures(other)["Webhook"]
    world.tg.fail_deliveries("SSL error")
    ann.chat.send("/help")
    await world.until(lambda: world.tg.world.webhook.last_error)
    assert "(SSL error); updates waiting: 1" in failures(await check(world))["Webhook"]


async def test_an_address_that_is_not_the_bots_fails(world):
    async def anything(request):
        return web.Response(status=502 if "behind" in request.path else 200, text="Welcome")

    app, address = web.Application(), Address("127.0.0.1", free_port())
    app.add_routes([web.get("/{path:.*}", anything)])
    url = f"http://127.0.0.1:{address.port}/app/"
    async with listening(app, address, needed=True):
        lines = await check(world, listener=address, metrics=address, mini_app_url=url)
        plain = await check(world, mini_app_url=url.replace("http", "https"))
        stopped = await check(world, mini_app_url=url.replace("/app", "/behind/app"))
    assert list(failures(lines)) == ["Listener", "Metrics", "Mini App"]
    assert "Configure Mini App" in lines["Mini App in groups"]
    assert "certificate" in failures(plain)["Mini App"]
    assert (failures(stopped), "no bot behind it yet" in stopped["Mini App"]) == ({}, True)
    assert "cannot be reached" in failures(await check(world, mini_app_url=url))["Mini App"]


async def test_an_unusable_database_fails_and_is_left_as_it_is(world, tmp_path):
    await world.stop()
    sound = world.config.database.read_bytes()
    for content in (b"notes" * 200, sound[:-4096] + b"\xff" * 4096):
        world.config.database.write_bytes(content)
        assert list(failures(await check(world))) == ["Database"]
        assert world.config.database.read_bytes() == content
    under_a_file = await check(world, database=world.config.database / "a.db")
    assert "SCORPION_DB" in failures(under_a_file)["Database"]


async def test_each_refusal_in_a_chat_has_its_cure_and_leaves_nothing(world, ann):
    (seat,) = await world.group(ann)
    messages = seat.messages
    seat.chat.forbidden_media.add("animation")
    world.tg.fail_next("editMessageMedia", status=400, description="Bad Request: odd")
    world.tg.fail_next("sendDocument", status=429, retry_after=1)
    lines = failures(await check(world, seat.chat.id))
    assert (list(lines), seat.messages) == (["Board", "GIF"], messages)
    assert "could not be edited (Odd)" in lines["Board"]
    assert "Allow the bot to send media" in lines["GIF"]
    assert "Correct the id" in failures(await check(world, 5))["Board"]
