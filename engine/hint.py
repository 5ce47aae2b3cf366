"""What the best face-up player would do, and what it thinks of a position."""

from collections.abc import Collection, Iterator, Sequence
from random import Random

from engine.model.moves import DEAL, Move, Offer
from engine.model.position import Position
from engine.players.games import Player, habits_of, play_out, win_share
from engine.players.planner import moves_from, number_from
from engine.players.strategies import strategy_of
from engine.rules import after_turns, play_all
from engine.solver.space import after_offer

_GUESSES = 8


def suggest(position: Position, earlier: Collection[Position] = ()) -> Move | None:
    """Never a move back to one of `earlier`, even with its columns in another order.

    `Offer.begun_by` gives the whole tap, where it deals to reach a card that has been seen.
    """
    offers = plan(position, earlier)
    return offers[0].first_move if offers else None


def plan(position: Position, earlier: Collection[Position] = ()) -> tuple[Offer, ...]:
    """As far as the next unseen card, or the win. It begins with a move that can be seen to lose
    only if all others do. With no way forward it is empty, or one of the few moves left."""
    strategy, seen = strategy_of(position.variant), position.veiled()
    # No card is ever turned back down, so most of a game's past is out of reach.
    past = [each.veiled() for each in earlier if each.unseen <= position.unseen]
    boards = set(map(strategy.space.board_of, past))

    def is_new(offer: Offer) -> bool:
        return strategy.space.board_of(after_offer(position, offer).veiled()) not in boards

    def is_sound(offer: Offer) -> bool:
        return is_new(offer) and not strategy.is_locked(after_turns(position, offer), offer.move)

    best = _planned(position, past)
    if best and is_sound(best[0]):
        return best
    if not best and not position.variant.family.lifts_any_card:
        return ()  # sequences could go to and fro for hundreds of moves
    second = _planned(position, [*past, play_all(seen, best[0].moves)]) if best else ()
    if second and is_sound(second[0]):
        return second
    rest = [best, *((offer,) for offer in strategy.ranked(position))]
    new = [each for each in rest if each and is_new(each[0])]
    return next((each for each in new if is_sound(each[0])), new[0] if new else ())


def _planned(position: Position, past: Sequence[Position]) -> tuple[Offer, ...]:
    habits, seen = habits_of(Player.BEST, position.variant), position.veiled()
    known = position.with_unseen(position.unseen_cards())
    offers = []
    for offer in _taps(moves_from("plan", habits, [known, *past])):
        offers.append(offer)
        if seen.unseen and (seen := play_all(seen, offer.moves)).unseen < position.unseen:
            break
    return tuple(offers)


def _taps(moves: Sequence[Move]) -> Iterator[Offer]:
    """A plan ends with any deal that shows a card, so the others fetch one from the stock."""
    turns = 0
    for move in moves:
        if move != DEAL:
            yield Offer(move, turns)
        turns = turns + 1 if move == DEAL else 0
    if turns:
        yield Offer(DEAL)


def chances(position: Position) -> float:
    """An estimate of the chance to win, from the cards in sight."""
    return chances_after(position, None)


def chances_after(position: Position, offer: Offer | None) -> float:
    """Whatever the offer turns up. Every offer of a position meets the same guesses."""
    cards, chance, guesses = position.unseen_cards(), Random(0), []
    for _ in range(_GUESSES):
        guess = position.with_unseen(chance.sample(cards, len(cards)))
        guesses.append(after_offer(guess, offer) if offer else guess)
        if guesses[0].unseen == position.unseen:
            break
    return number_from("chances", habits_of(Player.CAREFUL, position.variant), guesses)


def winning_line(position: Position, tries: int) -> tuple[Move, ...] | None:
    """A game that was won from the cards in sight, which proves that the position can be."""
    seeds = (seed for seed in range(tries) if win_share(position, Player.CAREFUL, seed, 1))
    games = (play_out(position, Player.CAREFUL, seed) for seed in seeds)
    return next((game.moves for game in games if game.won), None)
