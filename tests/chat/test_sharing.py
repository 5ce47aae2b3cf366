import io
from itertools import count
from urllib.parse import parse_qs, urlsplit

from PIL import Image

from engine.rules import Status, status
from tests.support.games import random_game, set_up, winning_record


async def win_331(player, seconds):
    await player.send("/new scorpion 331")
    return await player.win(winning_record("scorpion").moves, seconds)


async def shared(world, player, query=None):
    query = player.board.button("Share").inline_query if query is None else query
    return await world.tg.inline_query(player.user, query)


async def test_a_result_goes_to_any_chat_as_text_or_picture(world, ann, bob):
    board = await win_331(ann, 75)
    answer = await shared(world, ann)
    assert answer.is_personal
    seat, _ = await world.group(ann, bob)
    text, picture = (world.tg.choose_inline(ann.user, each, seat.chat) for each in answer.results)
    title, figures, strip = text.text.splitlines()
    assert title == "🦂 Scorpion · Deal 331"
    assert figures == f"Won: {len(ann.moves)} moves · 0 undos · 1:15 · unassisted"
    assert set(strip) <= set("🟨🟦🟩⬜🏆")
    assert (picture.photo, picture.text) == (board.photo, text.text)
    assert str(ann.user.id) not in text.button("Beat this").url


async def test_beat_this_opens_the_same_deal_and_compares_the_results(world, ann, bob):
    await win_331(ann, 75)
    seat, _ = await world.group(ann, bob)
    link = (await seat.send("/share")).button("Beat this").url
    assert "To beat Ann" in (await bob.open(link)).text
    assert bob.saved.number == 331
    assert "hint only counts as one more move" in (await bob.send("/hint solver")).text
    caption = (await bob.win(winning_record("scorpion").moves, seconds=20)).text
    assert "You beat Ann!" in caption
    assert "0:20\nAnn: " in caption


async def test_nobody_can_share_another_players_result(world, ann, bob):
    await win_331(ann, 0)
    await bob.send("/start")
    for query in (ann.board.button("Share").inline_query, "", "Won: 1 move"):
        answer = await shared(world, bob, query)
        assert not answer.results
        assert answer.button
    assert "no result to share" in (await bob.send("/share")).text


async def test_with_inline_mode_off_share_is_a_link(world, ann):
    world.tg.options.inline_mode = False
    await world.restart()
    url = urlsplit((await win_331(ann, 5)).button("Share").url)
    query = parse_qs(url.query)
    assert (url.netloc, url.path) == ("t.me", "/share/url")
    assert "+" not in url.query
    assert query["text"][0].startswith("🦂 Scorpion · Deal 331\nWon")
    assert "Moves 0" in (await ann.open(query["url"][0])).text


async def test_a_lost_daily_is_shared_and_its_link_opens_the_friends_own_daily(world, ann, bob):
    await ann.send("/daily")
    for seed in count():
        lost = random_game("scorpion", ann.saved.number, lambda p: status(p) == Status.STUCK, seed)
        if lost.number == ann.saved.number:
            break
    await ann.send(", ".join(map(str, lost.moves)))
    (stuck,) = (await shared(world, ann)).results
    await ann.tap("Give up", await ann.send("/giveup"))
    (given_up,) = (await shared(world, ann, "")).results
    for result in (stuck, given_up):
        message = world.tg.choose_inline(ann.user, result, ann.chat)
        assert "Daily · 10 Mar 2026\nLost with" in message.text
    await bob.open(message.button("Beat this").url)
    assert "stays secret" in (await bob.send("/export")).text
    assert "1-day streak" in (await bob.win()).text


async def test_a_replay_is_a_gif_at_the_chosen_speed(ann):
    def seconds(message):
        gif = Image.open(io.BytesIO(message.animation))
        gif.seek(2)
        assert gif.n_frames == len(ann.moves) + 1
        assert len(message.animation) < 2_000_000
        return gif.info["duration"] / 1000

    await set_up(ann, winning_record("scorpion"))
    await ann.tap("Replay")
    assert seconds(ann.last) == 0.6
    await ann.set("Slow replay")
    assert seconds(await ann.send("/replay")) == 1.2
    assert "The speeds are" in (await ann.send("/replay warp")).text
