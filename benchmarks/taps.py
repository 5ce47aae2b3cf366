"""Taps a win on the chat's own keyboards, beside a tap for each move of the same lines.

A player follows the solver's line, with the usual settings. Turning a page and opening a list of
fills are taps too. If the solver wins none of the deals in time, the tests' record is followed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC
from pathlib import Path
from statistics import mean

import click

from bot.chat.screens.screen import Op, Press
from bot.chat.screens.table.board import board_screen
from bot.chat.screens.table.move_buttons import TO_CELL
from bot.services.game.automatic import steps_after
from bot.services.table.board import BoardFacts
from bot.services.turn import Moment, News
from bot.wording.links import Identity
from engine.deals import opening
from engine.model.moves import DEAL, WASTE, Area, CardMove, Deal, Move, Offer, Pile
from engine.model.position import Position, Step, Variant
from engine.notation.packing import pack_line, pack_offer, pack_position
from engine.notation.records import Record, parse_record
from engine.rules import after_turns, legal_moves, offers, steps
from engine.rules.foundations import foundation_of, is_home
from engine.solver import solve
from engine.variants import VARIANTS
from language import ENGLISH, catalogue
from storage.models import BoardState, Chat, DealSpec, Game, Report, Selection, Settings, Table

RECORDS = Path(__file__).parents[1] / "tests" / "records"


class Follower:
    """Plays a line as a player can: by the offers, while safe cards leave ahead of their turn."""

    def __init__(self, start: Position, line: Sequence[Move], settings: Settings) -> None:
        self.position, self._start, self._line, self._settings = start, start, line, settings
        self.last_tap: list[Step] = []
        # Only the leftmost empty pile is offered, so the line's piles come to lie elsewhere.
        self._lies_at = {pile: pile for pile in start.variant.family.piles(start)}

    def __iter__(self) -> Iterator[Offer]:
        """Each offer counts as played when the next is asked for."""
        for made in steps(self._start, self._line):
            for offer in self._offers_for(made):
                if self.position.won:
                    return
                yield offer
                chosen = list(steps(self.position, offer.moves))
                self.last_tap = chosen + steps_after(chosen[-1], self._settings)
                self.position = self.last_tap[-1].after

    def _offers_for(self, made: Step) -> Iterator[Offer]:
        move, position = made.move, self.position
        if isinstance(move, Deal):
            if not (position.foundations and position.variant.family.has_waste):
                yield Offer(DEAL)  # a stock that goes round is dealt when its card is wanted
            return
        card = made.moved[0]
        while True:
            position = self.position
            comes_down = move.origin.area is Area.FOUNDATION
            if position.foundations and is_home(position, card) and not comes_down:
                return
            aimed = self._aim(move)
            if aimed is None:
                return
            if move.origin != WASTE or position.top(WASTE) == card:
                legal = aimed in legal_moves(position)
                # The card that it was to lie on has gone home, so it can follow.
                yield Offer(aimed if legal else aimed.to(foundation_of(card)))
                return
            for offer in offers(position):
                if offer.move == aimed and after_turns(position, offer).top(WASTE) == card:
                    yield offer
                    return
            yield Offer(DEAL)

    def _aim(self, move: CardMove) -> CardMove | None:
        """None for a move that only changes which pile is which."""
        position, family = self.position, self.position.variant.family
        origin, destination = self._lies_at[move.origin], self._lies_at[move.destination]
        aimed = CardMove(origin, move.row, destination)
        if position.cards(destination) or destination.area is Area.FOUNDATION:
            return aimed
        if position.stock and not family.has_waste:  # the next deal tells the columns apart
            return aimed
        if family.is_idle(position, aimed):
            self._swap(origin, destination)
            return None
        empty = (pile for pile in family.piles(position) if not position.cards(pile))
        leftmost = next(pile for pile in empty if pile.area is destination.area)
        self._swap(leftmost, destination)
        return aimed.to(leftmost)

    def _swap(self, one: Pile, other: Pile) -> None:
        swapped = {one: other, other: one}
        self._lies_at = {pile: swapped.get(at, at) for pile, at in self._lies_at.items()}


def next_press(shown: Sequence[Press], position: Position, offer: Offer) -> Press:
    """The button on this keyboard that plays the offer, or else leads towards it."""
    move, packed = offer.move, pack_offer(offer)
    if isinstance(move, Deal):
        return next(press for press in shown if press.op == Op.DEAL)
    wanted = [Press(Op.TAP, packed), Press(Op.PUT, packed)]
    if move.destination.area is Area.RESERVE:
        wanted.append(Press(Op.FILL, TO_CELL))
    elif move.destination.area is Area.COLUMN and not position.cards(move.destination):
        wanted.append(Press(Op.FILL, f"t{move.destination.number}"))
        wanted += [press for press in shown if press.op == Op.FILL and press.argument != TO_CELL]
    pages = [press for press in shown if press.op == Op.PAGE]
    return next(press for press in [*wanted, *pages[-1:]] if press in shown)


def _keyboard(position: Position, state: BoardState) -> list[Press]:
    game = Game(1, 1, 0, "", DealSpec(position.variant, 1, ()), position, acted_at=0)
    chat = Chat(1, 1, "", Settings(), reachable=True, greeted=True, photos_refused_at=None)
    table, moment = Table(1, 0, state=state), Moment(0, UTC)
    facts = BoardFacts(chat, table, game, None, moment, None, None, None, False, None, False)
    rows = board_screen(catalogue(ENGLISH), facts, Identity("bot", inline_mode=False)).rows
    return [button.press for row in rows for button in row if button.press]


def taps_to_win(record: Record) -> int:
    start = opening(record.variant, record.number)
    player, taps, before = Follower(start, record.moves, Settings()), 0, start
    for offer in player:
        # The caption's length decides how many rows there is room for.
        line = [made.move for made in player.last_tap]
        state = BoardState(
            Report(News.MOVED, tap_line=pack_line(line), tap_start=pack_position(before))
        )
        before = player.position
        for _ in range(20):
            taps += 1
            shown = _keyboard(before, state)
            if Press(Op.FINISH) in shown:
                return taps
            press = next_press(shown, before, offer)
            if press.op == Op.PAGE:
                state = replace(state, page=int(press.argument))
            elif press.op == Op.FILL:
                target = int(press.argument[1:]) if press.argument[1:] else None
                to_cell = press.argument == TO_CELL
                state = replace(
                    state, selection=Selection(1, filling=True, target=target, to_cell=to_cell)
                )
            else:
                break
        else:
            raise AssertionError(f"no button plays {offer} in deal {record.number}")
    assert player.position.won
    return taps


def _wins(variant: Variant, deals: int, seconds: float) -> list[Record]:
    lines = ((n, solve(opening(variant, n), seconds=seconds).moves) for n in range(1, deals + 1))
    found = [Record(variant, number, line) for number, line in lines if line]
    return found or [parse_record((RECORDS / f"{variant.id}.txt").read_text())]


@click.command(help=__doc__)
@click.option("--deals", default=20, help="The first so many of each variant.")
@click.option("--seconds", default=1.0, help="Of CPU, for the solver on each deal.")
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
def main(deals: int, seconds: float, ids: tuple[str, ...]) -> None:
    print(f"{'':17} wins  moves   taps")
    for variant in map(VARIANTS.__getitem__, ids or VARIANTS):
        wins = _wins(variant, deals, seconds)
        moves, taps = mean(len(win.moves) for win in wins), mean(map(taps_to_win, wins))
        print(f"{variant.id:17} {len(wins):4} {moves:6.0f} {taps:6.0f}", flush=True)


if __name__ == "__main__":
    main()
