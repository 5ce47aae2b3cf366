"""Pick mode: a pile, a card, and where it goes. The player finds the move, not the keyboard."""

from collections.abc import Sequence

from bot.chat.screens.screen import Button, Op, Rows, button, in_rows
from bot.chat.screens.table.move_buttons import (
    WIDTH,
    liftable_rows,
    moves_look_alike,
    offer_button,
    paged,
)
from bot.services.game.selection import selected_pickup
from engine.coach.ranking import ranked_offers
from engine.model.moves import WASTE, Area, CardMove, Pile
from engine.model.position import Position
from engine.notation.packing import pack_move
from engine.rules import legal_moves, moving_card
from engine.rules.foundations import foundation_of
from language import Catalogue
from storage.models import BoardState


def pick_rows(
    say: Catalogue, position: Position, state: BoardState, extras: Sequence[Button], rows: int
) -> Rows:
    """`rows` is how many leave the picture in view. Only what is a mere shortcut gives way."""
    if pickup := selected_pickup(state):
        chosen = button(f"✓ {moving_card(position, pickup)}", Op.CANCEL, style="primary")
        return in_rows([chosen, *_targets(say, position, pickup)], 4)
    if state.selection.column is not None:
        pile, twins = Pile(Area.COLUMN, state.selection.column), position.variant.has_twins
        cards = [
            _pickup((f"{row + 1}: " if twins else "") + str(position.cards(pile)[row]), pile, row)
            for row in liftable_rows(position, pile)
        ]
        chosen = button(f"✓ {pile}", Op.CANCEL, style="primary")
        return in_rows([chosen, *paged(say, cards, state.page)], 4 if twins else 6)
    return _source_rows(say, position, extras, rows)


def _pickup(label: str, pile: Pile, row: int = 0) -> Button:
    return button(label, Op.CARD, pack_move(CardMove(pile, row, Pile(Area.COLUMN))))


def _source_rows(say: Catalogue, position: Position, extras: Sequence[Button], room: int) -> Rows:
    tableau: list[Button] = []
    beside: list[Button] = []
    for pile in position.variant.family.piles(position):
        rows, card = liftable_rows(position, pile), position.top(pile)
        if not rows:
            continue
        if pile.area is Area.PLACE:  # which has only one way to go
            tableau.append(button(str(card), Op.PUT, pack_move(CardMove(pile, 0, WASTE))))
        elif pile == WASTE:
            beside.insert(0, _pickup(f"{pile} {card}", pile))
        elif pile.area is Area.FOUNDATION:
            if any(isinstance(m, CardMove) and m.origin == pile for m in legal_moves(position)):
                beside.append(_pickup(f"{pile} {card}", pile))
        elif pile.area is Area.RESERVE:
            beside.append(_pickup(f"{pile} {card}", pile))
        elif len(rows) == 1 and not moves_look_alike(position):
            tableau.append(_pickup(str(pile), pile, rows[0]))
        else:
            tableau.append(button(str(pile), Op.COLUMN, pile.number))
    if moves_look_alike(position):
        return [extras, *in_rows(tableau + beside, 7)]
    widest = 8 if position.variant.family.tableau is Area.COLUMN else 7  # a card's label is longer
    piles = in_rows(tableau, widest if len(tableau) <= widest else (len(tableau) + 1) // 2)
    if not position.variant.family.has_waste:
        return [extras, beside, *piles]
    # The picture does not show the stock's cards, so there is nothing to find.
    stock = [offer_button(say, position, each) for each in ranked_offers(position) if each.turns]
    above = [*extras, *beside]
    spare = max((room - len(piles)) * WIDTH - len(above), -len(above) % WIDTH)
    return [*in_rows([*above, *stock[: min(spare, WIDTH)]], WIDTH), *piles]


def _targets(say: Catalogue, position: Position, pickup: CardMove) -> list[Button]:
    """Every column, since finding the right one is the point of this mode."""
    piles, area = position.variant.family.piles(position), pickup.origin.area
    labels = {
        pile: f"{pile} {position.top(pile) or '–'}"
        for pile in piles
        if pile.area is Area.COLUMN and pile != pickup.origin
    }
    if position.foundations and area is not Area.FOUNDATION:
        labels[foundation_of(moving_card(position, pickup))] = say("button-pick-home")
    takes = position.variant.family.takes
    cells = [pile for pile in piles if pile.area is Area.RESERVE and takes(position, pile)]
    if cells and area is not Area.RESERVE:
        labels[cells[0]] = say("button-pick-cell")
    return [button(label, Op.PUT, pack_move(pickup.to(pile))) for pile, label in labels.items()]
