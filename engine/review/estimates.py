"""What a game's decisions cost, by the face-up player's estimate. None of it is proof."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from time import monotonic

from engine.coach.habits import Habit, habit_of
from engine.coach.locks import lock_after, visible_lock
from engine.coach.shortcuts import first_offer
from engine.hint import chances, chances_after, plan
from engine.model.moves import Move, Offer
from engine.model.position import Position
from engine.rules import offers, play_all

_POINTS = 60  # of a game at which its chances are estimated
_GLANCED_AT = 150  # decisions
_WEIGHED = 16  # of those, with a plan each way
_ALWAYS_WEIGHED = 3  # however late it is
_LEAST_COST = 0.01
_LEAST_SHARE, _NOISE = 0.1, 0.002  # of chances that are small to begin with
_NAMED = 2


@dataclass(frozen=True, slots=True)
class Decision:
    ply: int  # how many moves came before it
    position: Position
    played: Offer
    better: tuple[Offer, ...]  # the face-up player's plan
    played_chances: float
    better_chances: float
    habit: Habit | None

    @property
    def cost(self) -> float:
        return self.better_chances - self.played_chances

    @property
    def matters(self) -> bool:
        return self.cost >= min(_LEAST_COST, max(_LEAST_SHARE * self.better_chances, _NOISE))


def spread(count: int, most: int) -> list[int]:
    """At most so many indexes below `count`, evenly, with the first and the last."""
    if count <= most:
        return list(range(count))
    return [index * (count - 1) // (most - 1) for index in range(most)]


def estimates(positions: Sequence[Position]) -> list[float]:
    """The chances in each position. In a long game, those between the points are interpolated."""
    found: list[float] = []
    for index in spread(len(positions), _POINTS):
        position = positions[index]
        value = 1 if position.won else 0 if visible_lock(position) else chances(position)
        last, gap = found[-1] if found else value, index + 1 - len(found)
        found += [last + (value - last) * step / gap for step in range(1, gap + 1)]
    return found


def choices(positions: Sequence[Position], moves: Sequence[Move]) -> list[tuple[int, Offer]]:
    """The taps that took thought, each after its ply. Of a very long game, a sample."""

    def every() -> Iterator[tuple[int, Offer]]:
        ply = 0
        while ply < len(moves):
            position = positions[ply]
            offer = first_offer(position, moves[ply : ply + 60])
            if offer.move != position.variant.family.safe_move(position):
                yield ply, offer
            ply += len(offer.moves)

    taps = list(every())
    sample = (taps[index] for index in spread(len(taps), _GLANCED_AT))
    return [(ply, offer) for ply, offer in sample if len(offers(positions[ply])) > 1]


def chances_of(position: Position, offer: Offer) -> float:
    is_lost = not offer.turns and lock_after(position, offer.move)
    return 0 if is_lost else chances_after(position, offer)


def weigh(positions: Sequence[Position], ply: int, played: Offer) -> Decision | None:
    """Each way is followed to the end of its plan. None if the player's way is the plan's."""
    position, earlier = positions[ply], positions[:ply]
    better = plan(position, earlier)
    if not better or better[0] == played:
        return None
    after, own = play_all(position, played.moves), [played]
    if after.unseen == position.unseen:
        own += plan(after, [*earlier, position])
    own_chances, best = _at_the_end(position, own), _at_the_end(position, better)
    return Decision(ply, position, played, better, own_chances, best, habit_of(position, played))


def _at_the_end(position: Position, line: Sequence[Offer]) -> float:
    for offer in line[:-1]:
        position = play_all(position, offer.moves)
    return chances_of(position, line[-1])


def costliest(
    positions: Sequence[Position], moves: Sequence[Move], lost: int | None, until: float = inf
) -> tuple[tuple[Decision, ...], dict[Habit, int]]:
    """The decisions that cost most, and how often the game shows each habit.

    Those made before the ply at which it was `lost` come first.
    """
    habits: Counter[Habit] = Counter()
    suspects: list[tuple[bool, float, int, Offer]] = []
    for ply, offer in choices(positions, moves):
        position = positions[ply]
        if visible_lock(position) or (len(suspects) > _WEIGHED and monotonic() >= until):
            break
        if habit := habit_of(position, offer):
            habits[habit] += 1
        now = chances(position)
        # A move that shows a card cannot be made good later, and so is the likelier to cost.
        is_final = positions[ply + len(offer.moves)].unseen < position.unseen
        doubt = now - chances_of(position, offer) + now * (0.2 * bool(habit) + 0.1 * is_final)
        suspects.append((lost is not None and ply >= lost, -doubt, ply, offer))

    found: list[Decision] = []
    for count, (_, _, ply, offer) in enumerate(sorted(suspects, key=lambda each: each[:3])):
        is_enough = count >= (_WEIGHED if found else 3 * _WEIGHED)
        if is_enough or (count >= _ALWAYS_WEIGHED and monotonic() >= until):
            break
        if (decision := weigh(positions, ply, offer)) and decision.matters:
            found.append(decision)
    found.sort(key=lambda each: (lost is not None and each.ply >= lost, -each.cost))
    return tuple(_distinct(found))[:_NAMED], dict(habits)


def _distinct(decisions: Sequence[Decision]) -> Iterator[Decision]:
    """A move that was passed over again and again is one lesson."""
    advised = set()
    for decision in decisions:
        if decision.better[0] not in advised:
            advised.add(decision.better[0])
            yield decision
