"""Statistics, records, rankings and erasure."""

from collections import Counter
from statistics import median

from hypothesis import given
from hypothesis import strategies as st

from bot.services.progress.variant_figures import typical
from tests.support.games import set_up, winning_record

RECORD = winning_record("scorpion")
MOVES = len(RECORD.moves)


async def win_move_by_move(player, seconds_a_move):
    await player.send("/new scorpion 331")
    for move in RECORD.moves:
        player.world.clock.advance(seconds_a_move)
        await player.send(str(move))
    return player.board.text


def time_of(seconds_a_move):
    return "{}:{:02}".format(*divmod((MOVES - 1) * seconds_a_move, 60))


async def test_the_win_screen_sets_a_game_beside_your_best_and_the_deal_record(ann, bob):
    for player in (ann, bob):
        await player.set("Text board", picture=True)
    assert "New trophy: 🦂 First sting" in await win_move_by_move(ann, 3)
    assert "Deal record: time" in await win_move_by_move(bob, 1)
    caption = await win_move_by_move(ann, 2)
    assert f"\nDeal record: {time_of(1)}, {MOVES} moves\n" in caption
    assert "New best time" in caption
    assert "trophy" not in caption
    assert "Deal record: time" not in caption
    await ann.tap("Play same")
    assert f"Your best: {time_of(2)}, {MOVES} moves · Deal" in (await ann.win(RECORD.moves)).text


async def test_stats_count_wins_losses_and_streaks(world, ann):
    lengths = []
    for seconds in (100, 20, None, 60):
        await ann.send("/new scorpion")
        if seconds:
            await ann.win(seconds=seconds)
            lengths.append(len(ann.moves))
        else:
            await ann.send("deal")
    await ann.send("/new wasp 1")  # never started, so it does not count
    await ann.send("/new wasp 2")
    await ann.send("deal")  # still open
    stats = await ann.send("/stats")
    assert stats.text.split("\n\n")[1:-1] == [
        "Scorpion\nPlayed 4 · won 3 (75%)\n"
        f"Average 1:00 · best 0:20 · fewest moves {min(lengths)}\nWinning streak 1 (best 2)"
    ]
    await ann.tap("Trophies", stats)
    assert stats.text.count("✓") + stats.text.count("🔒") == 15
    assert "Flawless ✓" in stats.text


async def test_a_name_is_on_the_bot_wide_board_only_once_its_owner_opts_in(ann, bob):
    await ann.send("/daily")
    await ann.win()
    top = (await bob.send("/top")).text
    assert "Ann" not in top
    assert top.count("🥇 A player") == 2
    await ann.tap("Show my name", await ann.send("/top"))
    assert "🥇 Ann: 1 win" in (await bob.send("/top")).text


async def test_variants_need_twenty_games_and_keep_random_deals_apart(world, ann):
    await ann.set("Text board", picture=True)
    for number in range(1, 18):
        await ann.send(f"/new scorpion {number}")
        await ann.send("deal")
    await ann.send("/new wasp 1")
    for seconds in (10, 100, 30):
        winner = world.player()
        assert "% won" not in (await ann.send("/variants hard")).text
        await winner.send("/new scorpion 331")
        await winner.win(RECORD.moves, seconds)
    screen = await ann.send("/variants hard")
    assert "15% won, typically in 0:30" in screen.text
    await ann.tap("Scorpion", screen)
    assert screen.text.split("\n\n")[2:] == [
        "Random deals on this bot\nPlayed 20 · won 15%\n"
        f"A typical win: 0:30, {MOVES} moves\nDeals won at least once: 6%",
    ]


@given(st.lists(st.integers(0, 9), min_size=1))
def test_typical_is_the_median(values):
    assert typical(Counter(values)) == median(values)


async def test_forget_erases_a_person_everywhere_after_one_confirmation(world, ann):
    zed = world.player("Zedekiah")
    theirs, anns = await world.group(zed, ann)
    await set_up(ann, RECORD)
    totals = world.sql("SELECT * FROM variant_totals")
    await set_up(zed, RECORD)
    link = (await theirs.send("/share")).button("Beat this").url
    await theirs.send("/new scorpion 331")
    await theirs.tap("Deal")
    await ann.open(link)

    question = await theirs.send("/forget")
    assert "person who asked" in await anns.tap("Erase everything", question)
    assert "Played 1" in (await zed.send("/stats")).text
    await zed.tap("Erase everything", await zed.send("/forget"))
    assert zed.last.text == "Your data is erased."

    tables = [name for (name,) in world.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    values = {
        value for name in tables for row in world.sql(f"SELECT * FROM {name}") for value in row
    }
    assert not {zed.user.id, "Zedekiah"} & values
    assert world.sql("SELECT * FROM variant_totals") == totals
    assert "Zedekiah" not in anns.board.text
    assert anns.moves == ["deal"]
    assert "not valid" in (await ann.open(link)).text
    assert "Zedekiah" not in (await ann.send("/board")).text
    await world.stop()
    assert b"Zedekiah" not in world.config.database.read_bytes()
