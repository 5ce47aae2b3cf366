"""The coach by family: the lessons of its reviews, its reasons, and the taps that it saves."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import cycle, islice
from math import ceil
from random import Random
from statistics import mean, median
from time import monotonic, process_time
from typing import TypeGuard, TypeVar

import click

from bot.services.turn import THINKING_SECONDS
from engine.coach.locks import last_before_lock, visible_lock
from engine.coach.odds import Judgement
from engine.coach.payoff import payoff_of
from engine.coach.ranking import ranked_moves, ranked_offers
from engine.coach.reasons import Builds, FillsColumn, Uncovers, reason_for
from engine.coach.shortcuts import finish
from engine.dealer import Kind
from engine.deals import opening
from engine.hint import plan
from engine.model.moves import Area, CardMove, Move
from engine.model.position import Position, Variant
from engine.notation.records import Record
from engine.players.games import Player, play_out
from engine.review import GameReview, TurningPoint, review_game
from engine.review.wins import review_win
from engine.rules import after_turns, is_idle, play, useful_moves
from engine.rules.autoplay import forced_move
from engine.shipped import shipped_deal, shipped_numbers
from engine.solver import Verdict, solve
from engine.variants import SCORPION, VARIANTS

GAMES = 40
_CLOSER_LOOK = 7  # games, of which every position is timed
_FILLS_SHOWN = (2, 3, 6)

T = TypeVar("T")
Turn = tuple[Position, Move]


def _wins(variant: Variant) -> Iterator[Record]:
    """Shipped deals: fresh ones of the hardest games take far longer to find than to review."""
    numbers = shipped_numbers(variant, Kind.WINNABLE)
    for number in cycle(Random(f"review {variant.id}").sample(numbers, len(numbers))):
        if deal := shipped_deal(variant, number):
            yield Record(variant, number, deal.line)


def _losses(variant: Variant) -> Iterator[tuple[Record, Record]]:
    """Each after the solver's win of its deal. The careless and the casual player take turns."""
    for seed, win in enumerate(_wins(variant)):
        player = (Player.CARELESS, Player.CASUAL)[seed % 2]
        played = play_out(opening(variant, win.number), player, seed)
        if not played.won and played.moves:
            yield win, replace(win, moves=tuple(played.moves))


def _in_turn(streams: Iterable[Iterator[T]], games: int) -> list[T]:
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
    for _, game in islice(_losses(SCORPION), games):
        positions = game.positions()
        review = review_game(positions, game.moves)
        if review.number and review.played and review.better:
            label = _label(positions[review.number - 1], review.played, review.better)
            labels[label, review.verdict.value] += 1
    print(f"Verdicts on {games} lost games of Scorpion, by a second opinion's label")
    for label in ("mistake", "luck", None):
        verdicts = {verdict: n for (each, verdict), n in labels.items() if each == label}
        print(f"  {label or 'unclear':8} {verdicts}", flush=True)


def _lesson(review: GameReview) -> str:
    """The best that a review has to teach. Each but the last names a move, and a better one."""
    if review.verdict is Judgement.MISTAKE:
        return "mistake"
    if review.costly:
        return "estimate"
    if review.played and review.verdict is not Judgement.LUCK:
        return "close call"
    return "way on" if review.point.certain and review.line and not review.played else "none"


def _as_the_bot_would(win: Record, game: Record) -> GameReview:
    """Within its time, and knowing the deal's proof."""
    positions, proof = game.positions(), {p: ply for ply, p in enumerate(win.positions())}
    ply = max(ply for ply, position in enumerate(positions) if position in proof)
    known = TurningPoint(ply, win.moves[proof[positions[ply]] :], certain=False)
    return review_game(positions, game.moves, monotonic() + THINKING_SECONDS, known)


def _reviews(losses: list[tuple[Record, Record]]) -> list[GameReview]:
    reviews, times = [], []
    for pair in losses:
        start = process_time()
        reviews.append(_as_the_bot_would(*pair))
        times.append(process_time() - start)
    lessons = Counter(map(_lesson, reviews))
    print(f"  a lesson in {len(reviews) - lessons['none']} of {len(reviews)}: {dict(lessons)}")
    whys = [r.refutation for r in reviews if r.refutation and r.verdict is Judgement.MISTAKE]
    print(
        f"  of {len(whys)} mistakes, {sum(bool(why.cost) for why in whys)} say what they cost,"
        f" and {sum(bool(why.end) for why in whys)} are played out to a dead end"
    )
    print(f"  review, CPU s: {_spread(times)}", flush=True)
    return reviews


def _won_reviews(wins: list[Record]) -> None:
    found = [review_win(w.positions(), w.moves, monotonic() + THINKING_SECONDS) for w in wins]
    best, waste = sum(bool(r.best) for r in found), sum(bool(r.detour or r.risk) for r in found)
    print(f"  of {len(found)} wins, {best} have a best move and {waste} a waste")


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


def _reasons(turns: list[Turn]) -> None:
    """A bare reason tells only what the move itself shows."""
    kinds: Counter[str] = Counter()
    for position, _ in turns:
        if line := plan(position):
            reason = reason_for(after_turns(position, line[0]), line[0].move)
            is_bare = isinstance(reason, Uncovers | Builds | FillsColumn)
            kinds["payoff" if payoff_of(position, line) else "bare" if is_bare else "at once"] += 1
    print(f"  reasons of hints: {dict(kinds)}")


def _speeds(turns: list[Turn]) -> None:
    calls: dict[str, Callable[[Position, Move], object]] = {
        "useful_moves (baseline)": lambda position, _: useful_moves(position),
        "visible_lock": lambda position, _: visible_lock.__wrapped__(position),
        "ranked_offers": lambda position, _: ranked_offers.__wrapped__(position),
        "finish": lambda position, _: finish.__wrapped__(position),
        "reason_for": reason_for,
    }
    print(f"  over {len(turns)} positions:")
    for name, call in calls.items():
        times = []
        for turn in turns:
            start = process_time()
            call(*turn)
            times.append((process_time() - start) * 1000)
        print(f"  {name}, CPU ms: {_spread(times)}", flush=True)


def main(games: int, variants: list[Variant], lessons_only: bool) -> None:
    families: dict[str, list[Variant]] = {}
    for variant in variants:
        families.setdefault(variant.family.id, []).append(variant)
    for family, members in families.items():
        print(f"{family}: {games} unwon games, and as many of the solver's wins", flush=True)
        losses, wins = _in_turn(map(_losses, members), games), _in_turn(map(_wins, members), games)
        lost = [game for _, game in losses]
        _locks(lost, _reviews(losses))
        if lessons_only:
            continue
        _won_reviews(wins[:_CLOSER_LOOK])
        _taps(wins)
        if free_fills := [win for win in wins if not win.variant.kings_only]:
            _fills(_turns(free_fills))
        _reasons(_turns(wins[:_CLOSER_LOOK])[::5])
        _speeds(_turns(wins[:_CLOSER_LOOK] + lost[:_CLOSER_LOOK]))
    if SCORPION in variants and not lessons_only:
        _agreement(2 * games)
    print(f"{process_time():.0f} CPU s in all")


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1), default=GAMES, help="Unwon games a family.")
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
@click.option("--lessons", is_flag=True, help="Only review the unwon games.")
def _command(games: int, ids: tuple[str, ...], lessons: bool) -> None:
    main(games, [VARIANTS[each] for each in ids or VARIANTS], lessons)


if __name__ == "__main__":
    _command()
