"""Klondike, as the search and the players see it, and the taps that make its hops."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from operator import lt

from engine.model.cards import Card
from engine.model.moves import DEAL, WASTE, CardMove, Move, Offer
from engine.model.position import Position, Variant
from engine.rules import play_on
from engine.rules.foundations import is_home
from engine.rules.klondike import Klondike
from engine.solver.foundation_space import (
    CARDS,
    HOME,
    NEXT,
    FoundationSpace,
    Transfer,
    destination_of,
    encode,
    homes_of,
    place_of,
)
from engine.solver.klondike.evaluation import cost_of, sight_cost_of
from engine.solver.klondike.hops import SHOWN_BLANK, Spread, board_of
from engine.solver.space import Board


class KlondikeSpace(FoundationSpace):
    patience = 20
    hop_cost = 1
    max_boards = 900_000
    has_long_shots = True

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        assert isinstance(variant.family, Klondike)
        self._family, self._draw = variant.family, variant.family.draw
        self._spare = self._draw == 1

    def spread(self, board: Board) -> Spread:
        return Spread(board, self._draw, self._spare, self.safe_cards)

    def board_of(self, position: Position) -> Board:
        return board_of(position, self._draw)

    def cost(self, board: Board) -> int:
        return cost_of(board, self._spare)

    def sight_cost(self, board: Board) -> float:
        return sight_cost_of(board)

    def shows_blank(self, board: Board) -> bool:
        return SHOWN_BLANK in board

    def successors(self, board: Board) -> Iterable[Board]:
        spread = self.spread(board)
        settled = spread.settled()
        return [after for after, _ in spread.hops()] if settled == board else [settled]

    def long_shots(self, board: Board) -> Iterable[Board]:
        spread = self.spread(board)
        returns = spread.returns(needed=False) if spread.settled() == board else ()
        return [after for after, _ in returns]

    def hop(self, position: Position, board: Board) -> list[Offer]:
        steps = self._steps(self.board_of(position), board)
        if steps is None:
            return [Offer(DEAL)]
        taps = _Taps(self, position)
        taps.make(steps)
        taps.catch_up()
        return taps.offers

    def line(self, position: Position, path: Sequence[Board]) -> tuple[Move, ...]:
        """A safe card waits in the talon until it is needed: Finish may well save its tap."""
        taps = _Taps(self, position)
        for before, after in pairwise(self.straightened(path)):
            # What is safe now may not be once a card returns.
            if any(map(lt, after[:NEXT], before)):
                taps.catch_up()
            taps.make(self._steps(before, after) or ())
        taps.catch_up()
        return tuple(taps.moves)

    def _steps(self, before: Board, after: Board) -> tuple[Transfer, ...] | None:
        """None for a deal."""
        spread = self.spread(before)
        if spread.settled() != before:
            return ()
        hops = chain(spread.hops(), spread.returns(needed=False))
        return next(steps for board, steps in hops if board == after) or None

    def safe_spare_cards(self, position: Position) -> Iterator[int]:
        """In the order of dealing. A board has sent them home, and the rules only the top one."""
        if self._spare:
            safe = self.safe_cards(homes_of(position.foundations))
            yield from (card for card in encode(position.stock + position.waste) if card in safe)

    def offer_for(self, position: Position, step: Transfer) -> Offer | None:
        """The step, or a deal on the way to its card. None if other cards must go home first."""
        card, destination = CARDS[step[0]], destination_of(position, step)
        if destination is None or card not in self._family.takes(position, destination):
            return None
        if place := place_of(position, card):
            move = CardMove(*place, destination)
            return None if self._family.carry_fault(position, move) else Offer(move)
        if card not in position.waste + position.stock:
            return None
        for turns, top in self.talon_in_reach(position):
            if top == card:
                return Offer(CardMove(WASTE, 0, destination), turns)
        return Offer(DEAL)

    def talon_in_reach(self, position: Position) -> Iterator[tuple[int, Card]]:
        yield from ((0, card) for card in position.cards(WASTE))
        yield from self._family.within_reach(position)


class _Taps:
    """Plays steps as a player would: tap by tap, with the safe moves after each."""

    def __init__(self, space: KlondikeSpace, position: Position) -> None:
        self._space = space
        self._position, self.moves = play_on(position)
        self.offers: list[Offer] = []

    def make(self, steps: Iterable[Transfer]) -> None:
        for step in steps:
            card, onto = CARDS[step[0]], step[1]
            while not (onto == HOME and is_home(self._position, card)):
                offer = self._space.offer_for(self._position, step)
                self._tap(offer or next(self._safe_offers()))
                if offer and offer.move != DEAL:
                    break

    def catch_up(self) -> None:
        while offer := next(self._safe_offers(), None):
            self._tap(offer)

    def _safe_offers(self) -> Iterator[Offer]:
        for card in self._space.safe_spare_cards(self._position):
            if offer := self._space.offer_for(self._position, (card, HOME)):
                yield offer

    def _tap(self, offer: Offer) -> None:
        self.offers.append(offer)
        self._position, played = play_on(self._position, offer.moves)
        self.moves += played
