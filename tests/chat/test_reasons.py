"""The coach says why, and no tap is wasted."""

import json
import re
from random import Random

import pytest

from bot.wording.reasons import lock_words, reason_words
from engine.coach.locks import lock_after, visible_lock
from engine.coach.reasons import reason_for
from engine.coach.shortcuts import finish
from engine.deals import opening
from engine.hint import suggest
from engine.notation.records import Record, parse_record
from engine.rules import play, useful_moves
from engine.rules.autoplay import forced_line
from engine.variants import SCORPION, VARIANTS
from language import ENGLISH
from render.board import draw_board
from render.marks import last_move_marks
from render.view import BoardView, Theme
from tests.coach.games import random_positions
from tests.support.games import outside_data, random_game, set_up, winning_record
from tests.support.world import say


def lost_game(wanted):
    games = map(json.loads, outside_data("lost-games.jsonl").splitlines())
    game = next(game for game in games if wanted in (game["deal"], game["verdict"]))
    return parse_record("\n".join([f"scorpion {game['deal']}", *game["moves"]])), game["lost_by"]


def first(record, moves):
    return Record(record.variant, record.number, record.moves[:moves])


def locked_game():
    """The first random play that is seen to be lost some moves before it is stuck."""

    def is_locked(position):
        return visible_lock(position) and position.unseen < 15 and len(useful_moves(position)) > 2

    for seed in range(200):
        record = random_game("scorpion", 331, is_locked, seed)
        if record.number == 331 and not visible_lock(record.positions()[-2]):
            return record
    raise AssertionError("no such game")


async def test_a_mistake_is_named_with_the_cards_that_wait_for_each_other(ann):
    record, number = lost_game(819994921)
    await ann.set("Text board", picture=True)
    await set_up(ann, record)
    review = (await ann.send("/review")).text
    assert f"A mistake\nMove {number} lost the game: 10♦ onto J♦." in review
    assert re.search(r"showed that it loses\. \S+♦ needs \S+♦, which", review)
    assert "Losing move: 10♦" in review
    assert review.replace("\xa0", " ").count(", waiting)") >= 2


async def test_bad_luck_gets_no_cross_and_says_that_only_hidden_cards_decided(ann):
    record, number = lost_game("luck")
    await ann.set("Text board", picture=True)
    await set_up(ann, record)
    review = (await ann.send("/review")).text
    assert f"Bad luck\nMove {number} lost" in review
    assert "Only the hidden cards made it right" in review
    assert "Played: " in review
    assert "Losing move" not in review


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_reason_and_lock_has_words_that_name_no_unseen_card_as_seen(variant):
    game = VARIANTS[variant]
    for position in random_positions(game, Random(variant), 40):
        for move in useful_moves(position)[:4]:
            assert reason_words(say, game, reason_for(position, move)).endswith(".")
        if lock := visible_lock(position):
            assert "None" not in lock_words(say, game, lock)


async def test_face_up_hints_count_as_undos_on_a_new_daily_and_are_shown(world, ann, bob):
    for player in (ann, bob):
        await player.send("/daily")
    for _ in range(2):  # the same advice again is one hint
        assert "Time 0:00 · 1 hint" in (await ann.send("/hint")).text
    await ann.win(seconds=10)
    await bob.win(seconds=90)
    top = (await bob.send("/top")).text
    assert re.search(r"🥇 You: .* · 1:30\n🥈 A player: .* 0 undos · 1 hint · 0:10\n", top)


async def test_a_daily_drawn_before_hints_counted_keeps_them_free(world, ann, bob):
    await bob.send("/daily")
    world.sql("UPDATE dailies SET kind = ''")
    await ann.send("/daily")
    assert "An ordinary hint is free" in (await ann.send("/hint solver")).text
    await ann.tap("Free hint", ann.last)
    assert "hint" not in (await ann.win()).text


async def test_a_lock_in_sight_is_said_at_once_for_free_with_a_way_back(world, ann):
    record = locked_game()
    await set_up(ann, first(record, -1))
    assert "Lost" not in ann.board.text
    assert "🔍 Review" not in (await ann.send("/more")).labels
    board = await ann.send(str(record.moves[-1]))
    *_, before, position = record.positions()
    assert f"Lost. {lock_words(say, SCORPION, visible_lock(position))}" in board.text
    assert board.labels[:2] == ["⏪ Rewind", "🔍 Review"]
    assert board.photo != draw_board(
        BoardView.of(position, last_move_marks(before, record.moves[-1])), Theme(), ENGLISH
    )

    await ann.send(str(useful_moves(position)[0]))
    assert "Rewind and Review cost the record" in ann.board.text
    assert world.sql("SELECT assisted FROM games") == [(0,)]
    await ann.tap("Rewind")
    assert len(ann.moves) < len(record.moves)
    await ann.tap("Review")
    assert "lost the game" in ann.last.text


async def test_the_warning_can_be_turned_off(ann):
    await set_up(ann, locked_game())
    await ann.set("No warning")
    assert "Lost" not in ann.board.text
    assert "⏪ Rewind" not in ann.board.labels


async def test_going_back_before_a_lock_asks_about_others_moves(world, ann, bob):
    asker, mover = await world.group(ann, bob)
    record = locked_game()
    await set_up(mover, record)
    await mover.send(f"/move {useful_moves(record.positions()[-1])[0]}")
    await asker.tap("Rewind")
    assert len(asker.moves) == len(record.moves) + 1
    await asker.tap("Rewind", asker.last)
    assert len(asker.moves) < len(record.moves)


async def test_review_is_offered_after_a_rewind_until_the_lost_line_is_replaced(ann):
    await set_up(ann, locked_game())
    await ann.send("/rewind")
    await ann.tap("Review")
    assert "lost the game" in ann.last.text
    await ann.send("/hint")
    await ann.tap("Play it")
    assert "🔍 Review" not in ann.board.labels + (await ann.send("/more")).labels
    assert "A review needs" in (await ann.send("/review")).text


async def test_a_game_given_up_untouched_offers_no_review(ann):
    await ann.send("/new scorpion 331")
    assert "🔍 Review" not in (await ann.send("/giveup")).labels


@pytest.mark.parametrize("variant", ["scorpion", "wasp", "scorpion-2suits"])
async def test_finish_plays_the_game_out_and_is_neither_assistance_nor_pasting(world, ann, variant):
    record = winning_record(variant)
    ply, rest = next((n, finish(p)) for n, p in enumerate(record.positions()) if finish(p))
    await set_up(ann, first(record, ply - 1))
    world.sql("UPDATE games SET batched = 0")
    assert "🏁 Finish" not in ann.board.labels
    assert "is not yet" in (await ann.send("/finish")).text
    await ann.send(str(record.moves[ply - 1]))
    await ann.tap("Finish")
    assert f"You won! {ply + len(rest)} moves · 0 undos · 0:00\n" in ann.board.text
    assert ann.saved.positions()[-1].won


async def test_forced_moves_are_played_by_a_setting_and_one_undo_takes_the_tap_back(world, ann):
    def has_forced(position):
        return len(forced_line(position)) > 1

    record = random_game("scorpion", 331, has_forced)
    forced, before = forced_line(record.positions()[-1]), first(record, -1)
    await set_up(ann, before)
    await ann.set("Play forced ones")
    await ann.send(str(record.moves[-1]))
    assert ann.saved.moves == record.moves + forced
    await ann.tap("Undo")
    assert (ann.saved, world.sql("SELECT undos FROM games")) == (before, [(1,)])
    await ann.tap("Redo")
    assert ann.saved.moves == record.moves + forced


async def test_redo_is_at_hand_after_every_undo_and_deal_still_is(ann):
    await ann.send("/new scorpion 331")
    await ann.send("as, qh")
    await ann.tap("Undo")
    assert [button.text for button in ann.board.buttons[-1]][2] == "↷ Redo"
    assert "Deal" in ann.board.labels
    await ann.tap("Redo")
    assert (len(ann.moves), "↷ Redo" in ann.board.labels) == (2, False)


async def test_hints_are_not_shed_by_a_restart_nor_counted_twice_or_on_a_lost_board(ann, bob):
    record = winning_record("scorpion")
    await set_up(ann, record)
    await bob.set("Pick mode")
    await bob.send(f"/start c{ann.board.button('Share').inline_query}")
    await bob.send("/hint")
    for label in ("c1", "✓ c1", "Hint"):
        await bob.tap(label)
    await bob.send(", ".join(map(str, locked_game().moves)))
    assert "No move helps" in (await bob.send("/hint")).text
    await bob.send("/restart")
    assert "You: 58 moves · 0 undos · 1 hint" in (await bob.win(record.moves)).text
    assert "Ann stays ahead" in bob.board.text


@pytest.mark.parametrize(("variant", "number"), [("scorpion-2suits", 9), ("wasp", 24), ("wasp", 3)])
def test_the_face_up_hint_never_locks_a_game_that_another_move_would_not(variant, number):
    position, earlier = opening(VARIANTS[variant], number), []
    while len(earlier) < 80 and (move := suggest(position, earlier)):
        if lock_after(position, move):
            fresh = [m for m in useful_moves(position) if play(position, m) not in earlier]
            assert all(lock_after(position, each) for each in fresh)
            break
        earlier.append(position)
        position = play(position, move)
    assert len(earlier) > 4


async def test_a_deal_that_is_locked_from_the_start_offers_another(ann):
    await ann.send("/new scorpion 13")
    assert (await ann.send("deal")).labels[0] == "A winnable deal"
    assert "⏪ Rewind" not in ann.board.labels


async def test_reviewing_an_earlier_try_marks_the_one_in_play(ann):
    for text in ("/daily", "deal", "/restart"):
        await ann.send(text)
    await ann.tap("1. ", await ann.send("/history"))
    for label in ("Review", "Ask the solver"):
        await ann.tap(label, ann.last)
    assert "assisted" in (await ann.send("/board")).text
