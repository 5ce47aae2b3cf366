"""The one source of legality: what may be played, and what follows. Each family has its say."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache

from engine.cards import Card
from engine.families.family import Step as Step
from engine.families.scorpion.rules import awaits_stock as awaits_stock
from engine.moves import Area, CardMove, Move, Offer, Pile
from engine.position import Position


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


def fits(position: Position, card: Card, target: int) -> bool:
    return card in position.variant.family.takes(position, Pile(Area.COLUMN, target))


def legal_moves(position: Position) -> list[Move]:
    """Every move that `play` accepts, idle ones included."""
    return position.variant.family.legal_moves(position)


def is_idle(position: Position, move: Move) -> bool:
    """Whether a legal move only shifts a whole pile sideways, to no effect."""
    return position.variant.family.is_idle(position, move)


def useful_moves(position: Position) -> list[Move]:
    """None idle, and of empty columns or cells that are alike, only the leftmost."""
    return position.variant.family.useful_moves(position)


def offers(position: Position) -> list[Offer]:
    """All that one tap can do: the useful moves, and those of cards seen in the stock."""
    return position.variant.family.offers(position)


@lru_cache(maxsize=256)  # a position is asked about when it is reached, and again when it is drawn
def status(position: Position) -> Status:
    if position.won:
        return Status.WON
    return Status.STUCK if position.variant.family.is_stuck(position) else Status.PLAYING


def check_column(position: Position, column: int) -> None:
    position.variant.family.check_pile(position, Pile(Area.COLUMN, column))


def moving_card(position: Position, move: CardMove) -> Card:
    """The face-up card that a move picks up; raises IllegalMove if there is none."""
    return position.variant.family.card_at(position, move.origin, move.row)


def check(position: Position, move: Move) -> None:
    """Raises IllegalMove, with the rule that the move breaks."""
    position.variant.family.check(position, move)


def step(position: Position, move: Move) -> Step:
    return position.variant.family.step(position, move)


def play(position: Position, move: Move) -> Position:
    return step(position, move).after


def steps(position: Position, moves: Iterable[Move]) -> Iterator[Step]:
    for move in moves:
        made = step(position, move)
        position = made.after
        yield made


def play_all(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = play(position, move)
    return position


def after_turns(position: Position, offer: Offer) -> Position:
    """Where the offer's own move is made, as foreseen: the turns show no unseen card."""
    return play_all(position.veiled(), offer.moves[:-1]) if offer.turns else position


def safe_steps(position: Position) -> Iterator[Step]:
    """Sends home, one by one, the cards that go there by themselves."""
    while move := position.variant.family.automatic_move(position):
        made = step(position, move)
        position = made.after
        yield made


def play_on(position: Position, moves: Sequence[Move] = ()) -> tuple[Position, list[Move]]:
    """Plays the moves, and then every safe one. Returns where that leads, and all it played."""
    position, played = play_all(position, moves), list(moves)
    while move := position.variant.family.safe_move(position):
        position = play(position, move)
        played.append(move)
    return position, played


def describe(position: Position) -> dict[str, object]:
    """All that a player can see and do, as `replay --json` prints it."""
    seen = position.variant.family.describe(position)
    return {**seen, "legal": sorted(map(str, legal_moves(position))), "status": status(position)}
