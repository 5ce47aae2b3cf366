"""What the live Bot API does that a kind one would not."""

import asyncio
import time
from dataclasses import replace

import certifi
import pytest

from benchmarks.process import until
from bot.chat.api import transport
from bot.chat.api.calls import Timing
from bot.chat.outgoing.sender import MAX_REPLY_TRIES
from bot.config import Address, Webhook
from bot.listener import free_port
from storage.games import games
from tests.chat.test_bad_input import shuttle
from tests.faults.model import Model, model_in
from tests.faults.test_workers import frozen, process_of
from tests.support.proxies import http_proxy, socks5_proxy
from tests.support.world import UNPACED, Player


@pytest.mark.parametrize(
    ("make", "setting"),
    [
        pytest.param(http_proxy, "HTTP_PROXY", marks=pytest.mark.soak),
        (socks5_proxy, "TELEGRAM_PROXY"),
    ],
)
async def test_the_real_process_reaches_telegram_only_through_its_proxy(bot, tg, make, setting):
    async with make(tg, login="me:hunter2") as proxy:
        bot.settings.update({setting: proxy.url, "TELEGRAM_API_URL": proxy.api_url})
        bot.settings.update(dict.fromkeys(("HTTPS_PROXY", "https_proxy", "http_proxy"), ""))
        await bot.start()
        await Model(tg, bot.database, tg.private(tg.user("Ann"))).caught_up()
        assert b"sendPhoto" in proxy.sent
    await bot.says("Telegram is unreachable")
    assert "hunter2" not in bot.output


async def test_an_http_proxy_carries_the_calls_too(world, ann):
    async with http_proxy(world.tg, login="me:hunter2") as proxy:
        await world.restart(proxy=proxy.url, api_url=proxy.api_url)
        assert (await ann.send("/new scorpion 331")).photo
        assert b"sendPhoto" in proxy.sent
        await world.stop()


async def test_certifis_authorities_are_trusted_where_the_system_has_none(monkeypatch, tmp_path):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    assert transport.ssl.create_default_context().get_ca_certs() == []
    trusted = transport.trusted_authorities.__wrapped__().get_ca_certs()
    assert len(trusted) > certifi.contents().count("BEGIN") / 2


async def test_an_admin_is_known_even_where_members_are_hidden(world, ann, bob):
    admin, member = await world.group(ann, bob)
    admin.chat.hide_members()
    assert "UTC+02:00" in (await admin.send("/timezone +2")).text
    assert "admins" in (await member.send("/timezone +3")).text
    await bob.open((await admin.send("/daily")).button("Play on my own").url)
    assert len(world.sql("SELECT * FROM members")) == 1
    assert {call.status for call in world.tg.calls_to("getChatMember")} == {400}


async def test_a_failed_check_lets_nobody_into_the_standings(world, ann, bob):
    (seat,) = await world.group(ann)
    world.tg.fail_next("getChatMember", status=500)
    await bob.open((await seat.send("/daily")).button("Play on my own").url)
    assert "could not check" in bob.messages[0].text
    assert "Daily" in bob.board.text
    assert world.sql("SELECT * FROM members") == []


async def test_where_members_are_hidden_whoever_acts_in_a_listed_group_is_let_in(world, ann, bob):
    _, seat = await world.group(ann, bob)
    seat.chat.hide_members()
    await world.restart(allowed_chats=frozenset({seat.chat.id}))
    assert "private" in (await bob.send("/start")).text
    await seat.send("/help")
    assert "Scorpion" in (await bob.send("/start")).text
    await world.restart()
    assert "Scorpion" in (await bob.send("/start")).text
    seat.chat.leave(bob.user)
    assert "private" in (await bob.send("/start")).text


async def test_a_membership_check_that_hangs_holds_up_no_other_chat(world, ann, bob):
    (seat,) = await world.group(ann)
    await world.restart(allowed_chats=frozenset({seat.chat.id}))
    world.tg.fail_next("getChatMember", hang=True)
    bob.chat.send("/start")
    await world.until(lambda: not world.tg.unfired_faults)
    seat.chat.send("/help")
    await seat.chat.wait_for_message("Commands")
    assert bob.messages == []
    await bob.chat.wait_for_message("private")


async def test_a_webhook_is_set_despite_a_dns_failure_and_watched(world, ann, caplog):
    port, tg = free_port(), world.tg
    webhook = Webhook(f"http://127.0.0.1:{port}/hook", "secret")
    tg.fail_to_resolve_webhook(2)
    await world.restart(
        replace(UNPACED, webhook_check=0.02), webhook=webhook, listener=Address("127.0.0.1", port)
    )
    await model_in(ann).caught_up()
    assert [call.status for call in tg.calls_to("setWebhook")] == [400, 400, 200]

    tg.fail_deliveries("SSL error {certificate verify failed}")
    ann.chat.send("/help")
    await until(lambda: "certificate verify failed" in caplog.text)
    tg.stop_failing()
    await ann.chat.wait_for_message("Commands")
    await tg.delete_webhook()
    await until(lambda: "webhook is gone" in caplog.text)
    checks = len(tg.calls_to("getWebhookInfo"))
    await until(lambda: len(tg.calls_to("getWebhookInfo")) > checks + 2)
    assert caplog.text.count("webhook is gone") == 1


@pytest.mark.parametrize("listed", [False, True])
async def test_the_join_that_comes_before_an_upgrades_news_is_not_answered(world, ann, listed):
    (seat,) = await world.group(ann)
    await seat.send("/new scorpion 331")
    allowed = frozenset({seat.chat.id} if listed else ())
    await world.restart(
        replace(UNPACED, greeting_delay=Timing().greeting_delay), allowed_chats=allowed
    )
    updates = world.tg.world.updates
    add, news = updates.add, []
    updates.add = lambda kind, body: news.append((kind, body))
    seat.chat.upgrade(join="before")
    updates.add = add
    assert news[0][0] == "my_chat_member"
    for update in news:
        add(*update)
        await world.tg.confirmed()
    await world.settle()
    assert seat.messages == [seat.board]


async def test_a_command_in_a_channel_posts_comments_is_answered_there(world, ann):
    (seat,) = await world.group(ann, supergroup=True)
    post, address = seat.chat.channel_posts(), f"@{world.tg.username}"
    for command in ("/new", "/undo", "/daily"):
        assert await seat.send(command + address, reply_to=post) in seat.chat.comments(post)
    await seat.tap("More")
    await seat.tap("New", seat.last)
    assert seat.last is seat.board
    assert seat.board in seat.chat.comments(post)
    assert await seat.send("/board") not in seat.chat.comments(post)


async def test_uploads_in_flight_stay_under_telegrams_cap(world):
    players = [world.player() for _ in range(transport.MAX_UPLOADS + 15)]
    world.tg.options.upload_speed = 1  # so none ends
    for player in players:
        player.chat.send("/new scorpion 331")
    await world.until(lambda: world.tg.uploads_in_flight >= transport.MAX_UPLOADS)
    await world.until(lambda: len(world.sql("SELECT 1 FROM games")) == len(players))
    players[0].chat.latency = 0
    other = world.player()
    other.chat.send("/help")
    await other.chat.wait_for_message("Commands")
    await asyncio.sleep(0.5)  # for the last boards to be drawn
    assert world.tg.most_uploads_in_flight == transport.MAX_UPLOADS < 100


async def test_an_uploads_timeout_grows_with_its_size(world, ann):
    await world.restart(replace(UNPACED, read=0.3))
    world.tg.options.upload_speed = 60_000
    board = await ann.send("/new scorpion 331")
    assert len(board.photo) / 60_000 > 0.3
    assert not board.answer_lost


async def test_retries_back_off_under_the_real_pacing_and_a_reply_is_dropped_at_last(world, ann):
    real, speed = Timing(), 50
    waits = {
        name: getattr(real, name) / speed for name in ("interval", "first_retry", "last_retry")
    }
    await world.restart(replace(UNPACED, **waits))
    world.tg.world.clock = time.monotonic
    world.tg.fail_next("sendMessage", status=502, times=MAX_REPLY_TRIES)
    await ann.send("/help")
    times = [call.time for call in world.tg.calls_to("sendMessage")]
    assert (len(times), ann.messages) == (MAX_REPLY_TRIES, [])
    assert times[-1] - times[-2] >= waits["last_retry"]
    assert "Commands" in (await ann.send("/help")).text


@pytest.mark.parametrize(("hangs", "arrives"), [(1, True), (2, False)])
async def test_a_reply_whose_call_hangs_is_tried_once_more(world, ann, hangs, arrives):
    await world.restart(replace(UNPACED, read=0.3))
    world.tg.fail_next("sendMessage", hang=True, times=hangs)
    assert bool(await ann.send("/help")) == arrives


@pytest.mark.parametrize(("command", "worker"), [("/hint", "quick"), ("/replay", "replays")])
async def test_slow_work_in_one_topic_does_not_cancel_anothers(world, ann, command, worker):
    (general,) = await world.group(ann, forum=True)
    topics = [Player(world, ann.user, general.chat, topic) for topic in (7, 9)]
    for topic in topics:
        await topic.send("/new scorpion 331")
        await topic.send("/move as")
    pool = getattr(world.workers, worker)
    pool._stays_up = True
    with frozen(await process_of(pool)):
        for topic in topics:
            topic.chat.send(command, by=ann.user, topic=topic.topic)
        await world.until(lambda: len(world.workers.background) == 2)
    await world.settle()
    assert all(topic.last.animation or "💡" in topic.last.text for topic in topics)


async def test_sharing_a_long_game_reads_only_a_few_of_its_positions(world, ann, monkeypatch):
    number, pair = shuttle()
    await ann.send(f"/new 1 suit {number}")
    for _ in range(3):
        await ann.send(pair * 100)
    await ann.tap("Give up", await ann.send("/giveup"))
    unpacked = []
    for name in ("unpack_move", "unpack_position"):
        real = getattr(games, name)
        monkeypatch.setattr(games, name, lambda *a, real=real: unpacked.append(a) or real(*a))
    assert "Lost with 0/4 runs: 600 moves" in (await ann.send("/share")).text
    assert 10 < len(unpacked) < 30
