"""The solver's lines that a game keeps."""

from bot.services.game.lines import KnownLines, along
from bot.services.turn import Actor, TableId
from engine.notation.records import parse_record
from storage.games import advice

LOOPING = parse_record("freecell 1\nc1 -> r1\nr1 -> r2\nr2 -> r1\nc2 -> r2")


async def test_a_line_that_passes_a_position_twice_is_followed_to_its_end(world, ann):
    await ann.send("/new freecell 1")
    start, moves = LOOPING.opening(), LOOPING.moves
    async with world.service.turn(TableId(ann.chat.id), Actor(ann.user.id, "Ann")) as turn:
        lines = KnownLines(turn.session, turn.game)
        await lines.keep(start, moves)
        assert await lines.line_from(start) == (moves[0], moves[3])

        await advice.drop_lines(turn.session, turn.game)
        await advice.keep_line(turn.session, turn.game, along(start, moves[:3]))
        assert await lines.line_from(start) == moves[:3]

        await lines.keep(start, moves[3:])  # the newest line overrules
        assert await lines.line_from(start) == moves[3:]
