"""Asking a puzzle and answering it. Nothing here but `play_on` touches the game in hand."""

from collections.abc import Container
from dataclasses import dataclass

from bot.services.answers import Ask, Objection, Refusal
from bot.services.coach.assistance import mark_assisted
from bot.services.game import deals, play, results
from bot.services.game.lines import KnownLines
from bot.services.puzzles.rating import NEWCOMER, best_match, rated
from bot.services.turn import Turn
from engine.deals import dealt_order
from engine.model.position import Variant
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.shipped import by_likeness, difficulties, shipped_puzzle
from engine.rules import steps
from storage.chats import chats
from storage.models import PUZZLE, DealSpec, Ending
from storage.progress import puzzles
from storage.progress.puzzles import Count, FirstAnswer, Rating


@dataclass(frozen=True, slots=True)
class Posed:
    """A puzzle, as it stands for the actor."""

    puzzle: Puzzle
    rating: int
    first: FirstAnswer | None = None
    instead_of: Variant | None = None  # the game that was wanted, which has none left

    @property
    def is_own(self) -> bool:
        return shipped_puzzle(self.puzzle.id) is None


async def find_next(turn: Turn, variant: Variant, *, named: bool) -> Posed | None:
    """The same until it is answered. A mistake of their own comes first, but never at a group's
    table, nor in place of a game that they have `named`."""
    session, user_id = turn.session, turn.actor.id
    if not turn.chat.is_group:
        for row in await puzzles.mistakes_due(session, user_id, turn.moment.now):
            if (own := Puzzle.unpacked(row)).variant == variant or not named:
                return Posed(own, round((await _rating(turn)).mean))
    return await _nearest(turn, variant, await puzzles.answered(session, user_id), user_id)


async def next_puzzle(turn: Turn, variant: Variant, *, named: bool) -> Posed:
    return _required(await find_next(turn, variant, named=named))


async def next_for_group(turn: Turn, variant: Variant, after: str = "") -> Posed:
    """One that is new to the group, near the asker's rating. `after` must still be its latest."""
    posed = await puzzles.posed(turn.session, turn.chat.id)
    if after and posed[-1:] != [after]:
        raise Refusal(Objection.NEWER_PUZZLE)
    known = {*posed, *await puzzles.answered(turn.session, turn.actor.id)}
    found = _required(await _nearest(turn, variant, known, turn.chat.id))
    await puzzles.pose(turn.session, turn.chat.id, found.puzzle.id)
    return found


def _required(found: Posed | None) -> Posed:
    if found is None:
        raise Refusal(Objection.NO_PUZZLES_LEFT)
    return found


async def _nearest(turn: Turn, wanted: Variant, known: Container[str], who: int) -> Posed | None:
    rating = await _rating(turn)
    for variant in by_likeness(wanted):
        left = {id_: each for id_, each in difficulties(variant).items() if id_ not in known}
        if left and (puzzle := shipped_puzzle(best_match(rating, left, who))):
            return Posed(puzzle, round(rating.mean), None, None if variant == wanted else wanted)
    return None


async def _rating(turn: Turn) -> Rating:
    return await puzzles.rating(turn.session, turn.actor.id) or NEWCOMER


async def look_up(turn: Turn, puzzle_id: str) -> Posed:
    session, user_id, puzzle = turn.session, turn.actor.id, shipped_puzzle(puzzle_id)
    if puzzle is None:
        row = await puzzles.mistake(session, user_id, puzzle_id, turn.moment.now)
        if row is None or turn.chat.is_group:
            raise Refusal(Objection.NO_SUCH_PUZZLE)
        puzzle = Puzzle.unpacked(row)
    first = await puzzles.first_answer(session, user_id, puzzle_id)
    return Posed(puzzle, round((await _rating(turn)).mean), first)


async def answer(turn: Turn, puzzle_id: str, choice: int) -> Posed:
    """Only the first counts, wherever it was given. They have seen the answer to their own
    mistake in its review, so that one is not rated."""
    turn.require_person()
    session, user_id = turn.session, turn.actor.id
    # This write comes first, so that an answer in another chat waits until this one is stored.
    await chats.reserve(session, user_id)
    posed = await look_up(turn, puzzle_id)
    if choice not in range(len(posed.puzzle.choices)):
        raise Refusal(Objection.BAD_BUTTON)
    if turn.chat.is_group:
        await count_in(turn, turn.chat.id, puzzle_id)
    if posed.first:
        return posed
    solved, points = choice == posed.puzzle.right, None
    if not posed.is_own:
        rating = rated(await _rating(turn), posed.puzzle.difficulty, solved)
        await puzzles.keep_rating(session, user_id, rating)
        points = round(rating.mean) - posed.rating
    await puzzles.add_answer(session, user_id, puzzle_id, FirstAnswer(choice, solved, points))
    return await look_up(turn, puzzle_id)


async def count_in(turn: Turn, group_id: int, puzzle_id: str) -> None:
    """If that group was asked it, the actor's first answer counts there, whenever it is given."""
    await puzzles.add_to_group(turn.session, turn.actor.id, group_id, puzzle_id)


async def group_count(turn: Turn, puzzle_id: str) -> Count:
    return await puzzles.group_count(turn.session, turn.chat.id, puzzle_id)


async def latest_of_group(turn: Turn) -> Puzzle | None:
    posed = await puzzles.posed(turn.session, turn.chat.id)
    return shipped_puzzle(posed[-1]) if posed else None


async def own_count(turn: Turn) -> Count:
    return await puzzles.own_count(turn.session, turn.actor.id)


async def play_on(turn: Turn, puzzle_id: str) -> None:
    """From the right move, which must be no secret: to the actor, or to a group at the table."""
    posed = await look_up(turn, puzzle_id)
    if posed.first is None or turn.chat.is_group:
        raise Refusal(Objection.BAD_BUTTON)
    puzzle, variant = posed.puzzle, posed.puzzle.variant
    # If that cost nothing, a puzzle would be the way out of any losing game.
    if (held := turn.seat.game) and not held.ending and results.is_a_loss(held, Ending.SET_ASIDE):
        turn.ask(Ask.SET_ASIDE)
    await deals.ask_before_replacing(turn)
    order = dealt_order(variant, puzzle.deal)
    await deals.start(turn, DealSpec(variant, puzzle.deal, order, kind=PUZZLE))
    set_aside = turn.state.report.set_aside
    await mark_assisted(turn)
    await KnownLines(turn.session, turn.game).keep(puzzle.position, puzzle.win)
    if puzzle.moves:
        await play.advance(turn, list(steps(turn.game.position, puzzle.moves)), automatic=())
    await play.move(turn, puzzle.win[0])
    turn.show(turn.state.with_report(set_aside=set_aside))
