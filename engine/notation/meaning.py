"""Which legal move a phrase means, in a position."""

from typing import NamedTuple

from engine.model.cards import Card
from engine.model.errors import AmbiguousMove, IllegalMove, Rule
from engine.model.moves import DEAL, WASTE, Area, CardMove, Deal, Offer, Pile
from engine.model.position import Goal, Position, Step
from engine.notation.causes import Aim, Pickup, why_not
from engine.notation.phrases import ONE_IF_EMPTY, InColumn, InReserve, OfRank, Phrase
from engine.rules import card_at, check, check_pile, is_idle, legal_moves, play_all, useful_moves
from engine.rules.foundations import is_home


class Wish(NamedTuple):
    """A phrase, set on the table."""

    position: Position  # after the turns
    turns: int
    pickups: list[Pickup]
    aim: Aim


def meant(position: Position, phrase: Phrase | Deal) -> Offer:
    """Raises IllegalMove or AmbiguousMove."""
    if isinstance(phrase, Deal):
        check(position, phrase)
        return Offer(phrase)
    if position.won:
        raise IllegalMove(Rule.GAME_WON)
    position, turns, pickups, aim = wish(position, phrase)
    if len(pickups) == 1 and isinstance(aim, Pile):
        move = CardMove(pickups[0].pile, pickups[0].row, aim)
        check(position, move)
        return Offer(move, turns)

    any_row = isinstance(phrase.source, InColumn) and phrase.source.row is None
    # A sequence moves as a whole, even idly, so it is not enough to look at the useful moves.
    as_a_whole = any_row and not position.variant.family.lifts_any_card
    spots = {(pickup.pile, pickup.row) for pickup in pickups}
    for moves in (legal_moves,) if as_a_whole else (useful_moves, legal_moves):
        fitting = [
            move
            for move in moves(position)
            if isinstance(move, CardMove)
            and (move.origin, move.row) in spots
            and _lands_on(position, move, aim)
        ]
        if fitting and as_a_whole:
            fitting = _longest(position, fitting)
        if fitting and aim is None:
            fitting = _sensible(position, fitting)
        if fitting and all(is_idle(position, move) for move in fitting):  # any empty pile will do
            fitting = [move for move in fitting if move.destination == fitting[0].destination]
        if len(fitting) > 1 and phrase.cards is None:
            raise AmbiguousMove(tuple(fitting), turns)
        if fitting:
            return Offer(fitting[0], turns)
    if isinstance(phrase.source, OfRank):  # one of them stands for all
        pickups = pickups[:1]
    raise why_not(position, pickups, aim, any_row)


def passed_over(played: list[Step], phrase: Phrase | Deal) -> bool:
    """Whether the phrase names a move that was played for the player, which it then strikes off."""
    named = next((made for made in played if _names(phrase, made)), None)
    if named:
        played.remove(named)
    return named is not None


def _names(phrase: Phrase | Deal, made: Step) -> bool:
    move, position = made.move, made.after
    if isinstance(phrase, Deal) or isinstance(move, Deal):
        return phrase == move
    source, aim = phrase.source, phrase.target
    if isinstance(aim, InColumn | InReserve):
        aim = _pile(position, aim)
    if aim is not None and aim not in (move.destination, move.destination.area, made.onto):
        return False
    if isinstance(source, Card):
        return source == made.moved[0]
    if isinstance(source, OfRank):
        return source.rank == made.moved[0].rank
    row = source.row if isinstance(source, InColumn) else None
    return _pile(position, source) == move.origin and row in (None, move.row)


def wish(position: Position, phrase: Phrase) -> Wish:
    """Raises IllegalMove if the phrase names a pile or a card that is not there."""
    source, aim = phrase.source, phrase.target
    if isinstance(aim, InColumn | InReserve):
        aim = _pile(position, aim)
    if isinstance(aim, Pile | Area):
        check_pile(position, aim if isinstance(aim, Pile) else Pile(aim))
    if phrase.onto and isinstance(aim, Pile) and position.top(aim) != phrase.onto:
        raise IllegalMove(Rule.DOES_NOT_END_IN, other=phrase.onto, pile=aim)
    if isinstance(source, Card) and phrase.origin:
        return _find_in(position, source, _pile(position, phrase.origin), aim)
    if isinstance(source, Card):
        return _find(position, source, aim)
    if isinstance(source, OfRank):
        return _find_rank(position, source.rank, aim)
    pile = _pile(position, source)
    row = source.row if isinstance(source, InColumn) else 0
    if row is not None:
        return Wish(position, 0, [Pickup(pile, row, card_at(position, pile, row))], aim)
    check_pile(position, pile)
    cards = position.cards(pile)
    card_at(position, pile, len(cards) - 1)
    area = aim.area if isinstance(aim, Pile) else aim
    alone = isinstance(area, Area) and area is not Area.COLUMN  # it takes one card at a time
    if phrase.cards == ONE_IF_EMPTY and isinstance(aim, Pile):
        alone = not position.cards(aim)
    rows = range(len(cards) - 1 if alone else position.face_down(pile), len(cards))
    if phrase.cards and phrase.cards != ONE_IF_EMPTY:
        if phrase.cards > len(cards):
            raise IllegalMove(Rule.NO_SUCH_ROW, column=pile.number, count=len(cards))
        rows = rows[-phrase.cards :][:1]
    return Wish(position, 0, [Pickup(pile, row, cards[row]) for row in rows], aim)


def _pile(position: Position, named: InColumn | InReserve | Pile) -> Pile:
    if isinstance(named, InColumn):
        return Pile(position.variant.family.tableau, named.column)
    return Pile(Area.RESERVE, named.slot) if isinstance(named, InReserve) else named


def _find(position: Position, card: Card, aim: Aim) -> Wish:
    family = position.variant.family
    if position.foundations and is_home(position, card):
        # It comes back only if the player says where to: the bot may just have sent it home.
        to_column = aim is Area.COLUMN or isinstance(aim, Card) or _is_column(aim)
        if not to_column or card not in position.cards_in_sight():
            raise IllegalMove(Rule.ALREADY_HOME, card)
    if found := [Pickup(*each) for each in family.in_sight(position) if each[2] == card]:
        return Wish(position, 0, found, aim)
    for turns, reached in family.within_reach(position):
        if reached == card:
            return Wish(play_all(position, [DEAL] * turns), turns, [Pickup(WASTE, 0, card)], aim)
    passed = card in position.waste or (position.stock_seen and card in position.stock)
    raise IllegalMove(Rule.OUT_OF_REACH if passed else Rule.NOT_IN_SIGHT, card)


def _find_rank(position: Position, rank: int, aim: Aim) -> Wish:
    in_sight = (Pickup(*each) for each in position.variant.family.in_sight(position))
    in_play = (each for each in in_sight if each.pile.area is not Area.FOUNDATION)
    if found := [each for each in in_play if each.card.rank == rank]:
        return Wish(position, 0, found, aim)
    raise IllegalMove(Rule.RANK_NOT_IN_SIGHT)


def _find_in(position: Position, card: Card, pile: Pile, aim: Aim) -> Wish:
    family = position.variant.family
    check_pile(position, pile)
    in_sight = (Pickup(*each) for each in family.in_sight(position))
    if found := [each for each in in_sight if (each.pile, each.card) == (pile, card)]:
        return Wish(position, 0, found, aim)
    raise IllegalMove(Rule.NOT_IN_PILE, card, pile=pile)


def _is_column(aim: Aim) -> bool:
    return isinstance(aim, Pile) and aim.area is Area.COLUMN


def _lands_on(position: Position, move: CardMove, aim: Aim) -> bool:
    if aim is None or isinstance(aim, Pile):
        return aim in (None, move.destination)
    onto = position.top(move.destination)
    if isinstance(aim, Card):
        return onto == aim
    return move.destination.area is aim and (aim is not Area.COLUMN or onto is None)


def _longest(position: Position, moves: list[CardMove]) -> list[CardMove]:
    """Of one column's moves into empty piles, the longest into the first; else all of them."""
    first = min(moves, key=lambda move: move.row)
    if position.cards(first.destination):
        return moves
    if is_idle(position, first):  # then a part of the column may be meant
        return [move for move in moves if move.destination == first.destination]
    return [first]


def _sensible(position: Position, moves: list[CardMove]) -> list[CardMove]:
    """Those that a player can mean by a card alone."""
    family = position.variant.family

    def doubt(move: CardMove) -> int:
        card, onto = position.cards(move.origin)[move.row], position.top(move.destination)
        if move.destination.area is Area.FOUNDATION:
            return 0 if card.rank <= 2 or family.is_safe(position, move.origin, card) else 1
        if onto is None:
            return 3
        return 2 if family.goal is Goal.RUNS and onto.suit != card.suit else 1

    least = min(map(doubt, moves))
    return [move for move in moves if doubt(move) == least]
