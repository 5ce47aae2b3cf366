"""The one source of legality: what may be played, and what follows. Each family has its say."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache

from engine.model.cards import Card
from engine.model.errors import IllegalMove, Rule
from engine.model.moves import (
    COLUMN,
    DEAL,
    FOUNDATION,
    PLACE,
    RESERVE,
    CardMove,
    Deal,
    Move,
    Offer,
    Pile,
)
from engine.model.position import Column, Position, Step

_NO_SUCH = {COLUMN: Rule.NO_SUCH_COLUMN, RESERVE: Rule.NO_SUCH_SLOT}


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


def legal_moves(position: Position) -> list[Move]:
    """Every move that `play` accepts, idle ones included."""
    if position.won:
        return []
    family = position.variant.family
    piles = family.piles(position)
    takers: dict[Card, list[Pile]] = {}
    empty: list[tuple[Pile, frozenset[Card]]] = []  # these come last, and may take any card
    for pile in piles:
        cards = family.takes(position, pile)
        if cards and not position.cards(pile):
            empty.append((pile, cards))
        else:
            for card in cards:
                takers.setdefault(card, []).append(pile)
    wanted = set(takers).union(*[cards for _, cards in empty])
    moves: list[Move] = []
    for origin in piles:
        lying, first = position.cards(origin), len(moves)
        if wanted.isdisjoint(lying):
            continue
        for row in range(len(lying) - 1, position.face_down(origin) - 1, -1):
            if (card := lying[row]) not in wanted:
                continue
            if family.lift_fault(position, origin, row):
                break  # nor can any card under it be lifted
            moves[first:first] = [
                move
                for pile in (*takers.get(card, ()), *[p for p, cards in empty if card in cards])
                if pile != origin
                and not family.carry_fault(position, move := CardMove(origin, row, pile))
            ]
    return moves if family.deal_fault(position) else [*moves, DEAL]


def check_pile(position: Position, pile: Pile) -> None:
    count = position.variant.family.count(position, pile.area)
    if not count:
        rule = Rule.NO_RESERVE if pile.area is RESERVE else Rule.NO_SUCH_AREA
        raise IllegalMove(rule, pile=pile)
    if not 0 <= pile.number < count:
        raise IllegalMove(_NO_SUCH.get(pile.area, Rule.NO_SUCH_PILE), count=count, pile=pile)


def card_at(position: Position, pile: Pile, row: int) -> Card:
    """Raises IllegalMove if no card lies face up there."""
    check_pile(position, pile)
    cards = position.cards(pile)
    if not cards:
        if pile.area is COLUMN:
            raise IllegalMove(Rule.EMPTY_COLUMN, column=pile.number)
        played = pile.area is RESERVE and position.variant.family.has_reserve
        raise IllegalMove(Rule.EMPTY_SLOT if played else Rule.EMPTY_PILE, pile=pile)
    if row < 0:
        raise IllegalMove(Rule.ROWS_START_AT_ONE)
    if row >= len(cards):
        raise IllegalMove(Rule.NO_SUCH_ROW, column=pile.number, count=len(cards))
    if row < position.face_down(pile):
        raise IllegalMove(Rule.FACE_DOWN)
    return cards[row]


def fault_of(position: Position, move: CardMove) -> IllegalMove | None:
    family = position.variant.family
    origin, destination = move.origin, move.destination
    check_pile(position, destination)
    card = card_at(position, origin, move.row)
    if origin == destination:
        if origin.area is COLUMN:
            return IllegalMove(Rule.SAME_COLUMN, card)
        return family.lift_fault(position, origin, move.row) or IllegalMove(Rule.SAME_PILE, card)
    if fault := family.lift_fault(position, origin, move.row):
        # A pile that takes one card at a time does not care what order the others are in.
        return (destination.area is not COLUMN and family.carry_fault(position, move)) or fault
    if card not in family.takes(position, destination):
        return family.misfit(position, card, destination)
    return family.carry_fault(position, move)


def check(position: Position, move: Move) -> None:
    """Raises IllegalMove, with the rule that the move breaks."""
    if position.won:
        raise IllegalMove(Rule.GAME_WON)
    family = position.variant.family
    fault = family.deal_fault(position) if isinstance(move, Deal) else fault_of(position, move)
    if fault:
        raise fault


def step(position: Position, move: Move) -> Step:
    check(position, move)
    family = position.variant.family
    if isinstance(move, Deal):
        return family.deal(position)
    origin, destination = move.origin, move.destination
    packet = position.cards(origin)[move.row :]
    after = _moved(position, origin, move.row, destination, packet)
    made = Step(move, after, packet, position.top(destination), (), ())
    return family.settle(made, (origin, destination))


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


def moving_card(position: Position, move: CardMove) -> Card:
    """The face-up card that a move picks up; raises IllegalMove if there is none."""
    return card_at(position, move.origin, move.row)


def play(position: Position, move: Move) -> Position:
    return step(position, move).after


def steps(position: Position, moves: Iterable[Move]) -> Iterator[Step]:
    for move in moves:
        made = step(position, move)
        position = made.after
        yield made


def positions_along(start: Position, moves: Iterable[Move]) -> list[Position]:
    """The start, and the position after each move."""
    return [start, *(made.after for made in steps(start, moves))]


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


def after_safe_steps(position: Position) -> Position:
    for made in safe_steps(position):
        position = made.after
    return position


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


def _moved(position: Position, origin: Pile, row: int, target: Pile, packet: Column) -> Position:
    columns, reserve = list(position.columns), list(position.reserve)
    homes, waste = list(position.foundations), position.waste
    area, at = origin
    if area is COLUMN or area is PLACE:
        columns[at] = columns[at][:row]
    elif area is RESERVE:
        reserve[at] = None
    elif area is FOUNDATION:
        homes[at] -= 1
    else:
        waste = waste[:-1]
    area, at = target
    if area is COLUMN:
        columns[at] += packet
    elif area is RESERVE:
        reserve[at] = packet[0]
    elif area is FOUNDATION:
        homes[at] += 1
    else:  # what lies under the waste's top card never comes back
        waste = packet
    return Position(  # far quicker than `replace`
        position.variant,
        tuple(columns),
        position.hidden,
        position.stock,
        tuple(reserve),
        position.runs,
        tuple(homes),
        waste,
        position.stock_seen,
    )
