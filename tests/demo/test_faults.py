import asyncio

import aiohttp
import pytest
from telegram import InputMediaPhoto
from telegram.error import BadRequest, NetworkError, TimedOut

from bot.demo.standin.serving.faults import Faults


async def test_an_ordered_fault_hits_only_its_chat_and_only_so_often(tg, call, chat, make_group):
    group = make_group()
    tg.fail_next("sendMessage", status=502, chat=chat, times=2)
    tg.fail_next("*", retry_after=7, chat=chat)
    for place in (group, chat, chat, chat, chat):
        await call("sendMessage", chat_id=place.id, text="x")

    assert [each.status for each in tg.calls] == [200, 502, 502, 429, 200]
    assert tg.calls[3].error == "Too Many Requests: retry after 7"


@pytest.mark.parametrize(("fault", "posted"), [("drop", 0), ("succeed_then_drop", 1)])
async def test_a_dropped_call_may_or_may_not_have_worked(tg, bot, chat, fault, posted):
    tg.fail_next("sendMessage", **{fault: True})
    with pytest.raises(NetworkError):
        await bot.send_message(chat.id, "x")

    assert (len(chat.bot_messages), tg.calls[-1].status) == (posted, 0)


async def test_a_hung_call_has_worked_and_is_cut_when_the_service_goes(tg, bot, chat):
    tg.fail_next("sendMessage", succeed_then_hang=True)
    sending = asyncio.create_task(bot.send_message(chat.id, "Board"))
    await chat.wait_for_message("Board")
    await tg.go_unreachable()
    for attempt in (sending, bot.get_me()):
        with pytest.raises(NetworkError):
            await attempt

    await tg.come_back()
    assert (await bot.get_me()).supports_inline_queries


def test_random_faults_follow_their_seed_and_rate():
    def draws(seed):
        faults = Faults()
        faults.randomise(0.2, seed, ["sendPhoto"])
        assert not any(faults.draw("getMe", None) for _ in range(50))
        return [faults.draw("sendPhoto", 1) for _ in range(500)]

    assert draws(1) == draws(1) != draws(2)
    assert 70 < sum(map(bool, draws(1))) < 130


async def test_a_newer_media_edit_cancels_an_unfinished_one(tg, bot, chat, png):
    sent = await bot.send_photo(chat.id, png)
    with chat.held():
        older = asyncio.create_task(sent.edit_media(InputMediaPhoto(png, "older")))
        await chat.wait_for(lambda: chat.traffic.in_flight)
        newer = asyncio.create_task(sent.edit_media(InputMediaPhoto(png, "newer")))
        await chat.wait_for(lambda: len(chat.traffic.in_flight) == 2)

    with pytest.raises(BadRequest, match=r"(?i)canceled by new editMessageMedia"):
        await older
    assert (await newer).caption == chat.messages[-1].text == "newer"
    assert tg.most_in_flight_per_chat == 2


@pytest.mark.parametrize("options", [{"flood_limits": True}])
async def test_flood_limits_allow_a_burst_then_one_a_second(call, chat, clock):
    async def wait_demanded():
        return (await call("sendMessage", chat_id=chat.id, text="x")).get("parameters")

    assert [await wait_demanded() for _ in range(4)] == [None] * 3 + [{"retry_after": 1}]
    clock.now += 1
    assert [await wait_demanded() for _ in range(2)] == [None, {"retry_after": 1}]


@pytest.mark.parametrize("options", [{"flood_limits": True}])
async def test_a_group_gets_twenty_a_minute(call, make_group, clock):
    group = make_group()
    for _ in range(21):
        answer = await call("sendMessage", chat_id=group.id, text="x")
        clock.now += 1

    assert (len(group.bot_messages), answer["parameters"]) == (20, {"retry_after": 40})


async def test_a_call_can_hang_without_ever_working(tg, bot, chat):
    tg.fail_next("sendMessage", hang=True)
    sending = asyncio.create_task(bot.send_message(chat.id, "Lost"))
    await tg.wait_for(lambda: tg.calls_to("sendMessage"))
    await bot.send_message(chat.id, "Next")

    assert not sending.done()
    assert [message.text for message in chat.bot_messages] == ["Next"]
    assert [(c.status, c.spoiled) for c in tg.calls_to("sendMessage")] == [(0, True), (200, False)]
    sending.cancel()


async def test_faults_that_have_not_fired_are_listed(tg, call):
    tg.fail_next("getMe", times=3)
    tg.fail_next("sendPhoto", drop=True)
    tg.fail_next("getWebhookInfo")
    await call("getMe")
    await call("getWebhookInfo")
    assert tg.unfired_faults == ["refuse on getMe: fired 1 of 3", "drop on sendPhoto: fired 0 of 1"]

    tg.stop_failing()
    assert tg.unfired_faults == ["drop on sendPhoto: fired 0 of 1"]


async def test_a_message_knows_whether_its_answer_was_lost(tg, bot, chat):
    answered = await bot.send_message(chat.id, "answered")
    tg.fail_next("*", succeed_then_drop=True, times=2)
    for attempt in (answered.edit_text("edited"), bot.send_message(chat.id, "dropped")):
        with pytest.raises(NetworkError):
            await attempt
    with chat.held():
        with pytest.raises(TimedOut):
            await bot.send_message(chat.id, "late", read_timeout=0.05)
        await bot.get_me()  # by now the stand-in has seen the caller leave
    await chat.wait_for_message("late")

    lost = {message.text: message.answer_lost for message in chat.bot_messages}
    assert lost == {"edited": False, "dropped": True, "late": True}


@pytest.mark.parametrize(("seconds_ago", "cap"), [(59, 102), (60, 100)])
async def test_uploads_in_flight_are_capped_by_recent_updates(tg, chat, clock, seconds_ago, cap):
    for _ in range(9):
        chat.send("u")
    clock.now += seconds_ago

    async def upload():
        form = aiohttp.FormData({"chat_id": str(chat.id)})
        form.add_field("document", b"x", filename="x.txt")
        async with http.post(f"{tg.url}/bot{tg.token}/sendDocument", data=form) as response:
            return await response.json()

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        with chat.held():
            admitted = asyncio.gather(*(upload() for _ in range(cap)))
            await chat.wait_for(lambda: tg.uploads_in_flight == cap)
            assert (await upload())["parameters"] == {"retry_after": 60}
        assert all(answer["ok"] for answer in await admitted)
    assert (tg.most_uploads_in_flight, tg.uploads_in_flight) == (cap + 1, 0)


@pytest.mark.parametrize("options", [{"upload_speed": 1000}])
async def test_a_slow_upload_takes_time_by_its_size(tg, bot, chat, monkeypatch):
    delays = []

    async def note(seconds):
        delays.append(seconds)

    monkeypatch.setattr("bot.demo.standin.serving.endpoint._delay", note)
    await bot.send_message(chat.id, "x" * 4000)
    for size in (500, 30_000):
        await bot.send_document(chat.id, b"x" * size)
    assert delays == [0, 0.5, 30]
