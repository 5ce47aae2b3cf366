from engine.deals import opening
from engine.model.moves import DEAL, WASTE, Area, CardMove, Offer, Pile, column_move
from engine.rules import offers, play_all, step
from engine.variants import SCORPION, VARIANTS
from render.marks import arrow, last_move_marks, offer_arrow
from render.view import Arrow, Cell, Marks, Slot
from tests.support.games import reserve_move


def test_each_kind_of_move_has_an_arrow():
    assert arrow(column_move(0, 3, 2)) == Arrow(Cell(0, 3), 2)
    assert arrow(reserve_move(1, 4)) == Arrow(Slot(1), 4)
    assert arrow(DEAL) == Arrow(None)
    home = Pile(Area.FOUNDATION, 2)
    assert arrow(CardMove(WASTE, 0, home)) == Arrow(WASTE, home)
    assert arrow(CardMove(Pile(Area.COLUMN, 1), 6, Pile(Area.RESERVE, 3))) == Arrow(
        Cell(1, 6), Slot(3)
    )
    assert arrow(CardMove(Pile(Area.PLACE, 18), 0, WASTE)) == Arrow(Cell(18, 0), WASTE)


def test_an_offers_arrow_names_its_card_only_if_that_was_seen():
    start = opening(VARIANTS["klondike-3"], 1)
    round_once = play_all(start, [DEAL] * 8)
    offer = next(offer for offer in offers(round_once) if offer.turns > 1)
    (card,) = step(play_all(round_once, offer.moves[:-1]), offer.move).moved
    assert offer_arrow(round_once, offer) == Arrow(
        None, arrow(offer.move).target, card, offer.turns
    )
    assert offer_arrow(start, Offer(offer.move, offer.turns - 1)) == arrow(DEAL)


def test_a_deal_marks_the_waste_unless_it_turns_that_over():
    start = opening(VARIANTS["klondike-3"], 1)
    assert last_move_marks(start, DEAL).arrived == (WASTE,)
    assert last_move_marks(play_all(start, [DEAL] * 7), DEAL) == Marks()


def test_a_move_marks_its_packet_and_the_card_that_turned_up():
    marks = last_move_marks(opening(SCORPION, 331), column_move(0, 3, 2))
    assert marks == Marks(arrived=(Cell(2, 7),), turned_up=(Cell(0, 2),))


def test_dealing_marks_three_cards():
    assert last_move_marks(opening(SCORPION, 331), DEAL).arrived == tuple(
        Cell(c, 7) for c in range(3)
    )


def test_marks_never_point_at_a_card_that_left_with_a_run(games):
    for _, views in games.values():
        for view in views:
            cells = (*view.marks.arrived, *view.marks.turned_up)
            assert all(map(view.card_at, cells))
