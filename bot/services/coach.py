"""Hints, rewinds and reviews.

Whatever needs the solver comes in two halves: a search, which touches no storage and runs while
the chat plays on, and a quick step that applies its answer if the game still stands there.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.services import jobs, play
from bot.services.lines import KnownLines
from bot.services.refusals import Reason, Refusal
from bot.services.turn import Turn
from bot.services.workers import Workers
from engine.hint import suggest
from engine.moves import Move
from engine.packing import pack_line, pack_move, pack_position, unpack_line, unpack_position
from engine.position import Position
from engine.review import TurningPoint
from engine.rules import Status, status
from engine.solver import Solution, Verdict
from engine.variants import Variant
from storage import advice, games
from storage.models import DealSpec, Game


class Advice(StrEnum):
    """Stored, so the values stay as they are."""

    WINNING = "winning"
    FACE_UP = "face up"
    GUESS = "guess"
    STILL_WINNABLE = "winnable"
    LOST = "lost"
    NEVER_WINNABLE = "never"
    ASK = "ask"


def is_lost(game: Game) -> bool:
    return game.proven_lost or status(game.position) == Status.STUCK


def would_spoil_result(game: Game) -> bool:
    """Whether the solver's advice would cost a daily or a challenge its clean result."""
    competes = game.deal.day is not None or game.rival_game_id is not None
    return competes and not game.assisted and not game.won


async def mark_assisted(turn: Turn) -> None:
    game = turn.game
    game.assisted = game.assisted or not game.won
    await advice.mark_advised(turn.session, game, turn.actor.id)
    await games.save(turn.session, game, changed=False)


async def advise(turn: Turn, kind: Advice, move: Move | None = None) -> None:
    game, state = turn.game, turn.state
    play.tick(game, turn.moment.now)
    await games.save(turn.session, game, changed=False)
    advice_move = pack_move(move) if move else ""
    turn.show(replace(state.news_only(), advice=kind, advice_move=advice_move))


async def face_up_hint(turn: Turn, kind: Advice = Advice.FACE_UP) -> None:
    game = turn.open_game
    # No move leads back past the last card that came into sight.
    earlier = []
    for packed in reversed(await games.earlier_positions(turn.session, game)):
        position = unpack_position(game.deal.variant, packed)
        if position.unseen > game.position.unseen:
            break
        earlier.append(position)
    await advise(turn, kind, suggest(game.position, earlier))


async def hint_from_known_lines(turn: Turn) -> bool:
    """False if it takes a search."""
    game = turn.open_game
    if move := await KnownLines(turn.session, game).next_move(game.position):
        await mark_assisted(turn)
        await advise(turn, Advice.WINNING, move)
    elif game.lost_at_ply == 0:
        await advise(turn, Advice.NEVER_WINNABLE)
    elif game.deal.line and is_lost(game):
        await advise(turn, Advice.LOST)
    else:
        return False
    return True


@dataclass(frozen=True, slots=True)
class Outlook:
    now: Solution
    deal: Solution | None = None  # searched only for a lost position of an unproven deal


async def solve(workers: Workers, position: Position) -> Solution:
    solution = await workers.quick.run(jobs.quick_solve, position)
    if solution.verdict == Verdict.UNDECIDED:
        try:
            return await workers.deep.run(jobs.deep_solve, position, workers.deep.waiting)
        except Refusal:
            pass  # too busy to think long: undecided is still a true answer
    return solution


async def search_outlook(workers: Workers, deal: DealSpec, position: Position) -> Outlook:
    now = await solve(workers, position)
    if now.verdict != Verdict.UNWINNABLE or deal.line:
        return Outlook(now)
    return Outlook(now, await solve(workers, deal.opening()))


async def learn(turn: Turn, outlook: Outlook) -> None:
    game = turn.game
    # Where results are ranked, "this is lost" is advice too, and the player has agreed to it.
    if outlook.now.verdict == Verdict.UNWINNABLE and would_spoil_result(game) and not is_lost(game):
        await mark_assisted(turn)
    if outlook.now.verdict == Verdict.WINNABLE:
        await KnownLines(turn.session, game).keep(game.position, outlook.now.moves)
    elif outlook.now.verdict == Verdict.UNWINNABLE and not game.proven_lost:
        game.lost_at_ply = game.ply
    if outlook.deal and outlook.deal.verdict == Verdict.UNWINNABLE:
        game.lost_at_ply = 0
    elif outlook.deal:
        game.deal = replace(game.deal, line=pack_line(outlook.deal.moves))
    await games.save(turn.session, game, changed=False)


async def hint_from_search(turn: Turn, outlook: Outlook) -> None:
    await learn(turn, outlook)
    if await hint_from_known_lines(turn):
        return
    if turn.game.proven_lost:
        await advise(turn, Advice.LOST)
    else:
        await face_up_hint(turn, Advice.GUESS)


async def known_solution(turn: Turn) -> tuple[Move, ...]:
    """The rest of a winning line; for a won game, the solver's line from the deal."""
    game = turn.game
    if game.won:
        return unpack_line(game.deal.line)
    return await KnownLines(turn.session, game).line_from(game.position)


async def keep_deal_line(turn: Turn, solution: Solution) -> None:
    turn.game.deal = replace(turn.game.deal, line=pack_line(solution.moves))
    await games.save(turn.session, turn.game, changed=False)


@dataclass(frozen=True, slots=True)
class Course:
    """A game's positions, packed, and the last of them that is known to be winnable."""

    variant: Variant
    positions: list[str]
    known: TurningPoint

    def at(self, ply: int) -> Position:
        return unpack_position(self.variant, self.positions[ply])


async def load_course(turn: Turn) -> Course:
    game, lines = turn.game, KnownLines(turn.session, turn.game)
    packed = [*await games.earlier_positions(turn.session, game), pack_position(game.position)]
    ply = await lines.last_known(packed)
    course = Course(game.deal.variant, packed, TurningPoint(None, (), certain=False))
    if ply is None:
        return course
    line = await lines.line_from(course.at(ply))
    return replace(course, known=TurningPoint(ply, line, certain=ply == game.ply))


async def search_turning_point(workers: Workers, course: Course) -> TurningPoint:
    known = course.known.last_winnable
    if course.known.certain:
        return course.known
    found = await workers.deep.run(jobs.turning_point, course.variant, course.positions, known)
    if known is not None and (found.last_winnable is None or found.last_winnable < known):
        return course.known
    return found


async def rewind(turn: Turn, course: Course, point: TurningPoint) -> None:
    game, ply = turn.open_game, point.last_winnable
    if ply is None:
        if not point.certain:
            raise Refusal(Reason.NO_POSITION_TO_REWIND_TO)
        game.lost_at_ply = 0
        await advise(turn, Advice.NEVER_WINNABLE)
        return
    await _remember(turn, course, ply, point)
    if ply == game.ply:
        await advise(turn, Advice.STILL_WINNABLE)
    else:
        await play.rewind(turn, ply)


@dataclass(frozen=True, slots=True)
class Review:
    ply: int  # the last one proven winnable
    position: Position
    played: Move | None  # None if the game ended there
    better: Move
    certain: bool


async def review(turn: Turn, course: Course, point: TurningPoint) -> Review | None:
    """None if no position of the game was found winnable."""
    game, ply = turn.game, point.last_winnable
    if ply is None:
        return None
    await _remember(turn, course, ply, point)
    played = (await games.move_at(turn.session, game, ply + 1)).move if ply < game.ply else None
    return Review(ply, course.at(ply), played, point.line[0], point.certain)


async def _remember(turn: Turn, course: Course, ply: int, point: TurningPoint) -> None:
    await KnownLines(turn.session, turn.game).keep(course.at(ply), point.line)
    if point.certain and ply < turn.game.ply:
        turn.game.lost_at_ply = ply + 1
    await mark_assisted(turn)
