"""The coach on fresh games: its verdicts, its lock warning, and the taps that it saves."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice
from math import ceil
from random import Random
from statistics import mean, median
from time import process_time
from typing import TypeGuard

import click

from engine.coach.hindsight import losing_rival, unlucky_rival
from engine.coach.locks import last_before_lock, visible_lock
from engine.coach.ranking import ranked_moves, ranked_offers
from engine.coach.reasons import reason_for
from engine.coach.shortcuts import finish, forced_move
from engine.coach.verdict import GameReview, review_game
from engine.dealer import find_winnable
from engine.moves import Area, CardMove, Move
from engine.position import Position
from engine.records import Record
from engine.rules import is_idle, play, play_all, useful_moves
from engine.solver import Verdict, solve
from engine.variants import SCORPION, VARIANTS, Variant

GAMES = 30
_FIRST_DEAL = 30_000_001
_FAVOUR = 0.3  # each further button is pressed this much as often
_FILLS_SHOWN = (2, 3, 6)

Turn = tuple[Position, Move]


def _wins(variant: Variant) -> Iterator[Record]:
    numbers = count(_FIRST_DEAL)
    while deal := find_winnable(variant, numbers):
        yield Record(variant, deal.number, deal.line)


def _losses(variant: Variant) -> Iterator[Record]:
    """Winnable deals, lost by a player who favours the first buttons."""
    chance = Random(variant.id)
    for win in _wins(variant):
        position, moves = win.positions()[0], list[Move]()
        visited = {position}
        while len(moves) < 2 * len(win.moves):
            onward = [
                o for o in ranked_offers(position) if play_all(position, o.moves) not in visited
            ]
            if not onward:
                break
            offer = chance.choices(onward, [_FAVOUR**place for place in range(len(onward))])[0]
            moves += offer.moves
            visited.add(position := play_all(position, offer.moves))
        if not position.won:
            yield replace(win, moves=tuple(moves))


def _turns(games: list[Record]) -> list[Turn]:
    return [turn for game in games for turn in zip(game.positions(), game.moves, strict=False)]


def _spread(times: list[float]) -> str:
    p99 = sorted(times)[ceil(0.99 * len(times)) - 1]
    return f"median {median(times):.2f}, p99 {p99:.2f}, longest {max(times):.2f}"


def _label(position: Position, played: Move, better: Move) -> str | None:
    """A second opinion, from other shuffles and deeper searches. Only clear cases get one."""
    chance, played_wins, better_wins = Random(str(played)), 0, 0
    unseen = position.unseen_cards()
    for _ in range(200):
        shuffled = position.with_unseen(chance.sample(unseen, len(unseen)))
        played_wins += solve(play(shuffled, played), positions=3000).verdict is Verdict.WINNABLE
        better_wins += solve(play(shuffled, better), positions=3000).verdict is Verdict.WINNABLE
        if max(played_wins, better_wins) == 40:
            break
    if better_wins >= max(20, 3 * played_wins):
        return "mistake"
    return "luck" if played_wins >= max(10, 0.9 * better_wins) else None


def _agreement(games: int) -> None:
    labels: Counter[tuple[str | None, str]] = Counter()
    for game in islice(_losses(SCORPION), games):
        positions = game.positions()
        review = review_game(positions, game.moves)
        if review.number and review.played and review.better:
            label = _label(positions[review.number - 1], review.played, review.better)
            labels[label, review.verdict.value] += 1
    print(f"Verdicts on {games} lost games of Scorpion, by a second opinion's label")
    for label in ("mistake", "luck", None):
        verdicts = {verdict: n for (each, verdict), n in labels.items() if each == label}
        print(f"  {label or 'unclear':8} {verdicts}", flush=True)


def _reviews(losses: list[Record]) -> list[GameReview]:
    reviews, times = [], []
    for game in losses:
        positions, start = game.positions(), process_time()
        reviews.append(review_game(positions, game.moves))
        times.append(process_time() - start)
    verdicts = Counter(r.verdict.value if r.number else "no move proven" for r in reviews)
    print(f"  review: {dict(verdicts)}, {sum(bool(r.lock) for r in reviews)} with a lock")
    print(f"  review, CPU s: {_spread(times)}")
    return reviews


def _locks(losses: list[Record], reviews: list[GameReview]) -> None:
    spared, wasted = [], []
    for game, review in zip(losses, reviews, strict=True):
        last = last_before_lock(game.positions())
        spared.append(max(0, len(game.moves) - 1 - (-1 if last is None else last)))
        if review.number:
            wasted.append(len(game.moves) - review.number)
    print(
        f"  lock: seen before the end in {sum(map(bool, spared))} of {len(losses)} games,"
        f" a median {median(spared)} moves before it (lost {median(wasted or [0])} before it)"
    )


def _taps(wins: list[Record]) -> None:
    finished, forced = 0, 0
    for game in wins:
        positions = game.positions()[:-1]
        by_hand = next((at for at, p in enumerate(positions) if finish(p)), len(positions))
        finished += len(positions) - by_hand
        forced += sum(forced_move(position) is not None for position in positions[:by_hand])
    moves = sum(len(game.moves) for game in wins)
    print(f"  of a win's moves: Finish plays {finished / moves:.1%}, forced {forced / moves:.1%}")


def _is_fill(position: Position, move: Move) -> TypeGuard[CardMove]:
    to_column = isinstance(move, CardMove) and move.destination.area is Area.COLUMN
    return to_column and not position.cards(move.destination)


def _fills(turns: list[Turn]) -> None:
    """A fill counts by its card, whichever empty column it goes to."""
    fills = [(p, m) for p, m in turns if _is_fill(p, m) and not is_idle(p, m)]
    for order in (ranked_moves, useful_moves):
        places = []
        for position, played in fills:
            cards = dict.fromkeys(
                (m.origin, m.row) for m in order(position) if _is_fill(position, m)
            )
            places.append(list(cards).index((played.origin, played.row)))
        shares = ", ".join(f"{n}: {mean(at < n for at in places):.0%}" for n in _FILLS_SHOWN)
        print(f"  {len(fills)} fills by {order.__name__}, among the first {shares}")


def _rivals(turns: list[Turn]) -> None:
    suspects = [turn for turn in turns if losing_rival(*turn)]
    start = process_time()
    unlucky = sum(unlucky_rival(*turn) is not None for turn in suspects)
    each = (process_time() - start) / max(1, len(suspects))
    print(
        f"  of {len(turns)} winning moves, {len(suspects)} have a losing rival"
        f" and {unlucky} an unlucky one, at {each:.2f} CPU s a check"
    )


def _speeds(turns: list[Turn]) -> None:
    calls: dict[str, Callable[[Position, Move], object]] = {
        "useful_moves (baseline)": lambda position, _: useful_moves(position),
        "visible_lock": lambda position, _: visible_lock.__wrapped__(position),
        "ranked_offers": lambda position, _: ranked_offers.__wrapped__(position),
        "finish": lambda position, _: finish.__wrapped__(position),
        "reason_for": reason_for,
        "losing_rival": losing_rival,
    }
    for name, call in calls.items():
        times = []
        for turn in turns:
            start = process_time()
            call(*turn)
            times.append((process_time() - start) * 1000)
        print(f"  {name}, CPU ms: {_spread(times)}", flush=True)


def main(games: int, variants: list[Variant]) -> None:
    if SCORPION in variants:
        _agreement(4 * games)
    turns = []
    for variant in variants:
        print(f"{variant.id}: {games} lost games, and {3 * games} of the solver's wins", flush=True)
        losses, wins = (
            list(islice(_losses(variant), games)),
            list(islice(_wins(variant), 3 * games)),
        )
        _locks(losses, _reviews(losses))
        _taps(wins)
        if not variant.kings_only:
            _fills(_turns(wins))
        _rivals(_turns(wins[:games]))
        turns += _turns(wins[:games] + losses)
    print(f"Over {len(turns)} positions")
    _speeds(turns)


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1), default=GAMES, help="Lost games a variant.")
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
def _command(games: int, ids: tuple[str, ...]) -> None:
    main(games, [VARIANTS[each] for each in ids or VARIANTS])


if __name__ == "__main__":
    _command()
