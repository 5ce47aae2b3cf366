import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from telegram.error import BadRequest, Conflict, InvalidToken


async def test_an_update_repeats_until_an_offset_confirms_it(tg, bot, chat):
    polling = asyncio.create_task(bot.get_updates(timeout=30))
    await tg.polled()
    chat.send("/new wasp")

    (update,) = await polling
    assert update.message.parse_entity(update.message.entities[0]) == "/new"
    assert await bot.get_updates() == (update,)
    assert await bot.get_updates(offset=tg.last_update_id + 1) == ()
    await tg.confirmed(timeout=0)


async def test_allowed_updates_are_remembered(bot, chat, receive):
    await bot.get_updates(allowed_updates=["message"])
    await bot.get_updates()
    chat.edit(chat.send("a"), "b")

    assert [update.message.text for update in await receive()] == ["a"]


async def test_a_repeated_update_and_restarted_ids_get_past_the_offset(tg, bot, chat, receive):
    chat.send("a")
    (first,) = await receive()
    offset = first.update_id + 1
    tg.deliver_again()
    assert await bot.get_updates(offset=offset) == (first,)
    assert await bot.get_updates(offset=offset) == ()

    tg.restart_update_ids()
    chat.send("b")
    (second,) = await bot.get_updates(offset=offset)
    assert second.update_id < first.update_id


async def test_a_second_poll_ends_the_first(tg, bot, call):
    polling = asyncio.create_task(bot.get_updates(timeout=30))
    await tg.polled()
    await call("getUpdates")

    with pytest.raises(Conflict, match="terminated by other getUpdates"):
        await polling


async def test_revoking_the_token_ends_the_poll_and_all_later_calls(tg, bot, call):
    polling = asyncio.create_task(bot.get_updates(timeout=30))
    await tg.polled()
    tg.revoke_token()

    with pytest.raises(InvalidToken):
        await polling
    assert await call("getMe") == {"ok": False, "error_code": 401, "description": "Unauthorized"}


async def test_a_webhook_is_retried_until_it_answers_200(tg, bot, chat):
    seen = []

    async def hook(request):
        secret = request.headers["X-Telegram-Bot-Api-Secret-Token"]
        seen.append((secret, (await request.json())["message"]["text"]))
        return web.Response(status=500 if len(seen) == 1 else 200)

    app = web.Application()
    app.router.add_post("/hook", hook)
    async with Server(app) as server:
        await bot.set_webhook(str(server.make_url("/hook")), secret_token="s")
        chat.send("a")
        chat.send("b")
        await tg.confirmed()

    assert seen == [("s", "a"), ("s", "a"), ("s", "b")]
    assert "500" in (await bot.get_webhook_info()).last_error_message
    with pytest.raises(Conflict, match="webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    assert await bot.get_updates() == ()


@pytest.mark.parametrize("url", ["https://bot.invalid/hook", "http://127.0.0.1@bot.invalid/"])
async def test_a_webhook_must_be_on_loopback(bot, url):
    # No update is waiting, so nothing would be sent even if the address were accepted.
    with pytest.raises(BadRequest, match="loopback"):
        await bot.set_webhook(url)
