"""Choosing one game of many, for any command: by family, by difficulty, or by a name."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.chat.screens.screen import Button, Op, Screen, button, in_rows, way_back
from engine.deals import MICROSOFT, number_text
from engine.model.position import Difficulty, Variant
from engine.variants import VARIANTS
from language import Catalogue

_MOST_RECENT = 2


class Purpose(NamedTuple):
    """The request that the chosen game completes."""

    op: Op
    rest: str = ""  # what follows the game's name

    def choose(self, variant: Variant, label: str) -> Button:
        return button(label, self.op, f"{variant.id} {self.rest}".strip())

    def choices(self, say: Catalogue, games: Iterable[Variant]) -> list[Button]:
        return [self.choose(game, say.game(game)) for game in games]

    def browse(self, label: str, group: str = "all") -> Button:
        return button(label, Op.PICK, f"{self.op} {group} {self.rest}".strip())


def recent_first(games: Iterable[Variant], recent: Sequence[Variant]) -> list[Variant]:
    wanted = set(games)
    return [each for each in dict.fromkeys([*recent, *VARIANTS.values()]) if each in wanted]


def _families(recent: Sequence[Variant]) -> list[str]:
    return list(dict.fromkeys(variant.family.id for variant in (*recent, *VARIANTS.values())))


def games_of(group: str) -> list[Variant]:
    """Of a family, or of a difficulty."""
    return [each for each in VARIANTS.values() if group in (each.family.id, each.difficulty)]


def _groups(say: Catalogue, purpose: Purpose, recent: Sequence[Variant]) -> list[list[Button]]:
    def opener(group: str) -> Button:
        first, *others = games_of(group)
        label = say(f"group-name-{group}")
        return purpose.browse(label, group) if others else purpose.choose(first, label)

    # Marked, since a game and its family may share a name.
    latest = [purpose.choose(each, f"🕘 {say.game(each)}") for each in recent[:_MOST_RECENT]]
    by_difficulty = [opener(each) for each in Difficulty if games_of(each)]
    return [latest, *in_rows(map(opener, _families(recent)), 3), by_difficulty, way_back(say)]


def picker_screen(say: Catalogue, purpose: Purpose, recent: Sequence[Variant]) -> Screen:
    families = "\n".join(
        say(
            "picker-family",
            name=say(f"group-name-{family}"),
            about=say(f"family-{family}"),
            count=len(games_of(family)),
        )
        for family in _families(recent)
    )
    text = say("picker", count=len(VARIANTS), families=families)
    return Screen(text, _groups(say, purpose, recent))


def group_screen(
    say: Catalogue, purpose: Purpose, group: str, games: Sequence[Variant], lines: Sequence[str]
) -> Screen:
    heading = say("picker-group", group=group, name=say(f"group-name-{group}"))
    return choice_screen(say, purpose, games, "\n\n".join([heading, *lines]))


def choice_screen(say: Catalogue, purpose: Purpose, games: Sequence[Variant], text: str) -> Screen:
    back = [way_back(say)[0], purpose.browse(say("button-all-variants"))]
    return Screen(text, [*in_rows(purpose.choices(say, games), 2), back])


def unknown_variant_screen(
    say: Catalogue, purpose: Purpose, alike: Sequence[Variant], recent: Sequence[Variant]
) -> Screen:
    if alike:
        text = say("unknown-variant-alike", count=len(alike))
        return choice_screen(say, purpose, recent_first(alike, recent), text)
    return Screen(say("unknown-variant"), _groups(say, purpose, recent))


def whose_deal_screen(say: Catalogue, variant: Variant, number: int) -> Screen:
    """Microsoft's FreeCell and PySolFC deal other cards for this number."""
    choices = (
        Purpose(Op.NEW, number_text(MICROSOFT + number)).choose(variant, say("button-microsofts")),
        Purpose(Op.NEW, f"pysol {number}").choose(variant, say("button-pysols")),
    )
    return Screen(say("whose-deal", number=str(number)), [*in_rows(choices, 1), way_back(say)])


def game_or_number_screen(
    say: Catalogue, op: Op, game: Variant, other: Variant, number: int
) -> Screen:
    """`klondike 3` names a game, but also a deal or a level of another."""
    facts = {"op": str(op), "game": say.game(game), "other": say.game(other), "number": str(number)}
    rows = [
        Purpose(op).choices(say, [game]),
        [Purpose(op, str(number)).choose(other, say("button-numbered", **facts))],
    ]
    return Screen(say("which-game", id=game.id, other_id=other.id, **facts), rows)
