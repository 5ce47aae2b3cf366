"""The coach by family: its verdicts, its lock warning, and the taps that it saves."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import cycle, islice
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
from engine.coach.shortcuts import finish
from engine.dealer import Kind
from engine.deals import opening
from engine.model.moves import Area, CardMove, Move
from engine.model.position import Position, Variant
from engine.notation.records import Record
from engine.review import GameReview, review_game
from engine.rules import Status, is_idle, play, play_on, status, useful_moves
from engine.rules.autoplay import forced_move
from engine.shipped import shipped_deal, shipped_numbers
from engine.solver import Verdict, solve
from engine.solver.space import after_offer
from engine.variants import SCORPION, VARIANTS

GAMES = 40
_CLOSER_LOOK = 7  # games, of which every position is timed
_FAVOUR = 0.3  # each further button is pressed this much as often
_FILLS_SHOWN = (2, 3, 6)

Turn = tuple[Position, Move]


def _wins(variant: Variant) -> Iterator[Record]:
    """Shipped deals: fresh ones of the hardest games take far longer to find than to review."""
    numbers = shipped_numbers(variant, Kind.WINNABLE)
    for number in cycle(Random(variant.id).sample(numbers, len(numbers))):
        if deal := shipped_deal(variant, number):
            yield Record(variant, number, deal.line)


def _losses(variant: Variant) -> Iterator[Record]:
    """Played by one who favours the first buttons, and gives up at twice the solver's moves."""
    chance = Random(variant.id)
    for win in _wins(variant):
        position, moves = opening(variant, win.number), list[Move]()
        visited = {position}
        while len(moves) < 2 * len(win.moves) and status(position) is Status.PLAYING:
            onward = [o for o in ranked_offers(position) if after_offer(position, o) not in visited]
            if not onward:
                break
            offer = chance.choices(onward, [_FAVOUR**place for place in range(len(onward))])[0]
            position, played = play_on(position, offer.moves)
            moves += played
            visited.add(position)
        if not position.won:
            yield replace(win, moves=tuple(moves))


def _in_turn(streams: Iterable[Iterator[Record]], games: int) -> list[Record]:
    return list(islice(map(next, cycle(streams)), games))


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
    verdicts = Counter(
        r.verdict.value if r.number else "still winnable" if r.point.certain else "no move proven"
        for r in reviews
    )
    print(f"  review: {dict(verdicts)}, {sum(bool(r.lock) for r in reviews)} with a lock")
    print(f"  review, CPU s: {_spread(times)}")
    return reviews


def _locks(losses: list[Record], reviews: list[GameReview]) -> None:
    spared, wasted = [], []
    for game, review in zip(losses, reviews, strict=True):
        last = last_before_lock(game.positions())
        if early := max(0, len(game.moves) - 1 - (-1 if last is None else last)):
            spared.append(early)
        if review.number:
            wasted.append(len(game.moves) - review.number)
    print(
        f"  lock: seen before the end in {len(spared)} of {len(losses)} games,"
        f" a median {median(spared or [0])} moves before it;"
        f" lost a median {median(wasted or [0])} before it"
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
    print(f"  over {len(turns)} positions:")
    for name, call in calls.items():
        times = []
        for turn in turns:
            start = process_time()
            call(*turn)
            times.append((process_time() - start) * 1000)
        print(f"  {name}, CPU ms: {_spread(times)}", flush=True)


def main(games: int, variants: list[Variant]) -> None:
    families: dict[str, list[Variant]] = {}
    for variant in variants:
        families.setdefault(variant.family.id, []).append(variant)
    for family, members in families.items():
        print(f"{family}: {games} unwon games, and as many of the solver's wins", flush=True)
        losses, wins = _in_turn(map(_losses, members), games), _in_turn(map(_wins, members), games)
        _locks(losses, _reviews(losses))
        _taps(wins)
        if free_fills := [win for win in wins if not win.variant.kings_only]:
            _fills(_turns(free_fills))
        _rivals(_turns(wins[:_CLOSER_LOOK]))
        _speeds(_turns(wins[:_CLOSER_LOOK] + losses[:_CLOSER_LOOK]))
    if SCORPION in variants:
        _agreement(2 * games)
    print(f"{process_time():.0f} CPU s in all")


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1), default=GAMES, help="Unwon games a family.")
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
def _command(games: int, ids: tuple[str, ...]) -> None:
    main(games, [VARIANTS[each] for each in ids or VARIANTS])


if __name__ == "__main__":
    _command()
