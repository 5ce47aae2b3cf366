"""The services are the whole game: no front end is needed to play, or can skip a rule."""

import asyncio

import pytest

from bot.services import waiting
from bot.services.answers import Ask, Objection, Question, Refusal, Wait
from bot.services.coach import hints
from bot.services.game import daily, deals, play
from bot.services.service import Service
from bot.services.turn import Actor, TableId
from engine.model.moves import DEAL
from engine.notation.packing import unpack_move
from engine.variants import SCORPION


def door(service, player):
    """`await do(function, ...)` calls a service in a turn of its own, as that player."""

    async def do(function, *arguments, agreed=False, after=None, **options):
        actor = Actor(player.user.id, player.user.first_name)
        async with service.turn(TableId(player.chat.id), actor) as turn:
            turn.agreed = agreed
            if after:
                await waiting.resume(turn, after.pending, after)
            return await function(turn, *arguments, **options)

    return do


async def waited_for(request):
    """The Wait that it raises, once that is over; or None."""
    try:
        await request
    except Wait as wait:
        await asyncio.wait([wait.task])
        return wait


async def seat(turn):
    return turn.seat


async def test_a_game_played_through_the_services_alone_shows_in_a_running_chat(world, ann):
    await ann.send("/start")
    do = door(world.service, ann)
    await do(lambda turn: daily.play_day(turn, turn.today, SCORPION))
    await do(play.move, DEAL, expected=(await do(seat)).game.stamp)
    await do(play.undo)
    with pytest.raises(Question) as asked:
        await do(hints.winning_move)
    assert asked.value.about == Ask.SOLVER
    assert not (await do(seat)).game.assisted

    wait = await waited_for(do(hints.winning_move, agreed=True))
    while wait:
        wait = await waited_for(do(hints.winning_move, after=wait))
    for move in await do(hints.solution, agreed=True):
        await do(play.move, move)
    await world.settle()
    assert f"You won! {len(ann.moves)} moves · 1 undo · 0:00 · assisted" in ann.board.text
    assert "Played 1 · won 1" in (await ann.send("/stats")).text


async def test_a_slow_answer_is_applied_in_a_later_turn_unless_the_game_has_changed(world, ann):
    await ann.send("/new scorpion 331")
    do = door(world.service, ann)
    wait = await waited_for(do(hints.hint))
    await do(play.move, DEAL)
    with pytest.raises(Refusal) as refused:
        await do(hints.hint, after=wait)
    assert refused.value.reason == Objection.OVERTAKEN

    await do(play.undo)
    wait = await waited_for(do(hints.hint))
    await do(hints.hint, after=wait)
    await world.settle()
    assert "💡 Try: " in ann.board.text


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
    assert await asyncio.gather(*racing, return_exceptions=True) == [
        None,
        Refusal(Objection.OUTDATED),
    ]
    assert ann.moves == ["c3:5 -> c6"]
