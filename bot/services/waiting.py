"""Work that is too slow for a turn. The turn says to wait, and is then asked for again."""

from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar, cast

from bot.services.answers import JobKind, Objection, Pending, Refusal, Wait
from bot.services.turn import Turn

T = TypeVar("T")


def result_of(
    turn: Turn,
    subject: Hashable,
    work: Callable[[], Coroutine[Any, Any, T]],
    kind: JobKind = JobKind.SEARCH,
) -> T:
    """The first time, it starts the work, which may not touch the turn, and raises Wait."""
    tasks = turn.slow.tasks
    if subject in tasks:
        return cast(T, tasks[subject].result())
    owner = turn.table_key if kind == JobKind.SEARCH else (turn.table_key, turn.actor.id)
    tasks[subject] = turn.workers.background.start(owner, kind, (turn.game.stamp, subject), work)
    raise Wait(pending(turn, kind), tasks[subject], turn.slow)


def pending(turn: Turn, kind: JobKind, variant_id: str = "", deal_kind: str = "") -> Pending:
    return Pending(kind, *_stamp(turn), turn.agreed, variant_id, deal_kind)


def _stamp(turn: Turn) -> tuple[int, int]:
    game = turn.looking_at or turn.seat.game
    return game.stamp if game else (0, 0)


def collect(turn: Turn, wait: Wait) -> None:
    """Hands the work to the repeated turn. Raises Refusal if a newer request took its place."""
    if wait.task.cancelled():
        raise Refusal(Objection.OVERTAKEN)
    wait.task.result()
    turn.slow = wait.work


async def resume(turn: Turn, asked: Pending, wait: Wait | None) -> None:
    """For a request that names no board. Raises Refusal if the game has changed since.

    After a restart there is no `wait`, and the work starts afresh.
    """
    if wait:
        collect(turn, wait)
    if asked.kind != JobKind.DEAL:
        await turn.look_at(asked.game_id)
    if asked.kind != JobKind.REPLAY and _stamp(turn) != (asked.game_id, asked.revision):
        raise Refusal(Objection.OVERTAKEN)
    turn.agreed = asked.agreed
