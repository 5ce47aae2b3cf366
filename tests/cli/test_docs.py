"""The docs' own commands, examples and links, read from the docs and run."""

import ast
import inspect
import json
import re
import shlex
from contextlib import nullcontext
from importlib.util import find_spec
from textwrap import dedent

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.config import NAMES
from engine.notation.records import parse_record
from engine.variants import VARIANTS
from tests.support.games import ROOT

PAGES = {
    str(path.relative_to(ROOT)): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
INDENTED = re.compile(r"(?<=\n\n)(?:    .*\n)+")
FOLDERS = "benchmarks|bot|deploy|docs|engine|language|render|storage|tests|tools"
NEED_TELEGRAM = ("run", "demo", "check")


def prose(text):
    return INDENTED.sub("", FENCED.sub("", text))


def blocks(text):
    """Each block of code, after its language."""
    indented = [("", dedent(block)) for block in INDENTED.findall(FENCED.sub("", text))]
    return [(kind, dedent(block)) for kind, block in FENCED.findall(text)] + indented


def spans(text):
    return re.findall(r"`([^`]+)`", prose(text))


def anchors(text):
    headings = re.findall(r"^#+ (.*)", prose(text), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def offline_commands():
    """The arguments of each whole `scorpion-bot` command, without any `sudo` before it."""
    for text in PAGES.values():
        lines = [line for _, block in blocks(text) for line in block.splitlines()]
        for line in lines:
            found = re.search(r"(?:^|bin/)scorpion-bot (.+)", line)
            if found and found[1].split()[0] not in NEED_TELEGRAM:
                yield shlex.split(found[1], comments=True)


EXAMPLES = [
    pytest.param(page, code, id=page)
    for page, text in PAGES.items()
    for kind, code in blocks(text)
    if kind == "python"
]
# The rules show nothing in a block but games: a solution, a layout and a record.
SOLUTION, LAYOUT, RECORD = (block for _, block in blocks(PAGES["docs/rules.md"]))


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.txt").write_text(f"freecell\n{LAYOUT}")  # quick to review and to solve
    environment = dict.fromkeys(NAMES) | {"SCORPION_DB": str(tmp_path / "scorpion.db")}
    runner = CliRunner(env=environment, catch_exceptions=False)

    def run(*arguments, stdin=None):
        result = runner.invoke(main, arguments, input=stdin)
        assert result.exit_code == 0, (arguments, result.output)
        return result.stdout

    return run


def test_the_examples_are_found():
    assert {"docs/solver.md", "docs/demo.md"} <= {example.id for example in EXAMPLES}


@pytest.mark.parametrize(("page", "code"), EXAMPLES)
async def test_a_python_example_runs(page, code, world, monkeypatch):
    # An example's stand-in is the one that the bot already serves.
    monkeypatch.setattr("bot.demo.standin.StandIn", lambda: nullcontext(world.tg))
    names = {"world": world}
    result = eval(compile(code, page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), names)
    if inspect.iscoroutine(result):
        await result
    if page == "docs/architecture.md":  # its example only defines a function
        bob, record = world.player("Bob"), parse_record(RECORD)
        await bob.send(f"/new {record.name}")
        await names["play_move"](world.service, bob.chat.id, bob.user.id, record.moves[0])
        await world.settle()
        assert bob.moves == [str(record.moves[0])]


async def test_the_readmes_first_messages_and_the_games_in_the_rules_play(world, ann):
    paragraph = re.search(r"Open the address.*?\n\n", PAGES["README.md"], re.DOTALL)[0]
    deal, move, other_deal = spans(paragraph)
    await ann.send(deal)
    await ann.send(move)
    assert (f"/new {ann.saved.name}", ann.moves) == (deal, [move])
    await ann.send(other_deal)
    assert ann.saved.variant.id.startswith(other_deal.split()[1])

    for text in (RECORD, SOLUTION):
        await ann.send(text)
        assert ann.saved == parse_record(text)
    await ann.send(LAYOUT)
    assert "layout" in ann.board.text.lower()


async def test_the_offline_commands_run_and_their_json_keys_are_documented(world, run):
    await world.stop()  # it leaves a database to back up
    commands = list(offline_commands())
    assert {command[0] for command in commands} >= set(main.commands) - {*NEED_TELEGRAM, "status"}
    commands += [["status", "--json"], ["review", "game.txt", "--json"]]
    documented = set(spans(PAGES["docs/command-line.md"]))
    for command in commands:
        output = run(*command)
        if "--json" in command:
            assert set(json.loads(output.splitlines()[-1])) - documented == set()


def test_the_records_in_the_rules_are_read_offline(run):
    for record in (RECORD, SOLUTION):
        assert "playing" in run("replay", "-", stdin=record)
    answer = json.loads(run("solve", "game.txt", "--json"))
    assert (answer["deal"], answer["verdict"]) == (None, "winnable")


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings(page):
    broken = []
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(PAGES[page])):
        name, _, anchor = link.partition("#")
        target = (ROOT / page).parent / name if name else ROOT / page
        if not target.exists() or (anchor and anchor not in anchors(target.read_text("utf-8"))):
            broken.append(link)
    assert broken == []


@pytest.mark.parametrize("page", PAGES)
def test_named_files_modules_and_make_targets_exist(page):
    code = "\n".join([*spans(PAGES[page]), *(block for _, block in blocks(PAGES[page]))])
    paths = re.findall(rf"(?<![\w./-])(?:{FOLDERS})/[\w./<>*-]*", code)
    modules = re.findall(r"python3? -m ([\w.]+)", code)
    targets = re.findall(r"^make (\w+)", code, re.MULTILINE)
    makefile = (ROOT / "Makefile").read_text()
    assert [path for path in paths if not any(ROOT.glob(re.sub("<.*?>", "*", path)))] == []
    assert [module for module in modules if not find_spec(module)] == []
    assert [target for target in targets if f"\n{target}:" not in makefile] == []


def test_the_readme_lists_every_page():
    assert [page for page in PAGES if f"]({page})" not in PAGES["README.md"]] == ["README.md"]


def test_every_command_and_option_is_documented():
    page = PAGES["docs/command-line.md"]
    options = [name for c in main.commands.values() for p in c.params for name in p.opts]
    assert [name for name in main.commands if f"`{name}" not in page] == []
    assert [name for name in options if name.startswith("-") and name not in page] == []


def test_the_settings_are_those_documented():
    section = PAGES["docs/operations.md"].partition("\n## Settings")[2].partition("\n## ")[0]
    first_cells = re.findall(r"^\| ([^|]+)", section, re.MULTILINE)
    assert set(spans(" ".join(first_cells))) == set(NAMES)
    example = (ROOT / ".env.example").read_text("utf-8")
    assert set(re.findall(r"^#?(\w+)=", example, re.MULTILINE)) == set(NAMES)


def test_every_game_is_in_the_rules():
    assert set(VARIANTS) - set(spans(PAGES["docs/rules.md"])) == set()
