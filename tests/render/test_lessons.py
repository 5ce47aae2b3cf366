from dataclasses import replace
from itertools import pairwise

import pytest

from engine.model.builds import Build
from engine.model.cards import ACE, KING
from engine.model.moves import WASTE, Area
from engine.rules import step
from engine.variants import VARIANTS
from language import ENGLISH, catalogue
from render.example import draw_example
from render.lessons import choose_lessons
from render.view import Theme
from tests.support.games import SCORPION_FAMILY, altered


def changed(variant_id, **policies):
    variant = VARIANTS[variant_id]
    return altered(variant, id=f"{variant_id}-changed", family=replace(variant.family, **policies))


def lessons(variant):
    return choose_lessons(variant, catalogue(ENGLISH))


def played(variant):
    return [step(lesson.before, lesson.move) for lesson in lessons(variant)]


ADDED = [
    changed("freecell", cells=0),
    changed("freecell", build=Build.IN_SUIT, cells=6),
    changed("klondike-1", build=Build.ANY_SUIT, draw=2),
    changed("spiderette", build=Build.IN_SUIT),
    changed("yukon", build=Build.ANY_SUIT),
    changed("tripeaks", rows=((1,), (0, 2))),
]


@pytest.mark.parametrize("variant", [*VARIANTS.values(), *ADDED], ids=lambda each: each.id)
def test_every_game_has_three_legal_lessons_in_its_own_suits(variant):
    first, second, third = played(variant)
    assert variant.family.build.allows(first.moved[0], first.onto)
    for made in (first, second, third):
        assert {card.suit for card in made.after.cards_in_sight()} <= set(variant.suits)
    assert draw_example(variant, Theme(), ENGLISH).startswith(b"\x89PNG")


@pytest.mark.parametrize("variant", SCORPION_FAMILY.values(), ids=SCORPION_FAMILY)
def test_scorpions_lessons_are_a_loose_packet_and_an_empty_column(variant):
    packet, empty, run = played(variant)
    assert run.finished
    assert not any(child.goes_on(parent) for parent, child in pairwise(packet.moved))
    assert packet.turned_up
    assert empty.onto is None
    assert (empty.moved[0].rank == KING) == variant.kings_only


def test_the_other_lessons_show_what_their_words_say():
    steps = {id: played(variant) for id, variant in VARIANTS.items()}
    assert steps["alaska"][0].moved[0].rank > steps["alaska"][0].onto.rank
    assert steps["spider-2suits"][0].moved[0].suit != steps["spider-2suits"][0].onto.suit
    assert steps["spider-4suits"][1].finished and steps["simple-simon"][1].finished
    assert not steps["simple-simon"][0].turned_up
    assert steps["yukon"][1].move.destination.area is Area.FOUNDATION
    assert steps["freecell"][1].move.destination.area is Area.RESERVE
    assert steps["klondike-3"][1].move.origin == WASTE
    assert (steps["tripeaks"][1].moved[0].rank, steps["tripeaks"][1].onto.rank) == (ACE, KING)
    details = {id: lessons(variant)[1].detail for id, variant in VARIANTS.items()}
    assert "8" in details["spider-1suit"] and "4" in details["spiderette"]
    assert "3 cards" in details["klondike-3"] and "one card" in details["klondike-1"]
