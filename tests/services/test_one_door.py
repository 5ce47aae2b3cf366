"""The services are the whole game: no front end is needed to play, or can skip a rule."""

import asyncio

import pytest

from bot.services.answers import Ask, Question, Reason, Refusal
from bot.services.coach import hints
from bot.services.game import daily, deals, play
from bot.services.service import Service
from bot.services.turn import Actor, TableId
from engine.moves import DEAL
from engine.packing import unpack_move
from engine.variants import SCORPION


def door(service, player):
    """`await do(function, ...)` calls a service in a turn of its own, as that player."""

    async def do(function, *arguments, agreed=False, **options):
        actor = Actor(player.user.id, player.user.first_name)
        async with service.turn(TableId(player.chat.id), actor) as turn:
            turn.agreed = agreed
            return await function(turn, *arguments, **options)

    return do


async def seat(turn):
    return turn.seat


async def test_a_game_played_through_the_services_alone_shows_in_a_running_chat(world, ann):
    await ann.send("/start")
    do = door(world.service, ann)
    await do(lambda turn: daily.play_day(turn, turn.today, SCORPION))
    await do(play.move, DEAL, expected=(await do(seat)).game.stamp)
    await do(play.undo)
    with pytest.raises(Question) as asked:
        await do(hints.hint)
    assert asked.value.about == Ask.SOLVER
    assert not (await do(seat)).game.assisted

    while not (await do(seat)).game.won:
        if later := await do(hints.hint, agreed=True):  # where luck must be told from skill
            assert await later.ready()
            await do(later.finish)
        await do(play.move, unpack_move((await do(seat)).table.state.advice_move))
    await world.settle()
    assert f"You won! {len(ann.proof)} moves · 1 undo · 0:00 · assisted" in ann.board.text
    assert "Played 1 · won 1" in (await ann.send("/stats")).text


async def test_a_slow_answer_is_applied_in_a_later_turn_unless_the_game_has_changed(world, ann):
    await ann.send("/new scorpion 331")
    do = door(world.service, ann)
    later = await do(hints.hint)
    assert await later.ready()
    await do(play.move, DEAL)
    with pytest.raises(Refusal) as refused:
        await do(later.finish)
    assert refused.value.reason == Reason.OVERTAKEN

    await do(play.undo)
    later = await do(hints.hint)
    assert await later.ready()
    await do(later.finish)
    await world.settle()
    assert "On a winning line" in ann.board.text


async def test_a_board_stays_owed_while_no_chat_is_listening(world, ann):
    await ann.send("/start")
    unheard = Service(world.database, world.workers, world.clock, world.config.default_zone)
    await door(unheard, ann)(deals.new, SCORPION, 331)
    await world.restart()
    assert "Deal 331" in ann.board.text


async def test_of_two_moves_chosen_on_one_board_only_the_first_is_played(world, ann):
    await ann.send("/new scorpion 331")
    do = door(world.service, ann)
    stamp, moves = (await do(seat)).game.stamp, (unpack_move("2e5"), DEAL)
    racing = (do(play.move, move, expected=stamp) for move in moves)
    assert await asyncio.gather(*racing, return_exceptions=True) == [None, Refusal(Reason.OUTDATED)]
    assert ann.moves == ["c3:5 -> c6"]
