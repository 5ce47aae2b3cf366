"""What has been proven about a game. Hints, reviews and rewinds all read it here, and add to it."""

from dataclasses import replace
from typing import NamedTuple

from bot.services.game.lines import KnownLines
from bot.services.turn import Turn
from engine.model.moves import Move
from engine.model.position import Position
from engine.notation.packing import pack_position, unpack_position
from engine.review import TurningPoint
from engine.rules import play
from storage.games import games
from storage.models import Game


class Course(NamedTuple):
    """The game that a review is of."""

    moves: tuple[Move, ...]
    known: TurningPoint
    is_searched: bool  # another search could only make its answers differ


def last_ply(game: Game) -> int:
    """A lost line is the one to review until other moves replace it, even if it is taken back."""
    return max(game.ply, game.lost_at_ply or 0, game.searched_ply)


async def position_at(turn: Turn, ply: int) -> Position:
    """After so many of the stored moves."""
    game = turn.game
    return play(*await games.move_at(turn.session, game, ply)) if ply else game.deal.opening()


async def course(turn: Turn) -> Course:
    game, last = turn.game, last_ply(turn.game)
    whole, lines = replace(game, ply=last), KnownLines(turn.session, game)
    packed = await games.earlier_positions(turn.session, whole)
    packed.append(pack_position(await position_at(turn, last)))
    ply, lost = await lines.last_known(packed), game.lost_at_ply
    if ply is None:
        known = TurningPoint(None, (), lost == 0, lost=lost)
    else:
        line = await lines.line_from(unpack_position(game.deal.variant, packed[ply]))
        known = TurningPoint(ply, line, ply == last or ply + 1 == lost, lost=lost)
    # The lines of a game that has ended are dropped when it is packed.
    is_searched = 0 < game.searched_ply == last and not game.ending
    return Course(await games.line_so_far(turn.session, whole), known, is_searched)


async def keep(turn: Turn, before: Course, point: TurningPoint, *, settles: bool) -> None:
    """`settles` says that the answer is worth standing by."""
    game, ply = turn.game, point.last_winnable
    if ply is not None and point != before.known:
        await KnownLines(turn.session, game).keep(await position_at(turn, ply), point.line)
    game.lost_at_ply = point.lost
    game.searched_ply = len(before.moves) if settles else 0
    await games.save(turn.session, game, changed=False)
