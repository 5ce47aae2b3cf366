import ast
import re

import pytest
from fluent.syntax import ast as ftl

from bot.chat.screens.menus.guide import COMMANDS
from bot.services.answers import Ask, Objection
from bot.services.chats.settings import SETTINGS
from bot.services.coach.hints import Advice
from bot.services.game.results import Honour
from bot.services.progress.achievements import Trophy
from engine.model.errors import Rule
from engine.notation.records import Flaw
from engine.variants import VARIANTS
from language import ENGLISH, catalogue, key_of
from tests.language.catalogues import entries
from tests.support.games import ROOT

SOURCE = (ROOT / "language/en.ftl").read_text(encoding="utf-8")
ENTRIES = entries(ENGLISH)
KEYS = [entry.id.name for entry in ENTRIES if isinstance(entry, ftl.Message)]


def literals(*folders):
    """The strings in the code, without docstrings, assertions, exceptions and logs."""
    assert all((ROOT / each).is_dir() for each in folders)
    paths = [path for each in folders for path in (ROOT / each).rglob("*.py")]
    # The owner's screens are in English only, like all else that is for the operator.
    pending = [ast.parse(p.read_text()) for p in paths if "owner" not in str(p.relative_to(ROOT))]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif not isinstance(node, ast.Assert | ast.Raise) and not (
            isinstance(node, ast.Expr) and re.match(r"['\"]|log\.", ast.unparse(node))
        ):
            pending += ast.iter_child_nodes(node)


def test_the_catalogue_parses_and_no_key_is_doubled():
    assert [entry.content for entry in ENTRIES if isinstance(entry, ftl.Junk)] == []
    assert len(KEYS) == len(set(KEYS))


def test_every_case_that_the_code_can_name_has_its_message():
    enums = {"refusal": Objection, "rule": Rule, "flaw": Flaw, "advice": Advice}
    enums |= {"ask": Ask, "agree": Ask}
    wanted = {key_of(prefix, member) for prefix, enum in enums.items() for member in enum}
    values = {"trophy": Trophy, "task": Trophy, "honour": Honour}
    values |= {"command": COMMANDS, "about": VARIANTS}
    values |= {f"setting-{key}": setting.values for key, setting in SETTINGS.items()}
    wanted |= {f"{prefix}-{value}" for prefix, each in values.items() for value in each}
    assert wanted - set(KEYS) == set()


def test_every_key_in_the_code_is_in_the_catalogue_and_the_other_way_round():
    code = "".join(p.read_text() for top in ("bot", "render") for p in (ROOT / top).rglob("*.py"))
    assert set(re.findall(r"say\(\s*[\"']([a-z-]+)[\"']", code)) - set(KEYS) == set()
    named = {*literals("bot", "render", "language"), *re.findall(r"{ ([a-z-]+) }", SOURCE)}
    named |= set(re.findall(r'(?m)^ *raise .*"([a-z-]+)"', code))
    prefixes = [word for word in named if re.fullmatch(r"[a-z-]+[a-z]-", word)]
    prefixes += [f"{word}-" for word in re.findall(r'key_of\("([a-z-]+)"', code)]
    assert [key for key in KEYS if key not in named and not key.startswith(tuple(prefixes))] == []


def test_no_wording_is_left_in_the_code():
    services = [f"bot/services/{each}" for each in ("game", "coach", "table", "company")]
    folders = ["bot/chat/screens", "bot/chat/handlers", "bot/wording", *services]
    sentence = re.compile(r"[A-Z][a-z]+ [a-z]{2,}|[a-z]{2,} [a-z]{2,} [a-z]{2,}")
    found = set(filter(sentence.search, literals(*folders, "render")))
    assert not found


def test_plurals_separators_and_a_missing_fact():
    say = catalogue(ENGLISH)
    assert [say("moves", count=n) for n in (0, 1, 1234)] == ["0 moves", "1 move", "1,234 moves"]
    assert say("level-in", level=1, variant="{ $level }", assisted=0) == "1 in { $level }"
    with pytest.raises(LookupError):
        say("moves")


def test_an_unknown_language_is_english():
    assert catalogue("xx") is catalogue("../en") is catalogue("en")
