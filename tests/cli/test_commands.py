import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from engine.notation.records import Record, parse_record
from tests.support.games import ROOT, outside_data, winning_record

RECORD = "scorpion 331\nc3:5 -> c6\ndeal\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    environment = {"TELEGRAM_BOT_TOKEN": None, "SCORPION_DB": str(tmp_path / "none.db")}

    def run(command, stdin=None):
        runner = CliRunner(env=environment, catch_exceptions=False)
        return runner.invoke(main, command.split(), input=stdin)

    return run


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_every_command_has_help_and_is_in_the_docs():
    manual = (ROOT / "docs" / "command-line.md").read_text()
    assert [n for n, c in main.commands.items() if not c.help or f"`{n}" not in manual] == []


def test_replay_prints_the_last_board(run):
    lines = run("replay -", RECORD).stdout.splitlines()
    assert lines[0] == "Scorpion, deal 331, 2 moves: playing"
    assert [line[:3] for line in lines[2:]] == [f"c{n}:" for n in range(1, 8)]


def test_replay_json_has_a_line_for_the_deal_and_each_move(run):
    record = winning_record("three-blind-mice")
    positions = objects(run("replay - --json", str(record)))
    assert [p["status"] for p in positions] == ["playing"] * len(record.moves) + ["won"]
    assert list(positions[0]) == ["columns", "stock", "reserve", "runs", "legal", "status"]
    assert positions[-1]["reserve"] == [None, None]


@pytest.mark.parametrize(
    ("variant", "keys"),
    [
        ("spider-1suit", "columns stock runs"),
        ("yukon", "columns stock foundations"),
        ("freecell", "columns stock reserve foundations"),
        ("klondike-3", "columns stock waste foundations"),
        ("tripeaks", "places stock waste"),
    ],
)
def test_every_family_is_replayed_drawn_and_solved(run, tmp_path, variant, keys):
    win = winning_record(variant)
    late = str(Record(win.variant, win.number, win.moves[:-6]))
    assert list(objects(run("replay - --json", late))[-1]) == [*keys.split(), "legal", "status"]
    assert run("replay -", str(win)).stdout.splitlines()[0].endswith("moves: won")
    assert run("render - -o out.png", late).exit_code == 0
    assert (tmp_path / "out.png").read_bytes().startswith(b"\x89PNG")
    (answer,) = objects(run("solve - --json", late))
    assert parse_record(late + "\n".join(answer["moves"])).positions()[-1].won
    assert objects(run("review - --json", late))[0]["verdict"] == "none"


@pytest.mark.parametrize(
    "saved",
    [
        RECORD.encode("utf-8-sig"),
        RECORD.replace("\n", "\r\n").encode("utf-16"),
        f"\ufeff{RECORD}".encode("utf-16-be"),
        RECORD.replace("\n", "\r").upper().encode(),
        "# café\n\n  “Scorpion  331” \n\tc3:5 –> c6  # nice\n'Deal'".encode(),
        "# партия\nscorpion 331 # моя\nc3:5 -> c6 # туз\ndeal".encode("cp1251"),
    ],
)
def test_records_as_people_save_them_read_the_same(run, saved):
    assert run("replay - --json", saved).stdout == run("replay - --json", RECORD).stdout != ""


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("", "line 1: A record starts with a variant"),
        ("c3:5 -> c6", "line 1 ('c3:5 -> c6'): A record starts with a variant"),
        ("\nyucon 1", "line 2 ('yucon 1'): Unknown variant. Did you mean yukon?"),
        ("wasp", "needs a deal number"),
        ("wasp 1000000000", "needs a deal number"),
        ("scorpion 331\n#\nc3:5 -> c1", "line 3 ('c3:5 -> c1'): A♠ goes on 2♠, not on 10♣"),
        (b"scorpion 331\ndeal\n\x81", "line 3: this is not text"),
        ("# café\rscorpion 331\rc3:5 –> c6".encode("cp1252"), "line 3: this is not text in UTF-8"),
        ("скорпион 331".encode("cp1251"), "line 1: this is not text in UTF-8; save it as UTF-8"),
        (RECORD.encode("utf-16-le"), "save it as UTF-8"),
        ("#" * 1_000_001, "at most 1,000,000 bytes"),
    ],
    ids=range(11),
)
@pytest.mark.parametrize("command", ["replay -", "render - -o out.png", "solve -"])
def test_a_bad_record_exits_1_with_its_line_and_cause(run, command, record, message):
    result = run(command, record)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    "command",
    [
        "nope", "replay", "replay missing.txt", "render -", "solve", "solve --variant wasp",
        "solve - --variant wasp --deals 1", "solve --variant poker --deals 1",
        "solve --variant wasp --deals 5-1", "solve --variant wasp --deals 0-1",
        "solve - --seconds 0", "solve - --seconds nan", "solve - --face-up --seconds 1",
    ],
)  # fmt: skip
def test_wrong_usage_exits_2(run, command):
    assert run(command, RECORD).exit_code == 2


def test_face_up_play_gives_every_move_of_the_same_game_each_time(run):
    command = "solve --face-up --variant yukon --deals 1-4 --json"
    games = [json.loads(line) for line in run(command).stdout.splitlines()]
    assert run(command).stdout.splitlines() == [json.dumps(game) for game in games]
    assert [game["deal"] for game in games] == [1, 2, 3, 4]
    assert {game["verdict"] for game in games} == {"won", "lost"}
    for game in games:
        record = "\n".join([f"yukon {game['deal']}", *game["moves"]])
        last = json.loads(run("replay - --json", record).stdout.splitlines()[-1])
        assert (last["status"] == "won") == (game["verdict"] == "won")


async def test_render_draws_what_the_chat_shows(run, tmp_path, ann):
    await ann.send("/new scorpion 331")
    await ann.send("as, deal")
    assert run("render - -o out.png", RECORD).exit_code == 0
    assert (tmp_path / "out.png").read_bytes() == ann.board.photo
    assert "cannot be written" in run("render - -o no/such.png", RECORD).stderr


def test_solve_gives_a_line_that_finishes_the_record(run):
    start = "".join(str(winning_record("wasp")).splitlines(keepends=True)[:11])
    (answer,) = objects(run("solve - --json", start))
    assert answer["verdict"] == "winnable"
    assert parse_record(start + "\n".join(answer["moves"])).positions()[-1].won


def test_solve_answers_for_each_deal_of_a_range(run):
    answers = objects(run("solve --variant scorpion --deals 329-332 --seconds 2 --json"))
    assert [answer["deal"] for answer in answers] == [329, 330, 331, 332]
    assert all(bool(a["moves"]) == (a["verdict"] == "winnable") for a in answers)
    spent = run("solve --variant scorpion --deals 331 --positions 1").stdout
    assert spent == "scorpion 331: undecided\n"


def test_run_without_a_token_says_how_to_get_one(run):
    result = run("run")
    assert result.exit_code == 1
    assert "@BotFather" in result.stderr


def test_render_overwrites_only_a_picture(run, tmp_path):
    files = {"rec.txt": RECORD, "notes.png": "my notes", "none.db": ""}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "link.png").symlink_to("rec.txt")
    for output in (*files, "link.png", "none.db-wal"):
        result = run(f"render rec.txt -o {output}")
        assert (result.exit_code, "choose another name" in result.stderr) == (1, True), output
    assert {name: (tmp_path / name).read_text() for name in files} == files
    assert [run("render rec.txt -o out.png").exit_code for _ in range(2)] == [0, 0]


def test_review_judges_a_record_repeatably(run):
    games = map(json.loads, outside_data("lost-games.jsonl").splitlines())
    game = next(game for game in games if game["deal"] == 819994921)
    record = "\n".join([f"scorpion {game['deal']}", *game["moves"]])
    (review,) = objects(run("review - --json", record))
    assert list(review) == ["move", "verdict", "better", "why"]
    assert (review["move"], review["verdict"]) == (15, "mistake")
    assert "10♦ onto J♦" in review["why"]
    instead = "\n".join([*record.splitlines()[:15], review["better"]])
    assert objects(run("solve - --json", instead))[0]["verdict"] == "winnable"
    assert run("review -", record).stdout.replace("\n", " ") == f"A mistake {review['why']} "


@pytest.mark.parametrize(
    ("record", "why"),
    [
        (str(winning_record("wasp")), "was won"),
        ("scorpion 331", "could still be won"),
        ("scorpion 1", "never"),
    ],
)
def test_review_blames_no_move_in_a_game_that_none_lost(run, record, why):
    (review,) = objects(run("review - --json", record))
    assert (review["move"], review["verdict"]) == (None, "none")
    assert why in review["why"]
