"""The moves that follow a player's by themselves: safe cards home, and forced moves."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import takewhile

from engine.model.moves import Area, Deal, Move
from engine.model.position import Position, Step
from engine.rules import Status, offers, play, safe_steps, status, steps


@dataclass(frozen=True, slots=True)
class Autoplay:
    safe: bool = False
    forced: bool = False
    line: Sequence[Position] = ()  # veiled: a win that the solver has shown, which it never leaves

    def after(self, chosen: Step) -> list[Step]:
        following = self._following(chosen)
        if following and self.line and (start := chosen.after.veiled()) in self.line:
            ahead = self.line[self.line.index(start) + 1 :]
            return kept_on_line(following, ahead[: len(following)])
        return following

    def _following(self, chosen: Step) -> list[Step]:
        if not _leaves_foundations_alone(chosen.move):  # or the card would go straight back up
            return []
        made = [chosen]
        while True:
            if self.safe:
                made += safe_steps(made[-1].after)
            position = made[-1].after
            if not self.forced or status(position) != Status.PLAYING:
                break
            made += steps(position, takewhile(_leaves_foundations_alone, forced_line(position)))
            if not self.safe or not any(safe_steps(made[-1].after)):
                break
        return made[1:]


NO_AUTOPLAY = Autoplay()


def kept_on_line(following: list[Step], ahead: Collection[Position]) -> list[Step]:
    """As many as end in a win, or in one of the veiled positions that are `ahead`, if any are."""
    kept = list(following)
    while ahead and kept and not kept[-1].after.won and kept[-1].after.veiled() not in ahead:
        kept.pop()
    return kept


def _leaves_foundations_alone(move: Move) -> bool:
    return isinstance(move, Deal) or move.origin.area is not Area.FOUNDATION


def forced_move(position: Position) -> Move | None:
    """The only useful move, if there is exactly one."""
    choices = offers(position)
    return choices[0].move if len(choices) == 1 else None


def forced_line(position: Position) -> tuple[Move, ...]:
    """Forced moves until there is a choice. A card between twin parents is not sent back."""
    moves, seen = [], {position}
    while (move := forced_move(position)) and (position := play(position, move)) not in seen:
        moves.append(move)
        seen.add(position)
    return tuple(moves)
