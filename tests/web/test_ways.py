"""The chat and the page offer the same ways on, wherever a game stands."""

import random
from dataclasses import replace
from datetime import UTC, date

import pytest

from bot.chat.screens.screen import Op
from bot.chat.screens.table.board import board_screen
from bot.services.coach.hints import Advice
from bot.services.table.board import BoardFacts, Win
from bot.services.turn import Moment, News
from bot.web.views.offers import ways_view
from bot.wording.links import Identity
from engine.coach.locks import visible_lock
from engine.deals import dealt_order, opening
from engine.rules import play, useful_moves
from engine.variants import VARIANTS
from storage import models
from storage.progress.results import Best
from tests.support.world import say

WAYS = (Op.NEW, Op.LEVEL, Op.RESTART, Op.REWIND, Op.HINT, Op.REVIEW, Op.SKIP)
ADVICE = ("", "", Advice.LOST, Advice.NEVER_WINNABLE, Advice.GUESS, Advice.FACE_UP)
DEALS = ({}, {"kind": "hard"}, {"level": 3}, {"day": date(2026, 3, 10)}, {"kind": "race"})


def positions(variant, chance):
    """The middles and the ends of careless games."""
    for number in range(1, 5):
        position = opening(variant, number)
        for ply in range(60):
            if not (moves := useful_moves(position)):
                break
            position = play(position, chance.choice(moves))
            if ply == 8:
                yield number, position
        yield number, position


def facts_about(number, position, chance):
    variant = position.variant
    deal = models.DealSpec(variant, number, dealt_order(variant, number), chance.choice(["", "d"]))
    game = models.Game(1, 1, 0, "t" * 16, replace(deal, **chance.choice(DEALS)), position)
    game.ply = game.stored_moves = 9
    game.lost_at_ply = chance.choice([None, None, 0, 5])
    game.ending = chance.choice([None] * 4 + [models.Ending.GIVEN_UP, models.Ending.WON])
    state = models.BoardState(
        models.Report(chance.choice(["", News.REWOUND])),
        models.Hint("" if game.ending else chance.choice(ADVICE)),
    )
    return BoardFacts(
        chat=models.Chat(1, 1, "Ann", models.Settings(), True, True, None),
        table=models.Table(1, 0, 1, state=state),
        game=game,
        posting=None,
        moment=Moment(0, UTC),
        rival=None,
        win=Win(Best(None, None), Best(None, None), None, 0) if game.won else None,
        result=None,
        stuck=game.stuck,
        lock=None if game.ending else visible_lock(position),
        can_skip=bool(game.deal.level and not game.won),
        in_race=game.deal.is_race,
    )


@pytest.mark.parametrize("variant", ["scorpion", "alaska", "spiderette", "klondike-3", "tripeaks"])
def test_the_two_front_ends_agree(variant):
    chance, offered = random.Random(1), set()
    for number, position in positions(VARIANTS[variant], chance):
        for facts in (facts_about(number, position, chance) for _ in range(12)):
            rows = board_screen(say, facts, Identity("bot", inline_mode=True)).rows
            chat = {(b.label, *b.press[:2]) for row in rows for b in row if b.press.op in WAYS}
            page = {
                (each["label"], each["action"], " ".join(map(str, each["fields"].values())))
                for each in ways_view(say, facts)
            }
            assert chat - {(say("button-hint"), Op.HINT, "")} == page
            offered |= {label for label, *_ in page}
    assert len(offered) >= 7
    assert say("button-new-winnable") in offered
