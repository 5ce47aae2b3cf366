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


async def test_a_webhook_can_be_lost_to_dns_or_to_another_poller(tg, bot, call):
    # No update is waiting, so nothing is sent to it.
    url = f"{tg.url}/hook"
    await bot.set_webhook(url)
    tg.fail_to_resolve_webhook()
    assert (await call("setWebhook", url=url))["description"] == (
        "Bad Request: bad webhook: Failed to resolve host: Temporary failure in name resolution"
    )
    assert (await bot.get_webhook_info()).url == ""

    await bot.set_webhook(url)
    assert (await bot.get_webhook_info()).url == tg.webhook_url == url
    await tg.delete_webhook()
    assert (await bot.get_webhook_info()).url == ""


async def test_failing_deliveries_show_in_the_webhook_info(tg, bot, chat, clock):
    async def hook(request):
        return web.Response()

    app = web.Application()
    app.router.add_post("/hook", hook)
    async with Server(app) as server:
        tg.fail_deliveries("Connection timed out")
        chat.send("a")
        await bot.set_webhook(str(server.make_url("/hook")))
        info = await bot.get_webhook_info()
        assert (info.pending_update_count, info.last_error_message) == (1, "Connection timed out")
        assert info.last_error_date.timestamp() == clock.now
        tg.stop_failing()
        await tg.confirmed()


async def test_a_reaction_arrives_as_an_edit_that_changes_nothing(bot, chat, receive, clock):
    await bot.send_message(chat.id, "Board")
    move = chat.send("/undo")
    clock.now += 5
    chat.react(move)
    chat.react(chat.bot_messages[0])

    sent, reaction = await receive()
    assert (reaction.edited_message.id, reaction.edited_message.text) == (sent.message.id, "/undo")
    assert reaction.edited_message.edit_date.timestamp() == clock.now


async def test_a_forwarded_command_keeps_its_entities(chat, receive):
    chat.send("/undo@our_bot 🦂 @other_bot", forwarded=True)

    (update,) = await receive()
    assert update.message.forward_origin.type == "user"
    found = [(entity.type, text) for entity, text in update.message.parse_entities().items()]
    assert found == [("bot_command", "/undo@our_bot"), ("mention", "@other_bot")]
