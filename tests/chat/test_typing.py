from engine.deals import opening
from engine.model.moves import DEAL
from engine.notation.packing import pack_position
from engine.notation.records import Record
from engine.rules import offers, play_all, steps, useful_moves
from engine.variants import VARIANTS
from tests.support.games import SCORPION_FAMILY, set_up, winning_record


async def test_a_refused_move_names_the_rule_and_changes_nothing(world, ann):
    board = await ann.send("/new scorpion 331")
    before = world.sql("SELECT * FROM games")
    assert (await ann.send("c3:5 -> c1")).text == "A♠ goes on 2♠, not on 10♣."
    assert "Move 2 of 2" in (await ann.send("as, 3c")).text
    assert (world.sql("SELECT * FROM games"), ann.board, board.edits) == (before, board, 0)


async def test_commands_and_letters_do_what_the_buttons_do(ann):
    await ann.send("/new scorpion 331")
    for text in ("/move as, qh", "/Deal", "U", "/undo@" + ann.world.tg.username, "/redo"):
        await ann.send(text)
    assert ann.moves == ["c3:5 -> c6", "c5:7 -> c7"]
    assert (await ann.send("H.")).text.count("💡") == 1


async def test_one_undo_reverts_a_move_with_its_flip_and_its_run(world, ann):
    record, ply = next(
        (record, ply)
        for record in map(winning_record, SCORPION_FAMILY)
        for ply, made in enumerate(steps(record.positions()[0], record.moves))
        if made.turned_up and made.finished and not made.after.won
    )
    await set_up(ann, Record(record.variant, record.number, record.moves[:ply]))
    picture = ann.board.photo
    caption = (await ann.send(str(record.moves[ply]))).text
    assert "finishing" in caption
    assert "turning up" in caption
    assert (await ann.send("u")).photo == picture
    assert world.sql("SELECT position FROM games") == [(pack_position(record.positions()[ply]),)]


def unclear_card(position):
    by_card = {}
    for move in useful_moves(position)[:-1]:
        by_card.setdefault(position.columns[move.origin.number][move.row], []).append(move)
    return max(by_card.items(), key=lambda item: len(item[1]))


async def test_several_fitting_moves_are_asked_about_with_buttons(ann):
    await ann.send("/new 1 suit 331")
    card, moves = unclear_card(ann.saved.positions()[-1])
    question = await ann.send(str(card))
    assert (question.text, len(question.labels), ann.moves) == ("Which one?", len(moves) + 1, [])
    await ann.tap(question.labels[1], question)
    assert ann.saved.moves == (moves[1],)
    assert ann.messages == [ann.board]


async def test_an_unclear_move_among_several_holds_all_back_until_answered(ann):
    await ann.send("/new 1 suit 331")
    card, moves = unclear_card(ann.saved.positions()[-1])
    question = await ann.send(f"{card}, deal")
    assert ann.moves == []
    await ann.tap(question.labels[0], question)
    assert ann.moves == [str(moves[0]), "deal"]


def seen_stock_card(ways):
    """A Klondike game that has been through its stock, and a card in it with so many moves."""
    variant = VARIANTS["klondike-1"]
    for number in range(1, 100):
        record = Record(variant, number, (DEAL,) * 24)
        start = play_all(opening(variant, number), record.moves)
        for turns, card in variant.family.within_reach(start):
            found = [each for each in offers(start) if each.turns == turns]
            if turns > 1 and card.rank > 2 and len(found) == ways:
                return record, card, found
    raise AssertionError("no such game")


async def test_a_card_seen_in_the_stock_is_fetched_by_name_and_undone_at_once(ann):
    record, card, (offer,) = seen_stock_card(1)
    await ann.send(str(record))
    await ann.send(str(card))
    assert ann.saved.moves[: 24 + len(offer.moves)] == record.moves + offer.moves
    await ann.send("u")
    assert ann.saved == record


async def test_a_choice_for_a_card_in_the_stock_names_that_card(ann):
    record, card, choices = seen_stock_card(2)
    await ann.send(str(record))
    question = await ann.send(str(card))
    assert question.text == "Which one?"
    assert [str(card) in label for label in question.labels] == [True, True, False]
    await ann.tap(question.labels[1], question)
    assert ann.saved.moves[24 : 24 + len(choices[1].moves)] == choices[1].moves


async def test_a_chain_of_places_is_played_whole_or_not_at_all(ann):
    await ann.send("/new tripeaks 15950")
    assert "Move 3 of 3 failed" in (await ann.send("20 23 22")).text
    await ann.send("20 23 qh")
    assert ann.moves == ["p20 -> w", "p23 -> w", "p19 -> w"]


async def test_export_gives_a_record_that_reads_back(ann):
    await ann.send("/new scorpion 331")
    await ann.send("as, deal, qh")
    await ann.send("u")
    exported = await ann.send("/export")
    assert exported.text == "scorpion 331\nc3:5 -> c6\ndeal"
    assert exported.html.startswith("<pre>")
