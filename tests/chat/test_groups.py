import pytest

from engine.rules import useful_moves
from tests.support.games import random_game, set_up

NAMES = [
    "<b>Bo</b>",
    "A & B",
    "_*[x](y)`",
    "🦂👩‍👧",
    "\u202eevil\u200f",
    "שלום",
    "x" * 64,
    "/forget a.com",
]


@pytest.fixture
async def table(world, ann, bob):
    """Ann, the admin, and Bob, in a group with deal 331 on the table."""
    seats = await world.group(ann, bob)
    await seats[0].send("/new scorpion 331")
    return seats


async def test_when_added_the_bot_posts_one_card(world, ann):
    (seat,) = await world.group(ann)
    (card,) = seat.messages
    assert card.labels == [
        "▶ Play",
        "📅 Daily",
        "🃏 Games",
        "🏁 Race",
        "⏰ Every day…",
        "🌐 Language",
    ]
    assert f"/daily@{world.tg.username}" in card.text
    await seat.tap("▶ Play", card)
    assert seat.messages == [card, seat.board]


async def test_anyone_moves_by_button_command_or_reply_and_is_named(table):
    ann, bob = table
    await bob.tap("A♠ → 2♠")
    assert "Bob: A♠ onto 2♠" in bob.board.text
    assert "Ann: Q♥ onto K♥" in (await ann.send("/move qh")).text
    question = await bob.send("undo", reply_to=bob.board)
    assert "takes back 1 move that someone else made" in question.text
    await bob.tap("Take back", question)
    assert "Bob: Undone: Q♥ onto K♥" in bob.board.text
    assert "Ann: Dealt" in (await ann.send("deal", reply_to=ann.board)).text
    assert "covered" in (await bob.send("3c", reply_to=bob.board)).text


async def test_two_people_tapping_at_once_make_one_move(world, table):
    ann, bob = table
    seen = ann.board.snapshot()
    ann.chat.tap(seen, "A♠ → 2♠", by=ann.user)
    assert "out of date" in await bob.tap("Deal", seen)
    assert ann.moves == ["c3:5 -> c6"]


async def test_chatter_gets_no_answer_and_is_not_stored_even_by_an_admin_bot(world, ann):
    (seat,) = await world.group(ann, bot_is_admin=True)
    board = await seat.send("/new scorpion 331")
    stored = world.sql("SELECT count(*) FROM inbox")
    for text in ("as", "hello", "/new@other_bot", "/weather", "u", "and/or"):
        await seat.send(text)
    for text in ("nice one!", "ah, nice", "10/10", "👍", "100", "Ah...", "Deal!", "4:32", "2-1"):
        await seat.send(text, reply_to=board)
    await seat.send("ah", reply_to=seat.messages[0])
    seat.chat.send_sticker(by=seat.user)
    await world.settle()
    assert (seat.last, seat.moves) == (board, [])
    assert world.sql("SELECT count(*) FROM inbox") == stored


async def test_each_topic_has_its_own_board_and_gets_its_own_replies(world, ann):
    (general,) = await world.group(ann, forum=True)
    first, second = general.in_topic(7), general.in_topic(9)
    await first.send("/new scorpion 331")
    await second.send("/new wasp 5")
    await first.send("A♠", reply_to=first.board)
    await first.tap("Deal", inaccessible=True)
    for command in ("/stats", "/rules", "/move ks", "/replay", "/daily"):
        await first.send(command)
    assert (first.moves, second.moves) == (["c3:5 -> c6", "deal"], [])
    assert [len(seat.messages) for seat in (general, first, second)] == [1, 6, 1]


async def test_a_reply_chain_is_not_a_topic(world, ann):
    (seat,) = await world.group(ann, supergroup=True)
    await seat.send("/new scorpion 331")
    assert "A♠ onto 2♠" in (await seat.send("as 2s", reply_to=seat.board)).text


@pytest.mark.parametrize(
    "command", ["/new", "/restart", "/level", "/giveup", "/solution", "/hint solver"]
)
async def test_ending_or_solving_a_game_that_others_moved_in_asks_first(world, table, command):
    ann, bob = table
    await bob.tap("A♠ → 2♠")
    before = world.sql("SELECT * FROM games")
    question = await ann.send(command)
    assert "Others have moved" in question.text
    assert world.sql("SELECT * FROM games") == before
    await ann.tap(question.labels[0], question)
    assert world.sql("SELECT * FROM games") != before


async def test_replacing_ones_own_game_asks_nothing(table):
    ann, _ = table
    await ann.tap("A♠ → 2♠")
    assert "Wasp" in (await ann.send("/new wasp 5")).text


async def test_a_fill_selection_belongs_to_whoever_tapped_it(world, table):
    ann, bob = table
    await set_up(ann, random_game("wasp", 1, lambda position: len(useful_moves(position)) > 30))
    played = ann.moves
    await ann.tap(next(label for label in ann.board.labels if label.startswith("Fill")))
    assert "Someone else" in await bob.tap(ann.board.labels[0])
    assert "Someone else" in await bob.tap("« Back")
    assert ann.moves == played
    world.clock.advance(31)
    await bob.tap(ann.board.labels[0])
    assert len(ann.moves) == len(played) + 1


async def test_only_admins_change_settings_and_groups_have_no_pick_mode(table):
    ann, bob = table
    assert "Moves: one tap" not in (await bob.send("/settings play")).labels
    menu = await bob.send("/settings deals")
    assert "admins" in await bob.tap("Random deals", menu)
    assert "admins" in (await bob.send("/timezone +2")).text
    await ann.tap("Random deals", menu)
    assert "✓ Random deals" in menu.labels
    assert "UTC+02:00" in (await ann.send("/timezone +2", anonymous=True)).text


async def test_an_anonymous_admin_plays_but_has_no_record(table):
    ann, _ = table
    assert "Anonymous: A♠ onto 2♠" in (await ann.send("/move as", anonymous=True)).text
    for command in ("/share", "/forget"):
        assert "anonymous senders" in (await ann.send(command, anonymous=True)).text


async def test_a_shared_game_counts_for_the_group_alone(world, ann):
    (seat,) = await world.group(ann)
    await seat.send("/new")
    await seat.win()
    assert "Played 1 · won 1" in (await seat.send("/stats")).text
    assert "No finished games" in (await ann.send("/stats")).text
    assert "1 win" not in (await ann.send("/top")).text


async def test_the_daily_card_ranks_those_who_joined_in_place(world, ann, bob):
    cy = world.player("Cy")
    seat, *_ = await world.group(ann, bob, cy)
    card = await seat.send("/daily wasp")
    link = card.button("Play on my own").url
    assert str(abs(seat.chat.id)) not in link

    await cy.send("/daily wasp")
    await cy.win()
    outsider = world.player("Dee")
    await outsider.open(link)
    await outsider.win()
    world.clock.advance(13 * 3600)  # the link carries the card's date
    for player, seconds in ((ann, 90), (bob, 30)):
        assert "Wasp · Daily · 10 Mar" in (await player.open(link)).text
        await player.win(seconds=seconds)
    standings = card.text.partition("Standings\n")[2].splitlines()[:-2]
    assert [line.split(":")[0] for line in standings] == ["🥇 Bob", "🥈 Ann"]
    assert seat.last is card

    top = (await seat.send("/top")).text
    assert "Today\nNobody yet" in top
    assert "This week\n🥇 Bob: 1 day" in top
    assert "Cy" not in top

    await seat.tap("Play together", card)
    assert seat.saved.number != ann.saved.number
    await bob.tap("Erase everything", await bob.send("/forget"))
    assert "Bob" not in card.text
    seat.chat.leave(ann.user)
    await world.settle()
    assert "Ann" not in card.text


async def test_earlier_tries_count_in_the_standings_and_assisted_wins_rank_last(world, ann, bob):
    seat, _ = await world.group(ann, bob)
    card = await seat.send("/daily")
    for player in (ann, bob):
        await player.open(card.button("Play on my own").url)
    line = ann.proof
    for text in (line[0], line[1], "u", "/restart"):
        await ann.send(text)
    await ann.win(seconds=40)
    await bob.tap("Ask the solver", await bob.send("/solution"))
    await bob.win()
    await ann.tap("Play same")
    await ann.win()
    assert card.text.splitlines()[-4:-2] == [
        f"🥇 Ann: {len(line) + 1} moves · 1 undo · 0:40 · 2 tries",
        f"🥈 Bob: {len(line)} moves · 0 undos · untimed · assisted",
    ]


async def test_names_are_only_ever_text(world):
    players = [world.player(name) for name in NAMES]
    seats = await world.group(*players)
    card = await seats[0].send("/daily")
    await seats[0].send("/new scorpion 331")
    shown = [*NAMES[:4], "evil", "\u2068שלום\u2069", "x" * 31 + "…", NAMES[-1]]
    for player, seat, name in zip(players, seats, shown, strict=True):
        for label in "Deal", "Undo":
            await seat.tap(label)
            assert f"\n{name}: " in seat.board.text
        await player.open(card.button("Play on my own").url)
        await player.win()
        assert f" {name}: " in card.text
        assert (await seat.send("/share")).text.startswith(f"{name}\n")
        assert f" {name}: " in (await seat.send("/top")).text
    assert f"<code>{NAMES[-1]}</code>" in card.html


async def test_a_daily_won_after_its_number_is_public_does_not_rank(world, ann):
    (seat,) = await world.group(ann)
    card = await seat.send("/daily")
    world.clock.advance(3 * 86400)
    await ann.open(card.button("Play on my own").url)
    await ann.win()
    assert "Ann" not in card.text + (await seat.send("/top")).text
    assert "1 day won" in (await ann.send("/calendar")).text


@pytest.mark.parametrize("advised_in_group", [False, True])
async def test_advice_follows_a_player_between_chats(world, ann, advised_in_group):
    (seat,) = await world.group(ann)
    asker, winner = (seat, ann) if advised_in_group else (ann, seat)
    for player in (ann, seat):
        await player.send("/new scorpion 331")
    line = (await asker.send("/solution moves")).text.splitlines()[1:]
    assert "assisted" in (await winner.win(line)).text
