"""Playing the games beyond Scorpion's family: their buttons, safe cards and hints."""

import random
import re
from dataclasses import replace

import pytest

from benchmarks.taps import Follower
from bot.chat.screens.screen import Op, Press
from bot.chat.screens.table import coaching
from bot.services.coach import hints, outlook
from bot.services.game.automatic import steps_after
from engine.coach.locks import visible_lock
from engine.coach.ranking import ranked_offers
from engine.coach.shortcuts import first_offer
from engine.deals import opening
from engine.model.moves import DEAL, WASTE, Area, CardMove, Offer, Pile
from engine.notation.packing import pack_line, pack_offer, unpack_offer
from engine.notation.records import Record, parse_record
from engine.review.natural import Failing
from engine.rules import (
    Status,
    after_turns,
    legal_moves,
    moving_card,
    offers,
    safe_steps,
    status,
    step,
    steps,
    useful_moves,
)
from engine.rules.freecell import FreeCell
from engine.rules.klondike import Klondike
from engine.solver import Solution, Verdict, solve
from engine.variants import VARIANTS
from storage.models import Settings
from tests.support.games import SCORPION_FAMILY, position, quick_for, random_game, winning_record

OTHERS = [each for each in VARIANTS if each not in SCORPION_FAMILY]
LONG = ("spider-2suits", "spider-4suits", "spiderette")


@pytest.fixture
async def ann(world):
    player = world.player("Ann")
    await player.set("Text board", picture=True)  # the pictures are checked elsewhere
    return player


async def load(player, record):
    await player.send(f"/new {record.variant.id} {record.number}")
    if record.moves:
        await player.play_exactly(record.moves)
    assert player.saved == record
    return record.positions()[-1]


def up_to(variant, wanted):
    """The winning record, as far as the first position in which `wanted` holds."""
    record = winning_record(variant)
    ply = next(ply for ply, each in enumerate(record.positions()) if wanted(each))
    return replace(record, moves=record.moves[:ply])


def sends_cards_home(before):
    """An offer with at least two safe cards after it, where there were none before."""
    for offer in offers(before) if not any(safe_steps(before)) else ():
        *_, made = steps(before, offer.moves)
        if len(list(safe_steps(made.after))) >= 2:
            return offer, [each.move for each in safe_steps(made.after)]
    return None


async def win_by_buttons(player, record, typed=0):
    start = await load(player, replace(record, moves=record.moves[:typed]))
    board, follower = player.board, Follower(start, record.moves[typed:], Settings())
    for offer in follower:
        assert len(board.labels) == len(set(board.labels)) <= 16
        if Press(Op.FINISH) in player.buttons:
            await player.tap("🏁 Finish")
            break
        await player.tap_offer(follower.position, offer)
    assert "You won!" in board.text
    assert ("untimed" in board.text) == bool(typed)
    assert player.saved.positions()[-1].won


@pytest.mark.parametrize(
    "variant", quick_for(["spider-2suits", "yukon", "freecell", "klondike-3", "tripeaks"], OTHERS)
)
async def test_a_game_is_won_by_buttons(ann, variant):
    record = winning_record(variant)
    await win_by_buttons(ann, record, typed=len(record.moves) - 50 if variant in LONG else 0)


@pytest.mark.soak
@pytest.mark.parametrize("variant", LONG)
async def test_a_long_game_is_won_by_buttons_alone(ann, variant):
    await win_by_buttons(ann, winning_record(variant))


@pytest.mark.parametrize(
    ("like", "family"), [("freecell", FreeCell(cells=3)), ("klondike-1", Klondike(draw=2))]
)
async def test_a_variant_is_one_record(world, monkeypatch, like, family):
    variant = replace(VARIANTS[like], id="novel", name="Novel", nicknames=(), family=family)
    monkeypatch.setitem(VARIANTS, variant.id, variant)
    lines = ((n, solve(opening(variant, n), positions=500).moves) for n in range(1, 30))
    record = next(Record(variant, number, line) for number, line in lines if line)
    ann = world.player()
    assert (await ann.send(f"/new novel {record.number}")).photo
    assert "▶ Play it" in (await ann.send("/hint")).labels
    await ann.set("Text board", picture=True)
    await win_by_buttons(ann, record)


@pytest.mark.parametrize("variant", ["freecell", "klondike-3", "spiderette", "tripeaks"])
async def test_pick_mode_reaches_every_kind_of_pile(ann, variant):
    await ann.set("Pick mode")
    record, tried = winning_record(variant), set()
    for ply, before in enumerate(record.positions()):
        for move in legal_moves(before):
            if move == DEAL or (kind := (move.origin.area, move.destination.area)) in tried:
                continue
            if kind == (Area.RESERVE, Area.RESERVE):
                continue
            tried.add(kind)
            await load(ann, replace(record, moves=record.moves[:ply]))
            if Press(Op.COLUMN, str(move.origin.number)) in ann.buttons and kind[0] is Area.COLUMN:
                await ann.tap(ann.buttons[Press(Op.COLUMN, str(move.origin.number))])
            if move.origin.area is not Area.PLACE:
                pickup = Press(Op.CARD, pack_offer(Offer(move.to(Pile(Area.COLUMN)))))
                await ann.tap(ann.buttons[pickup])
                assert f"Selected {moving_card(before, move)}" in ann.board.text
            await ann.tap(ann.buttons[Press(Op.PUT, pack_offer(Offer(move)))])
            assert ann.saved.moves[ply] == move
    assert len(tried) == {"freecell": 5, "klondike-3": 5}.get(variant, 1)


@pytest.mark.parametrize(
    ("variant", "gaps"), [("freecell", 1), ("spider-1suit", 2), ("klondike-1", 0)]
)
async def test_the_best_move_comes_first_and_every_other_can_be_reached(ann, variant, gaps):
    def crowded(position):
        many = len(offers(position)) > (12 if gaps else 4)
        return many and position.columns.count(()) >= gaps and not any(safe_steps(position))

    before = await load(ann, up_to(variant, crowded))
    ranked = [offer for offer in ranked_offers(before) if offer.move != DEAL]

    def on_view():
        return [unpack_offer(p.argument) for p in ann.buttons if p.op in (Op.TAP, Op.PUT)]

    reached = on_view()
    assert reached == sorted(reached, key=ranked.index)
    assert reached[0] == ranked[0]
    for press in [press for press in ann.buttons if press.op in (Op.FILL, Op.PAGE)]:
        await ann.tap(ann.buttons[press])
        reached += on_view()
        await ann.tap("Back")
    assert set(reached) == set(ranked)


async def test_before_a_deal_each_empty_column_can_be_the_one_that_is_filled(ann):
    record = up_to("spider-1suit", lambda each: each.stock and each.columns.count(()) > 1)
    before = await load(ann, record)
    last_gap = Pile(Area.COLUMN, max(n for n, cards in enumerate(before.columns) if not cards))
    move = next(m for m in legal_moves(before) if m.destination == last_gap and m.row)
    assert Offer(move) not in offers(before)
    assert f"Fill c{before.columns.index(()) + 1}…" in ann.board.labels
    await ann.tap_offer(before, Offer(move))
    assert ann.saved.moves[-1] == move


async def test_an_ace_that_is_dealt_free_is_the_first_button(ann):
    assert (await ann.send("/new freecell 3")).labels[0] == "A♥ home"


async def test_spider_says_why_it_cannot_deal(ann):
    record = up_to("spider-1suit", lambda each: each.stock and () in each.columns)
    await load(ann, record)
    assert "To deal, fill every column." in ann.board.text
    assert "Deal" not in ann.board.labels
    await ann.send("/undo")
    assert "To deal" not in ann.board.text
    assert "Deal" in ann.board.labels


async def test_a_seen_card_in_the_stock_is_one_tap_and_one_undo(world, ann):
    record = up_to("klondike-1", lambda each: any(offer.turns > 1 for offer in offers(each)))
    before = await load(ann, record)
    world.sql("UPDATE games SET batched = 0")
    offer = next(offer for offer in ranked_offers(before) if offer.turns > 1)
    card = after_turns(before, offer).top(WASTE)
    assert any(label.startswith(f"↻{card}→") for label in ann.board.labels)
    await ann.tap_offer(before, offer)
    assert ann.saved.moves[len(record.moves) :][: offer.turns + 1] == offer.moves
    assert f"Dealt {offer.turns} times, then {card} " in ann.board.text
    await ann.tap("Undo")
    assert ann.saved == record
    assert world.sql("SELECT undos, batched FROM games") == [(1, 0)]


async def test_a_made_up_button_learns_nothing_of_the_unseen_stock(ann):
    await ann.send("/new klondike-1 1")
    prefix = next(iter(ann.buttons.values())).data.rsplit(":", 2)[0]
    toasts = {await ann.tap_data(f"{prefix}:tap:wc+{turns}") for turns in range(1, 6)}
    assert (len(toasts), ann.moves) == (1, [])


async def test_the_waste_is_turned_over_by_the_deal_button(ann):
    await load(ann, Record(VARIANTS["klondike-3"], 1, (DEAL,) * 7))
    await ann.tap("Recycle")
    assert "Turned the waste over" in ann.board.text
    assert "Deal" in ann.board.labels


async def test_safe_cards_are_part_of_one_undo_and_redo_across_a_restart(world, ann):
    record = up_to("freecell", sends_cards_home)
    before = await load(ann, record)
    offer, followed = sends_cards_home(before)
    await ann.tap_offer(before, offer)
    played = (*record.moves, offer.move, *followed)
    await world.restart()
    assert ann.saved.moves == played
    caption = (await ann.send("/board")).text
    assert f"\n{moving_card(before, offer.move)} " in caption
    assert "Sent home: " in caption
    assert f"Home {sum(ann.saved.positions()[-1].foundations)}/52" in caption
    await ann.tap("Undo")
    assert ann.saved == record
    await world.restart()
    await ann.tap("Redo")
    assert ann.saved.moves == played

    await ann.tap("Undo")
    await ann.set("Home by hand")
    await ann.send(str(offer.move))
    assert ann.saved.moves == (*record.moves, offer.move)


async def test_a_record_is_typed_a_move_at_a_time_though_safe_cards_run_ahead(ann):
    record = up_to("freecell", sends_cards_home)
    offer, followed = sends_cards_home(await load(ann, record))
    await ann.send(str(offer.move))
    for move in followed:
        assert (await ann.send(str(move))).text == "I have already played that for you."
    assert ann.saved.moves == (*record.moves, offer.move, *followed)


@pytest.mark.parametrize("forced", ["tap", "auto"])
def test_a_card_that_is_brought_down_does_not_go_straight_back(forced):
    variant = VARIANTS["klondike-1"]
    before = replace(position("4H", "KS 9D", variant=variant), foundations=(3, 2, 2, 2))
    down = step(before, CardMove(Pile(Area.FOUNDATION, 0), 0, Pile(Area.COLUMN, 0)))
    assert any(safe_steps(down.after))
    assert steps_after(down, Settings(forced=forced)) == []


def test_safe_cards_and_forced_moves_take_turns():
    table = position("?9C ?2C 5H", "6S", "?9S ?3C 4S", "?JD AC", variant=VARIANTS["yukon"])
    before = replace(table, foundations=(0, 0, 1, 1))
    chosen = step(before, CardMove(Pile(Area.COLUMN, 0), 2, Pile(Area.COLUMN, 1)))
    safe, both = (steps_after(chosen, Settings(forced=forced)) for forced in ("tap", "auto"))
    assert [str(made.move) for made in safe] == ["c4:2 -> f1", "c1:2 -> f1"]
    assert [str(made.move) for made in both[2:4]] == ["c3:3 -> c2", "c3:2 -> f1"]


async def test_in_a_group_a_move_with_its_safe_cards_is_one_move_to_take_back(world, bob):
    ann, bob = await world.group(world.player("Ann"), bob)
    record = up_to("freecell", sends_cards_home)
    before = await load(ann, record)
    await bob.tap_offer(before, sends_cards_home(before)[0])
    assert "Bob: " in bob.board.text
    assert "Sent home" in bob.board.text
    await bob.tap("Undo")
    assert ann.saved == record


async def test_stuck_is_said_when_the_stock_only_goes_round(ann):
    def goes_round(position):
        return status(position) == Status.STUCK and DEAL in legal_moves(position)

    await load(ann, random_game("klondike-3", 1, goes_round, limit=80))
    assert "Stuck: the stock only goes round." in ann.board.text


@pytest.mark.parametrize("variant", ["spiderette", "russian", "freecell", "klondike-3", "tripeaks"])
async def test_the_lost_warning_has_a_way_back(ann, variant):
    def is_warned(position):
        return visible_lock(position) and status(position) == Status.PLAYING

    record = random_game(variant, 1, is_warned)
    await load(ann, record)
    assert "🔒 Lost." in ann.board.text
    await ann.tap("Rewind")
    is_hopeless = solve(record.opening(), positions=2000).verdict is Verdict.UNWINNABLE
    assert ("could never be won" in ann.board.text) == is_hopeless
    assert is_hopeless or ("Lost" not in ann.board.text and len(ann.moves) < len(record.moves))


async def test_a_deal_that_cannot_be_won_offers_one_that_can(ann):
    await ann.send("/new alaska 1")
    assert "could never be won" in (await ann.send("/hint solver")).text
    await ann.tap("A winnable deal")
    assert "proven winnable" in ann.board.text


async def test_a_review_knows_at_least_what_the_deals_proof_shows(world, ann, monkeypatch):
    async def out_of_time(*_):
        return None

    record = winning_record("klondike-1")
    positions, moves = record.positions(), record.moves
    ply = next(n for n, each in enumerate(positions) if first_offer(each, moves[n:]).turns > 1)
    other = next(move for move in useful_moves(positions[ply]) if move != DEAL)
    await load(ann, replace(record, moves=(*moves[:ply], other)))
    world.sql("UPDATE games SET line = ?", pack_line(moves))
    monkeypatch.setattr(world.workers.deep, "run_by", out_of_time)
    await ann.tap("Give up", await ann.send("/giveup"))
    text = (await ann.send("/review")).text
    turns = first_offer(positions[ply], moves[ply:]).turns
    assert f"up to move {ply + 1}, where this wins: deal {turns} times, then " in text
    assert f"Hint: deal {turns} times, then " in text


async def unproven(*_):
    return Failing.UNPROVEN


async def follow_hints(player):
    seen = set()
    while "You won!" not in player.board.text:
        await player.send("/hint solver")
        if "as good as won" in player.board.text:
            await player.tap("Finish")
            continue
        assert "This wins" in player.board.text
        table = player.world.sql("SELECT position FROM games")[0]
        assert table not in seen
        seen.add(table)
        await player.tap("▶ Play it")


@pytest.mark.parametrize(
    ("variant", "safe", "moves"),
    [
        ("klondike-1", "Safe cards home", 70),
        ("klondike-3", "Home by hand", 25),
        *(
            pytest.param(variant, safe, 1000, marks=pytest.mark.soak)
            for variant in OTHERS
            for safe in ("Safe cards home", "Home by hand")
        ),
    ],
)
async def test_following_hints_wins_with_no_search(world, ann, monkeypatch, variant, safe, moves):
    record = winning_record(variant)
    await ann.set("Play forced ones", safe)
    await load(ann, replace(record, moves=record.moves[:-moves]))
    world.sql("UPDATE games SET line = ?", pack_line(record.moves))
    monkeypatch.delattr(outlook, "solve")
    monkeypatch.setattr(hints, "_tried", unproven)
    await follow_hints(ann)


async def test_where_the_solver_cannot_decide_it_offers_the_way_back_to_its_line(
    world, ann, monkeypatch
):
    async def out_of_time(*_):
        return Solution(Verdict.UNDECIDED, (), 0)

    monkeypatch.setattr(outlook, "solve", out_of_time)
    monkeypatch.setattr(hints, "_tried", unproven)
    monkeypatch.setattr("engine.review._BISECTION_SHARE", 0)
    record = winning_record("spider-4suits")
    await load(ann, replace(record, moves=(*record.moves[:2], DEAL, DEAL)))
    world.sql("UPDATE games SET line = ?", pack_line(record.moves))
    assert "Rewind returns to a position" in (await ann.send("/solution")).text
    board = await ann.send("/hint solver")
    assert "could not decide" in board.text
    await ann.tap("⏪ Rewind")
    assert "This wins" in ann.board.text


async def test_a_long_solution_comes_in_parts_or_as_a_record(world, ann, monkeypatch):
    monkeypatch.setattr(coaching, "MAX_MESSAGE_MOVES", 100)
    record = winning_record("spider-4suits")
    await ann.send(f"/new spider-4suits {record.number}")
    world.sql("UPDATE games SET line = ?", pack_line(record.moves))
    assert "Here are the first 100" in (await ann.send("/solution moves")).text
    while "You won!" not in ann.board.text:
        await ann.send((await ann.send("/solution moves")).text)
    assert ann.saved == record
    assert parse_record((await ann.send("/solution moves")).document.decode()) == record


@pytest.mark.parametrize(
    "variant", [v if v == "weave" else pytest.param(v, marks=pytest.mark.soak) for v in OTHERS]
)
async def test_a_careless_game_is_rewound_to_a_win_and_reviewed(world, variant):
    ann, record, chance = world.player(), winning_record(variant), random.Random(1)
    moves, now = list(record.moves[:10]), record.positions()[10]
    while len(moves) < 70 and status(now) == Status.PLAYING:
        moves.append(chance.choice(useful_moves(now)))
        now = step(now, moves[-1]).after
    await load(ann, replace(record, moves=tuple(moves)))
    world.sql("UPDATE games SET line = ?", pack_line(record.moves))
    assert re.search("This wins|can still be won", (await ann.send("/rewind")).text)
    assert len(ann.moves) >= 10
    assert "This wins" in (await ann.send("/hint solver")).text
    await ann.send("/redo all")
    await ann.tap("Give up", await ann.send("/giveup"))
    assert (await ann.send("/review")).photo
