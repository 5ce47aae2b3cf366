import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.screens import codec
from bot.chat.screens.screen import Op, Press, Surface
from bot.wording.links import Identity, Link, read_payload, start_link
from engine.deals import opening
from engine.model.moves import column_move
from engine.notation.records import MAX_GAME_MOVES, parse_record
from engine.rules import play, useful_moves
from engine.variants import VARIANTS
from storage.database import Session
from storage.models import Stamp, new_token

ascii_text = st.text(st.characters(min_codepoint=32, max_codepoint=126), max_size=40)
stamps = st.builds(Stamp, st.integers(0, 10**9), st.integers(0, 10**6))


@given(
    st.builds(Press, st.sampled_from(Op), ascii_text, st.booleans()),
    st.sampled_from(Surface),
    stamps,
)
def test_callback_data_round_trips(press, place, stamp):
    assert codec.decode(codec.encode(press, place, stamp)) == (press, place, stamp)


@settings(max_examples=500)
@given(st.one_of(st.text(), st.from_regex(r"1[bmx]!?:\d{0,3}:\d{0,3}:(tap|new|x):.{0,9}")))
def test_made_up_callback_data_is_refused_or_well_formed(data):
    decoded = codec.decode(data)
    assert decoded is None or codec.decode(codec.encode(*decoded)) == decoded


@given(st.one_of(st.text(), st.from_regex(r"[a-e][\w-]{15,17}")))
def test_made_up_start_payloads_are_refused_or_well_formed(payload):
    link = read_payload(payload)
    assert link is None or ("".join(link) == payload and payload.isascii() and len(payload) == 17)


@pytest.mark.parametrize("kind", Link)
def test_links_round_trip(kind):
    token = new_token()
    payload = start_link(Identity("a_bot", True), kind, token).partition("start=")[2]
    assert read_payload(payload) == (kind, token)


async def test_junk_gets_a_short_answer_and_changes_nothing(world, ann):
    await ann.send("/new scorpion 331")
    ann.chat.send("as")
    await world.settle()
    before, chance = world.sql("SELECT * FROM games"), random.Random(1)
    noise = "".join(chr(chance.randrange(33, 0x2FFF)) for _ in range(4096))
    texts = [noise, "9" * 4096, "<b>&", "," * 4096, "a," * 2000, "/nope", "/move", "/move \u202e"]
    texts += ["/start c" + "A" * 16, "/start d" + "A" * 16, "/start ../..", "/level " + "9" * 4000]
    texts += [
        f"/{op} {'<' * 3000}" for op in ("new", "daily", "top", "timezone", "replay", "rules")
    ]
    for text in texts:
        answer = await ann.send(text)
        assert answer is ann.chat.messages[-1]
        assert len(answer.text) < 200
        assert "went wrong" not in answer.text

    ann.chat.send_sticker()
    await world.settle()
    assert "only read text" in ann.last.text
    ann.chat.edit(next(m for m in ann.chat.messages if m.text == "as"), "qh")
    await world.settle()
    assert "Editing a message changes nothing" in ann.last.text
    assert world.sql("SELECT * FROM games") == before


async def test_made_up_buttons_get_a_toast_and_change_nothing(world, ann, bob):
    await bob.send("/new scorpion 331")
    board = await ann.send("/new scorpion 331")
    stamp, others = (p.board.button("Deal").data.removesuffix("deal:") for p in (ann, bob))
    before = world.sql("SELECT * FROM games")
    made_up = ["x", "2b:1:1:undo:", "1b:::undo:", "1m:::stats:", f"{others}deal:", f"{stamp}nope:"]
    for op in ("tap", "put", "which", "column", "card", "fill", "page", "day", "set"):
        made_up += [f"{stamp}{op}:{junk}" for junk in ("9Z9", "-1", "r99", "x y", "9" * 30)]
    for data in made_up:
        assert await ann.tap_data(data), data
    assert (world.sql("SELECT * FROM games"), ann.messages) == (before, [board])
    assert board.edits == 1  # the button of another game looks like an outdated board


@cache
def shuttle():
    """A deal with two moves that undo each other."""
    start = opening(VARIANTS["scorpion-1suit"], 1)
    for number in range(1, 500):
        start = opening(start.variant, number)
        for there in useful_moves(start)[:-1]:
            back = column_move(there.destination.number, 7, there.origin.number)
            if back in useful_moves(after := play(start, there)) and play(after, back) == start:
                return number, f"{there},{back},"
    raise AssertionError("no such deal")


async def test_limits_and_a_moves_cost_in_a_very_long_game(world, ann, monkeypatch, text_boards):
    number, pair = shuttle()
    await ann.send(f"/new 1 suit {number}")
    assert "at most 200 moves" in (await ann.send(pair * 101)).text

    async def rows_read_by(text):
        counts, rows = [], Session.rows

        async def counting(session, *arguments):
            found = await rows(session, *arguments)
            counts.append(len(repr(found)))
            return found

        with monkeypatch.context() as patch:
            patch.setattr(Session, "rows", counting)
            await ann.send(text)
        return sum(counts)

    early = await rows_read_by(pair)
    await ann.send(pair * 98)
    for _ in range(MAX_GAME_MOVES // 200 - 1):
        await ann.send(pair * 100)
    assert await rows_read_by(pair) < early * 1.5
    assert "at most 5,000 moves" in (await ann.send("deal")).text
    assert parse_record((await ann.send("/export")).document.decode()) == ann.saved
    assert len(ann.moves) == MAX_GAME_MOVES
