"""The buttons that play a move in one tap, and those that fill an empty column or cell in two."""

from collections.abc import Sequence

from bot.chat.screens.screen import Button, Op, Rows, button, in_rows, op_button
from engine.coach.ranking import ranked_offers
from engine.model.builds import Build
from engine.model.cards import Card
from engine.model.moves import Area, CardMove, Deal, Move, Offer, Pile
from engine.model.position import Goal, Position
from engine.notation.packing import pack_move, pack_offer
from engine.rules import after_turns, moving_card
from language import Catalogue
from storage.models import BoardState

WIDTH = 3
PAGE_SIZE = 15
TO_CELL = "r"  # as the argument of Op.FILL
_LIKELIEST_FILLS = 2  # in view even when other moves are not
_LEAST_PAGE = 2  # a move, and the button to the rest
_SMALL_DIGITS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_AREA_LABELS = {Area.FOUNDATION: "button-to-home", Area.RESERVE: "button-to-cell"}


def liftable_rows(position: Position, pile: Pile) -> list[int]:
    rows = range(position.face_down(pile), len(position.cards(pile)))
    return [row for row in rows if not position.variant.family.lift_fault(position, pile, row)]


def deal_label(say: Catalogue, position: Position) -> str:
    return say("button-deal" if position.stock else "button-turn-over")


def move_label(say: Catalogue, position: Position, move: Move, arrow: str = " → ") -> str:
    """`A♠ → 2♠`. Among twins, `A♠ c3→c6`; or `A♠ 3:5→6`, to still fit three in a row."""
    if isinstance(move, Deal):
        return deal_label(say, position)
    card, origin, destination = moving_card(position, move), move.origin, move.destination
    if destination.area in _AREA_LABELS:
        return say(_AREA_LABELS[destination.area], card=str(card))
    if not (position.variant.has_twins and origin.area is Area.COLUMN):
        down = "↓" if origin.area is Area.FOUNDATION else ""
        return f"{down}{card}{'→' if down else arrow}{position.top(destination) or destination}"
    if position.variant.family.build is not Build.IN_SUIT:
        return _label_with_suits(position, card, move)
    column = position.cards(origin)
    if sum(column[row] == card for row in liftable_rows(position, origin)) > 1:
        return f"{card} {origin.number + 1}:{move.row + 1}→{destination.number + 1}"
    return f"{card} {origin}→{destination}"


def _label_with_suits(position: Position, card: Card, move: CardMove) -> str:
    """`9♠ → 10♥`. A card whose twin could stand for it has its column: `9♠₃→10♥₆`."""
    columns = [Pile(Area.COLUMN, number) for number in range(len(position.columns))]
    movable = [
        position.cards(pile)[row] for pile in columns for row in liftable_rows(position, pile)
    ]
    onto, tops = position.top(move.destination), [position.top(pile) for pile in columns]

    def small(pile: Pile, twins: int) -> str:
        return str(pile.number + 1).translate(_SMALL_DIGITS) if twins > 1 else ""

    here = small(move.origin, movable.count(card))
    there = small(move.destination, tops.count(onto)) if onto else ""
    return f"{card}{here}{'→' if here or there else ' → '}{onto or move.destination}{there}"


def offer_button(say: Catalogue, position: Position, offer: Offer) -> Button:
    """`↻` marks a card that is fetched from the stock."""
    if offer.turns:
        label = "↻" + move_label(say, after_turns(position, offer), offer.move, "→")
    else:
        label = move_label(say, position, offer.move)
    return button(label, Op.TAP, pack_offer(offer))


def paged(
    say: Catalogue,
    buttons: Sequence[Button],
    page: int,
    first: int = PAGE_SIZE,
    later: int = PAGE_SIZE,
    op: Op = Op.PAGE,
) -> list[Button]:
    """One page's buttons, those that turn it included, with room for `first` and then `later`."""
    if len(buttons) <= first:
        return list(buttons)
    starts = [0, *range(first - 1, len(buttons) - 1, later - 2)]
    page = min(page, len(starts) - 1)
    shown = list(buttons[starts[page] : [*starts, None][page + 1]])
    if page:
        shown.append(button(say("button-page-back"), op, page - 1))
    if page + 1 < len(starts):
        shown.append(
            button(say("button-page-next", page=page + 2, pages=len(starts)), op, page + 1)
        )
    return shown


def _filled(position: Position, offer: Offer) -> Pile | None:
    """The empty column or cell that an offer fills, if it takes any card and so draws many."""
    if isinstance(offer.move, Deal) or offer.turns:
        return None
    pile = offer.move.destination
    is_open = pile.area is Area.COLUMN and not position.variant.kings_only
    return pile if (is_open or pile.area is Area.RESERVE) and not position.cards(pile) else None


def moves_look_alike(position: Position) -> bool:
    """All that a move can do is join a card to its suit, so the eye finds one by its place."""
    family = position.variant.family
    return family.goal is Goal.RUNS and family.build is Build.IN_SUIT


def one_tap_rows(
    say: Catalogue, position: Position, state: BoardState, extras: Sequence[Button], rows: int
) -> Rows:
    """The likeliest moves that fit into `rows`, after `extras`. The rest are a tap further."""
    ranked = [offer for offer in ranked_offers(position) if not isinstance(offer.move, Deal)]
    fills = {offer: pile for offer in ranked if (pile := _filled(position, offer))}
    if state.selection.filling and (choices := _fill_rows(say, position, state, fills)):
        return choices

    offered = [offer for offer in ranked if pack_offer(offer) != state.hint.advice_move]
    room, alike = rows * WIDTH - len(extras), moves_look_alike(position)
    if len(offered) <= room and not alike and not (fills and _other_gaps(position)):
        return in_rows([*extras, *(offer_button(say, position, each) for each in offered)], WIDTH)

    openers = _fill_openers(say, position, sorted(set(fills.values())))
    others = [offer for offer in offered if offer not in fills]
    room -= len(openers)
    likeliest = [offer for offer in offered if offer in fills]
    likeliest = likeliest[: max(room - len(others), min(_LIKELIEST_FILLS, room - _LEAST_PAGE), 0)]
    room = max(room - len(likeliest), _LEAST_PAGE)
    room += -(len(extras) + len(openers) + len(likeliest) + room) % WIDTH  # a begun row is filled
    in_view = len(others) if len(others) <= room else room - 1
    first, rest = others[:in_view], others[in_view:]
    first = sorted(first + likeliest, key=ranked.index)
    buttons = [offer_button(say, position, offer) for offer in first + rest]
    later = PAGE_SIZE - (len(extras) + len(openers)) % WIDTH
    page = paged(say, buttons, state.page, room + len(likeliest), later)
    return in_rows([*extras, *page, *openers], WIDTH)


def _fill_openers(say: Catalogue, position: Position, piles: Sequence[Pile]) -> list[Button]:
    columns = [pile for pile in piles if pile.area is Area.COLUMN]
    by_name = len(columns) > 1 or _other_gaps(position)
    openers = [_fill_one(say, pile) if by_name else op_button(say, Op.FILL) for pile in columns]
    if piles != columns:
        openers.append(button(say("button-fill-cell"), Op.FILL, TO_CELL))
    return openers


def _other_gaps(position: Position) -> list[int]:
    """Empty columns that look alike, and so get no buttons, though each will be dealt its own card.

    Who has played the deal before may well care which one is filled.
    """
    gaps = [number for number, column in enumerate(position.columns) if not column]
    return gaps if len(gaps) > 1 and position.stock and not moves_look_alike(position) else []


def _fill_rows(
    say: Catalogue, position: Position, state: BoardState, fills: dict[Offer, Pile]
) -> Rows:
    area, gaps = Area.RESERVE if state.selection.to_cell else Area.COLUMN, _other_gaps(position)
    moves = [
        move for move, _ in fills if isinstance(move, CardMove) and move.destination.area is area
    ]
    if not moves:
        return []
    target = (
        moves[0].destination
        if state.selection.target is None
        else Pile(area, state.selection.target)
    )
    cards = [
        button(_card_label(position, move), Op.PUT, pack_move(move.to(target)))
        for move in sorted(moves, key=lambda move: (move.origin, move.row))
        if (gaps or move.destination == target)
        and state.selection.column in (None, move.origin.number)
    ]
    instead = [_fill_one(say, Pile(area, gap)) for gap in gaps if gap != target.number]
    return [
        *in_rows(cards, 4 if position.variant.has_twins or state.selection.to_cell else 7),
        *in_rows([*instead, op_button(say, Op.CANCEL)], WIDTH),
    ]


def _fill_one(say: Catalogue, column: Pile) -> Button:
    return button(say("button-fill-one", column=str(column)), Op.FILL, f"t{column.number}")


def _card_label(position: Position, move: CardMove) -> str:
    card = moving_card(position, move)
    return f"{card} {move.origin}" if position.variant.has_twins else str(card)
