"""How often the face-up player wins unfiltered deals with no undo, beside a rule of thumb and
random taps. Then what its hints cost, asked one by one as a player asks for them."""

from dataclasses import dataclass
from math import ceil
from random import Random
from statistics import mean, median
from time import process_time

import click
from tqdm import tqdm

from benchmarks.kinds import tapping_wins
from benchmarks.solver import describe_share, write_row
from engine.coach.shortcuts import finish
from engine.deals import opening
from engine.hint import suggest
from engine.measured import PLAYERS_TABLE
from engine.model.moves import DEAL, Move, Offer
from engine.model.position import Position, Variant
from engine.players.games import Player, play_out, win_share
from engine.rules import after_safe_steps, play, play_all
from engine.variants import VARIANTS

FIRST_DEAL = 5_000_001  # nothing was tuned on these
DEALS = 200
_MOST_TAPS_A_CARD = 8  # a longer game counts as lost


@dataclass(frozen=True, slots=True)
class Followed:
    positions: list[Position]
    seconds: list[float]

    @property
    def won(self) -> bool:
        return self.positions[-1].won or bool(finish(self.positions[-1]))


def follow_hints(start: Position) -> Followed:
    """As in the chat, safe cards go home by themselves, and Finish ends a decided game."""
    game = Followed([start], [])
    while not game.won and len(game.positions) <= _MOST_TAPS_A_CARD * start.variant.cards:
        began = process_time()
        move = suggest(game.positions[-1], game.positions)
        game.seconds.append(process_time() - began)
        if not move:
            break
        after = play_all(game.positions[-1], Offer.begun_by(move).moves)
        game.positions.append(after_safe_steps(after))
    return game


def taps_of(position: Position, moves: tuple[Move, ...]) -> int:
    """Finish is one tap. A safe card costs none, nor does a deal that only fetches a card."""
    taps, family = 1, position.variant.family
    for move in moves:
        if not sum(position.hidden) and finish(position):
            break
        after = play(position, move)
        fetches = move == DEAL and position.unseen == after.unseen
        taps += not fetches and move != family.automatic_move(position)
        position = after
    return taps


def _win_rates(variant: Variant, deals: int, write: bool) -> str:
    starts = [opening(variant, FIRST_DEAL + nth) for nth in range(deals)]
    games = [(p, play_out(p, Player.BEST)) for p in tqdm(starts, leave=False, disable=None)]
    wins = [(start, game.moves) for start, game in games if game.won]
    casual = sum(win_share(start, Player.CASUAL, seed, 1) for seed, start in enumerate(starts))
    tapping = sum(tapping_wins(start, Random(seed)) for seed, start in enumerate(starts))
    moves = round(median([len(moves) for _, moves in wins] or [0]))
    if write:
        taps = round(median([taps_of(*win) for win in wins[:25]] or [0]))
        counts = {"deals": deals, "won": len(wins), "tapping": tapping}
        write_row(PLAYERS_TABLE, {"variant": variant.id, **counts, "taps": taps, "moves": moves})
    return (
        f"wins {describe_share(len(wins), 0, deals)} in {moves} moves,"
        f" rule of thumb {casual / deals:.1%}, random taps {tapping / deals:.1%}"
    )


def _hint_times(variant: Variant, deals: int) -> str:
    suggest(opening(variant, 1))  # loads the planner
    games = [follow_hints(opening(variant, FIRST_DEAL + nth)) for nth in range(deals)]
    times = sorted(1000 * seconds for game in games for seconds in game.seconds)
    return (
        f"hints win {sum(game.won for game in games)} of {deals}; {len(times)} took a mean of"
        f" {mean(times):.0f} ms, p99 {times[ceil(0.99 * len(times)) - 1]:.0f} ms"
    )


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(0), default=DEALS, help="Played by whole plans.")
@click.option("--hinted", type=click.IntRange(0), default=5, help="Played hint by hint.")
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
@click.option("--write", is_flag=True, help="Update the table that the bot quotes.")
def _command(deals: int, hinted: int, ids: tuple[str, ...], write: bool) -> None:
    print(f"{deals} deals a variant from {FIRST_DEAL}, with 95% intervals")
    for variant in (VARIANTS[each] for each in ids or VARIANTS):
        if deals:
            print(f"{variant.id:17}", _win_rates(variant, deals, write), flush=True)
        if hinted:
            print(f"{variant.id:17}", _hint_times(variant, hinted), flush=True)


if __name__ == "__main__":
    _command()
