import asyncio

import pytest
from telegram import InputMediaPhoto
from telegram.error import BadRequest, NetworkError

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
    assert tg.most_in_flight_per_chat == tg.most_in_flight_per_message == 2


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
