"""Every figure is true, and the same everywhere."""

import pytest

from tests.support.games import set_up, winning_record

RECORD = winning_record("scorpion")


def section(message, heading):
    return message.text.partition(heading)[2].partition("\n\n")[0].splitlines()[1:]


@pytest.mark.parametrize("command", ["/daily", "/level", "/new"])
async def test_a_deal_counts_until_it_is_first_won(world, ann, command):
    await ann.send(command)
    line = ann.proof
    for _ in range(5):
        await ann.win(line)
        await ann.tap("Play same")
    await ann.send(line[0])
    await ann.tap("Give up", await ann.send("/giveup"))
    stats = (await ann.send("/stats")).text
    assert "Played 1 · won 1 (100%)" in stats
    assert "Winning streak 1 (best 1)" in stats
    assert section(await ann.send("/top"), "Most wins") == ["🥇 You: 1 win"]
    assert world.sql("SELECT played, won FROM variant_totals") == [(1, 1)]
    assert world.sql("SELECT count(*) FROM results") == [(6,)]


async def test_most_wins_leaves_out_assisted_wins_and_the_other_lists_mark_them(ann):
    await ann.send("/level")
    await ann.send("/hint solver")
    await ann.win()
    top = await ann.send("/top")
    assert section(top, "Most wins") == ["Nobody yet."]
    assert section(top, "Most levels") == ["🥇 You: 1 in Scorpion · 1 assisted"]


async def test_a_pasted_win_has_no_time_anywhere(world, ann, bob):
    await ann.send("/daily")
    assert "untimed" in (await ann.win()).text
    await bob.send("/daily")
    await bob.win(seconds=100)
    moves = f"{len(ann.moves)} moves · 0 undos"
    assert section(await ann.send("/top"), "daily") == [
        f"🥇 A player: {moves} · 1:40",
        f"🥈 You: {moves} · untimed",
    ]
    assert "0:00" not in (await ann.send("/share")).text
    await ann.send("/new")
    await ann.win(seconds=51)
    assert "Average 0:51 · best 0:51" in (await ann.send("/stats")).text


async def test_time_spent_in_another_game_is_not_added(world, ann):
    for wait, text in [(0, "/new 331"), (0, "as"), (10, "qh"), (0, "/new 5"), (90, "/resume")]:
        world.clock.advance(wait)
        await ann.send(text)
    world.clock.advance(5)
    assert "Time 0:15" in (await ann.send("deal")).text


async def test_the_figure_posted_is_the_one_to_beat_and_a_rematch_can_be_won(world, ann, bob):
    seat, _ = await world.group(ann, bob)
    await ann.send("/new scorpion 331")
    await ann.send(", ".join(map(str, RECORD.moves[:20])))
    await ann.send("/restart")
    await ann.win(RECORD.moves, seconds=60)
    post = await seat.send("/share")
    assert "Won on try 2: 58 moves · 0 undos · 1:00" in post.text
    challenge = await bob.open(post.button("Beat this").url)
    assert "To beat Ann: 58 moves · 0 undos · 1:00 · try 2" in challenge.text

    for text in ("deal", "u"):
        await bob.send(text)
    assert "Ann stays ahead" in (await bob.win(RECORD.moves, seconds=10)).text
    await bob.tap("Play same")
    assert "tie, which goes to the earlier win" in (await bob.win(RECORD.moves, seconds=60)).text
    await bob.tap("Play same")
    assert "You beat Ann!" in (await bob.win(RECORD.moves, seconds=59)).text


async def test_top_shows_the_viewers_place_and_a_tie_goes_to_the_earlier_win(world, text_boards):
    players = [world.player(f"P{number}") for number in range(7)]
    for player in players:
        await player.send("/start")
    for player in reversed(players):
        for command in ("/daily", "/level"):
            await player.send(command)
            await player.win(seconds=30)
    for heading in ("Most wins", "daily", "Most levels"):
        last, sixth, first = [section(await players[n].send("/top"), heading) for n in (0, 1, 6)]
        assert [line.partition(":")[0] for line in last[4:]] == ["5. A player", "…", "7. You"]
        assert (len(sixth), sixth[-1][:6]) == (6, "6. You")
        assert (len(first), first[0][:5]) == (5, "🥇 You")


async def test_a_groups_lists_show_the_viewer_tries_and_assistance(world, text_boards):
    players = [world.player(f"P{number}") for number in range(12)]
    seats = await world.group(*players)
    link = (await seats[0].send("/daily")).button("Play on my own").url
    for player in reversed(players):
        await player.open(link)
        if player is players[0]:
            for text in ("deal", "/restart"):
                await player.send(text)
            await player.tap("Ask the solver", await player.send("/solution"))
        await player.win()
    top = await seats[0].send("/top")
    assert section(top, "daily")[0].startswith("🥇 P11")
    assert section(top, "daily")[-2].endswith("untimed · 2 tries · assisted")
    week = section(top, "This week")
    assert week[0].startswith("🥇 P11")
    assert week[-2] == "12. P0: 1 day · 1 assisted"
    assert "The standings have your first win" in players[0].board.text


async def test_advice_in_a_group_marks_all_who_play_there_even_with_no_private_chat(world):
    players = asker, earlier, later = [world.player(name) for name in ("Cy", "Dee", "Eve")]
    seats = await world.group(*players)
    await seats[0].send("/new scorpion 331")
    await seats[1].send("/move as")
    await seats[0].tap("Ask the solver", await seats[0].send("/solution"))
    await seats[2].send("/move qh")
    for player in (asker, earlier, later):
        await set_up(player, RECORD)
        assert " · assisted" in player.board.text


async def test_advice_after_a_win_says_what_it_costs(ann):
    await set_up(ann, RECORD)
    assert "another try at this deal will count as assisted" in (await ann.send("/solution")).text


@pytest.mark.parametrize("between", [["/new wasp"], ["/level wasp"], ["/level 1", "deal"]])
async def test_a_bare_level_is_the_level_in_play(ann, between):
    await ann.send("/level")
    await ann.win()
    await ann.tap("Play next")
    await ann.send("deal")
    level_two = ann.saved
    for text in [*between, "/new mice", "/level"]:
        await ann.send(text)
    assert ann.saved == level_two


async def test_asking_for_the_level_on_a_groups_board_asks_nothing(world, ann, bob):
    first, second = await world.group(ann, bob)
    await first.send("/level")
    await second.tap("Deal")
    assert await first.send("/level") is first.board


async def test_a_solution_seen_in_one_variant_is_assistance_in_its_twin(ann):
    await ann.send("/new scorpion 331")
    await ann.send("/solution")
    assert "assisted" in (await ann.send("/new wasp 331")).text
    assert "assisted" not in (await ann.send("/new mice 331")).text


async def test_pasting_ones_own_win_earns_no_trophy(ann):
    for text in ("/level", "deal", "u"):
        await ann.send(text)
    await ann.win()
    assert "trophy" not in (await ann.send((await ann.send("/export")).text)).text
    assert "You won!" in ann.board.text
