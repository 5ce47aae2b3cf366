"""Nothing private is shown unasked."""

import pytest

from tests.support.games import set_up, winning_record
from tests.support.world import Player

RECORD = winning_record("scorpion")


async def win_daily(player):
    await player.send("/daily")
    await player.win()


async def send_inline(world, player, seat):
    answer = await world.tg.inline_query(player.user, player.board.button("Share").inline_query)
    message = world.tg.choose_inline(player.user, answer.results[0], seat.chat)
    await world.settle()
    return message


async def test_sharing_joins_no_standings_and_joining_is_a_choice_that_can_be_undone(world, ann):
    (seat,) = await world.group(ann)
    post = await seat.send("/daily")
    await win_daily(ann)
    await set_up(ann, RECORD)
    await seat.send("/share")
    await send_inline(world, ann, seat)
    assert "Ann" not in post.text + (await seat.send("/top")).text

    assert "You are in" in await seat.tap("Join standings", post)
    assert "🥇 Ann" in post.text
    assert "You are out" in await seat.tap("Leave standings", post)
    await ann.open(post.button("Play on my own").url)
    assert "Ann" not in post.text
    await seat.tap("Join standings", post)
    await ann.tap("Leave all standings", await ann.send("/privacy"))
    assert "Ann" not in post.text


async def test_joining_by_the_posts_link_is_said_with_a_way_out(world, ann):
    (seat,) = await world.group(ann)
    post = await seat.send("/daily")
    assert "Play on my own also joins" in post.text
    await ann.open(post.button("Play on my own").url)
    await ann.win()
    assert "🥇 Ann" in post.text
    await ann.tap("Leave standings", ann.messages[0])
    assert "Ann" not in post.text


@pytest.mark.parametrize("inline", [False, True])
async def test_beat_this_on_a_daily_offers_that_groups_standings_to_its_members(
    world, ann, bob, inline
):
    seat, _ = await world.group(ann, bob)
    await win_daily(ann)
    result = await (send_inline(world, ann, seat) if inline else seat.send("/share"))
    outsider = world.player("Dee")
    for player in (bob, outsider):
        await player.open(result.button("Beat this").url)
    assert outsider.messages == [outsider.board]
    offer = bob.messages[0]
    assert "Join the standings of Family?" in offer.text
    await bob.win()
    assert "Bob" not in (await seat.send("/top")).text
    assert "not in that group" in await outsider.tap_data(
        offer.buttons[0][0].data, await outsider.send("/help")
    )
    await bob.tap("Join standings", offer)
    assert "🥇 Bob" in (await seat.send("/top")).text


async def lose_privately(player):
    await player.send("/new wasp 5")
    await player.send("deal")
    await player.tap("Give up", await player.send("/giveup"))


@pytest.mark.parametrize("by_button", [False, True])
async def test_share_under_the_groups_win_shares_that_win(world, ann, bob, by_button):
    await lose_privately(ann)
    (seat,) = await world.group(ann)
    await set_up(seat, RECORD)
    if by_button:
        await seat.tap("More")
    await (seat.tap("Share", seat.last) if by_button else seat.send("/share"))
    assert "Scorpion · Deal 331\nWon" in seat.last.text
    answer = await world.tg.inline_query(ann.user, seat.last.button("Share").inline_query)
    sent = world.tg.choose_inline(ann.user, answer.results[0], ann.chat)
    assert "To beat a group: 58 moves" in (await bob.open(sent.button("Beat this").url)).text


async def test_a_private_result_reaches_a_group_only_as_a_win_that_was_asked_for(world, ann):
    (seat,) = await world.group(ann)
    await set_up(ann, RECORD)
    await seat.tap_data("1m:::share:", await seat.send("/more"))  # as an old menu has it
    await lose_privately(ann)
    answer = await seat.send("/share")
    assert not any("Deal " in message.text for message in seat.messages)
    assert "Wasp · Deal 5\nLost" in (await ann.open(answer.button("See my result").url)).text


async def test_a_groups_own_daily_is_shared_without_a_challenge(world, ann):
    (seat,) = await world.group(ann)
    await seat.tap("Play together", await seat.send("/daily"))
    token = (await seat.win()).button("Share").inline_query
    (result, _) = (await world.tg.inline_query(ann.user, token)).results
    assert token not in result.buttons[0][0].url
    assert "not valid" in (await ann.send(f"/start c{token}")).text


async def test_a_forgotten_name_is_in_none_of_the_files_while_the_bot_runs(world, ann):
    zed = world.player("Zedekiah")
    seat, _ = await world.group(zed, ann)
    await set_up(zed, RECORD)
    await seat.send("/new scorpion 331")
    await seat.tap("Deal")

    def traces():
        files = world.config.database.parent.glob("scorpion.db*")
        return [file.name for file in files if b"Zedekiah" in file.read_bytes()]

    assert traces()
    await zed.tap("Erase everything", await zed.send("/forget"))
    assert traces() == []
    assert world.sql("SELECT mover FROM moves") == [(None,)]


async def test_an_erasure_that_could_not_be_scrubbed_is_after_a_restart(world, monkeypatch):
    zed, refused = world.player("Zedekiah"), []

    async def busy(database):
        refused.append(True)
        return False

    monkeypatch.setattr("storage.chats.erasure.scrub", busy)
    await zed.tap("Erase everything", await zed.send("/forget"))
    assert refused
    assert world.sql("SELECT erasures FROM installation") == [(1,)]
    monkeypatch.undo()
    await world.restart()
    assert world.sql("SELECT erasures FROM installation") == [(0,)]


async def test_a_shared_loss_tells_nothing_of_a_later_private_win(world, ann, bob):
    await ann.send("/daily")
    await ann.send(ann.proof[0])
    await ann.send("/restart")
    (result,) = (await world.tg.inline_query(ann.user, "")).results
    await ann.send("/resume")
    await ann.win()
    assert "Daily" in (await bob.open(result.buttons[0][0].url)).text
    assert "Ann" not in bob.board.text + (await bob.win()).text


async def test_share_in_reply_to_the_groups_win_shares_that_win(world, ann):
    (seat,) = await world.group(ann)
    await set_up(seat, RECORD)
    world.clock.advance(60)
    await win_daily(ann)
    assert "Deal 331" in (await seat.send("/share", reply_to=seat.board)).text
    assert "Daily" in (await seat.send("/share")).text


async def test_leaving_the_group_for_a_while_is_no_choice_against_its_standings(world, ann, bob):
    seat, _ = await world.group(ann, bob)
    post = await seat.send("/daily")
    await bob.send("/start")
    seat.chat.leave(bob.user)
    seat.chat.join(bob.user)
    await bob.open(post.button("Play on my own").url)
    await bob.win()
    assert "🥇 Bob" in post.text


async def test_forgetting_takes_a_name_off_a_challengers_board(ann, bob):
    await set_up(ann, RECORD)
    assert "Ann" in (await bob.send(f"/start c{ann.board.button('Share').inline_query}")).text
    await ann.tap("Erase everything", await ann.send("/forget"))
    assert "Ann" not in bob.board.text


async def test_forgetting_says_what_stays_and_leaves_no_surname_or_id(world, ann):
    user = world.tg.user("Zed", last_name="Quiggleton", username="zquig", id=0x5A5B5C5D5E)
    zed = Player(world, user, world.tg.private(user))
    seat, _ = await world.group(zed, ann)
    await set_up(seat, RECORD)
    await seat.tap("Join standings", await seat.send("/top"))

    def traces():
        raw = b"".join(file.read_bytes() for file in world.config.database.parent.glob("*.db*"))
        return [each for each in (b"Quiggleton", b"zquig", user.id.to_bytes(5)) if each in raw]

    assert len(traces()) == 3
    question = await zed.send("/forget")
    assert "already posted stay" in question.text
    await zed.tap("Erase everything", question)
    assert traces() == []
