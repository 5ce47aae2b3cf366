"""Small positions of the games with foundations, and checks of a space against the rules."""

from engine.coach.shortcuts import first_offer
from engine.hint import plan
from engine.model.cards import DECK, KING
from engine.model.position import FOUNDATION_SUITS
from engine.players.strategies import strategy_of
from engine.rules import offers, play_all, safe_steps
from engine.solver import Verdict, solve
from engine.solver.space import after_offer


def cards_out(chance, fewest, most):
    """Uneven foundations, and the cards that they lack, shuffled."""
    homes = tuple(KING - chance.randint(fewest, most) for _ in FOUNDATION_SUITS)
    cards = [card for card in DECK if card.rank > homes[FOUNDATION_SUITS.index(card.suit)]]
    chance.shuffle(cards)
    return homes, cards


def follow(position, line):
    """Plays a line tap by tap, with the safe cards going home. It must never leave the line."""
    played = [made.move for made in safe_steps(position)]
    while played or line:
        assert list(line[: len(played)]) == played
        position, line, played = play_all(position, played), line[len(played) :], []
        if line:
            offer = first_offer(position, line)
            assert offer in offers(position)
            safe = safe_steps(play_all(position, offer.moves))
            played = [*offer.moves, *(made.move for made in safe)]
    return position


def checked_verdict(position, plain_budget):
    """A win is played out, and a loss is put to the unpruned search. None if that cannot tell."""
    solution = solve(position, positions=20_000)
    if solution.verdict is Verdict.WINNABLE:
        assert follow(position, solution.moves).won
        return solution.verdict
    plain = solve(position, positions=plain_budget, pruning=False).verdict
    assert plain is not Verdict.WINNABLE, position
    return plain if plain is solution.verdict else None


def check_hops(position):
    """Each hop is made of offers, and ends on the board that the space foretold."""
    space = strategy_of(position.variant).space
    board = space.board_of(position)
    hops = [*space.successors(board), *space.long_shots(board)]
    for after in hops:
        reached = position
        for offer in space.hop(position, after):
            assert offer in offers(reached)
            reached = after_offer(reached, offer)
        assert space.board_of(reached) == after
    return hops


def follow_hints(position):
    """Until they end. None may lead back to an earlier position."""
    earlier = [position]
    while not position.won and (offers := plan(position, earlier)):
        position = after_offer(position, offers[0])
        assert position not in earlier
        earlier.append(position)
    return position
