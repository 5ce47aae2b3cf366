"""Who reaches which table."""

import logging
import socket
from dataclasses import replace

import pytest

from bot.chat.api.calls import CannotServe
from bot.config import Address, Webhook
from bot.web import access
from bot.web.init_data import MAX_AGE_SECONDS, read_init_data
from bot.web.routes import MAX_BODY_BYTES
from tests.support.mini_app import table_token

SIGNED_AT = 1650385342
VECTOR = (
    f"auth_date={SIGNED_AT}&user=%7B%22id%22%3A42%2C%22first_name%22%3A%22Test%22%7D&query_id=test"
    "&hash=46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803"
)


def test_the_published_vector_is_accepted_until_it_expires():
    actor = read_init_data(VECTOR, "42:TEST", SIGNED_AT + MAX_AGE_SECONDS).actor
    assert (actor.id, actor.name) == (42, "Test")
    assert read_init_data(VECTOR, "42:TEST", SIGNED_AT + MAX_AGE_SECONDS + 1) is None
    assert read_init_data(VECTOR, "43:TEST", SIGNED_AT) is None


@pytest.mark.parametrize(
    "forged",
    [
        "",
        VECTOR.replace("%3A42", "%3A43"),
        VECTOR.partition("&hash")[0],
        f"{VECTOR[:-1]}é",
        f"{VECTOR[:-1]}%FF",
        f"{VECTOR}&start_param=",
        f"{VECTOR}&signature=x",
        f"user=%7B%22id%22%3A1%7D&{VECTOR}",
    ],
    ids=range(8),
)
def test_changed_init_data_is_refused(forged):
    assert read_init_data(forged, "42:TEST", SIGNED_AT) is None


async def test_a_call_needs_fresh_init_data_and_stays_within_limits(world, ann, page_of, caplog):
    caplog.set_level(logging.DEBUG)
    page = page_of(ann)
    assert (await page.get())[0] == 404
    assert world.sql("SELECT * FROM chats") == []  # looking stores nothing
    assert (await page.call("POST", "move", data=" " * (MAX_BODY_BYTES + 1)))[0] == 413

    statuses = [(await page.get())[0]]
    while statuses[-1] == 404 and len(statuses) < 10 * access.BURST:
        statuses.append((await page.get())[0])
    assert statuses[-1] == 429
    assert len(statuses) >= access.BURST - 2

    world.clock.advance(MAX_AGE_SECONDS + 1)
    status, answer = await page.get()
    assert (status, "open the table again" in answer["error"]) == (401, True)
    assert page.headers.pop("Authorization").rpartition("=")[2] not in caplog.text
    assert (await page.post("new"))[0] == 401


async def test_a_link_opens_a_table_only_for_its_own_people(world, ann, bob, page_of):
    eve = world.player("Eve")
    await ann.send("/new scorpion 1")
    anns_seat, bobs_seat = await world.group(ann, bob)
    await anns_seat.send("/new wasp 2")
    own, shared = table_token(ann), table_token(anns_seat)

    assert (await page_of(ann, own).get())[1]["variant"] == "scorpion"
    assert (await page_of(bob, shared).get())[1]["variant"] == "wasp"
    for player, start in ((bob, own), (eve, shared), (ann, "x" * 16), (ann, str(bob.user.id))):
        assert (await page_of(player, start).get())[0] == 403
        assert (await page_of(player, start).post("new"))[0] == 403

    anns_seat.chat.upgrade()
    await world.settle()
    assert (await page_of(bob, shared).get())[1]["variant"] == "wasp"
    bobs_seat.chat.leave(bob.user)
    await world.settle()
    assert (await page_of(bob, shared).get())[0] == 403


async def test_where_members_are_hidden_a_tap_in_the_group_lets_one_in(world, ann, bob, page_of):
    seat, bobs_seat = await world.group(ann, bob)
    await seat.send("/new wasp 2")
    seat.chat.hide_members()
    assert (await page_of(ann, table_token(seat)).get())[0] == 200
    page = page_of(bob, table_token(seat))
    status, answer = await page.get()
    assert (status, "Tap any other button" in answer["error"], answer["retry"]) == (403, True, True)
    await bobs_seat.send("/undo")  # which is refused
    assert (await page.get())[0] == 200


async def test_a_buttons_address_opens_no_table_of_another(ann, bob, page_of):
    await ann.in_topic(7).send("/new wasp 2")
    for player, status in ((ann, 200), (bob, 403)):
        page = page_of(player)
        page.headers["X-Table"] = table_token(ann.in_topic(7))
        assert (await page.get())[0] == status


async def test_allowed_chats_holds(world, ann, bob, page_of):
    (seat,) = await world.group(bob)
    for player in (ann, bob, seat):
        await player.send("/new wasp 2")
    await world.restart(allowed_chats=frozenset([ann.user.id]))
    assert (await page_of(ann).get())[0] == 200
    assert (await page_of(bob).get())[0] == 403
    assert (await page_of(bob, table_token(seat)).get())[0] == 403


async def test_the_webhook_shares_the_listener_and_swallows_nothing(world, ann, page_of):
    page = page_of(ann)
    await world.restart(webhook=Webhook(page.url.replace("/app/", "/hook"), "secret"))
    await ann.send("/new wasp 2")
    await page.get()
    assert (await page.do("move", move="deal"))["stock"] == 0
    async with page.http.get(page.url) as response:
        assert response.status == 200
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert "https://webk.telegram.org" in response.headers["Content-Security-Policy"].split()


async def test_a_taken_port_stops_only_a_bot_that_needs_it(world, ann, caplog):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        await world.restart(listener=Address(*taken.getsockname()))
        assert "cannot listen on WEBHOOK_PORT" in caplog.text
        assert "Deal 2" in (await ann.send("/new wasp 2")).text
        await world.stop()
        world.config = replace(world.config, mini_app_url="https://bot.example/app/")
        with pytest.raises(CannotServe, match="cannot listen on WEBHOOK_PORT"):
            await world.start()
