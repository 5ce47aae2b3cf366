"""The command line. Commands import what they need late, as every worker imports this file."""

import io
import json
import os
import sys
from collections.abc import Coroutine, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

if TYPE_CHECKING:
    from bot.config import Config
    from engine.notation.records import Record

NO_TOKEN = (
    "TELEGRAM_BOT_TOKEN is not set. In Telegram, send /newbot to @BotFather, and put the token"
    " that it gives you in .env. To play without one: scorpion-bot demo"
)
_RECORD = click.argument("file", type=click.File("rb"))
_JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON, an object a line.")


def _config() -> "Config":
    from bot.config import ConfigError, load_config

    try:
        return load_config(os.environ, Path.cwd())
    except ConfigError as error:
        raise click.ClickException(str(error)) from None


def _serve(config: "Config", work: Coroutine[Any, Any, None]) -> None:
    from bot.app import run_until_stopped
    from bot.chat.api.calls import CannotServe
    from bot.logs import set_up_logging
    from storage.errors import StorageError, UnusableDatabase

    set_up_logging(config.log_level, config.token)
    try:
        run_until_stopped(work)
    except (CannotServe, UnusableDatabase, StorageError) as error:
        raise click.ClickException(str(error)) from None


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="scorpion-bot")
@click.pass_context
def main(context: click.Context) -> None:
    """Twenty solitaire games in Telegram. Alone: `run` if a token is set, else `demo`."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a legacy console has no suit symbols
    if context.invoked_subcommand is None:
        context.invoke(run if _config().token else demo)


@main.command()
def run() -> None:
    """Serve Telegram."""
    config = _config()
    if not config.token:
        raise click.ClickException(NO_TOKEN)
    from bot.app import serve_telegram

    _serve(config, serve_telegram(config, click.echo))


@main.command()
@click.option("--port", type=click.IntRange(0, 65535), help="Default: 8765, or any free one.")
def demo(port: int | None) -> None:
    """Play the same bot in a local browser chat, on a database of its own."""
    from bot.app import serve_demo_chat

    config = _config()
    _serve(config, serve_demo_chat(config, port, click.echo))


@main.command()
@_RECORD
@_JSON
def replay(file: BinaryIO, as_json: bool) -> None:
    """Check a record (- is standard input) and print its last board."""
    from bot import offline
    from engine.rules import describe

    record = offline.read_record(file)
    if as_json:
        for position in record.positions():
            click.echo(json.dumps(describe(position)))
    else:
        click.echo(offline.last_board_text(record))


@main.command()
@_RECORD
@click.option("-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path))
def render(file: BinaryIO, output: Path) -> None:
    """Draw a record's last board as a PNG, as the chat would show it."""
    from contextlib import suppress

    from PIL import Image, UnidentifiedImageError

    from bot import offline
    from storage.files import belongs_to_database

    png = offline.last_board_png(offline.read_record(file))
    try:
        database = None
        with suppress(click.ClickException):  # drawing needs no settings
            database = _config().database
        if database and belongs_to_database(output, database):
            raise click.ClickException(f"{output} belongs to the database; choose another name")
        if output.is_file() and output.stat().st_size:
            Image.open(output, formats=("PNG", "JPEG", "GIF", "WEBP", "BMP")).close()
        output.write_bytes(png)
    except UnidentifiedImageError:
        raise click.ClickException(
            f"{output} exists and is not a picture; choose another name"
        ) from None
    except OSError as error:
        raise click.ClickException(f"{output} cannot be written: {error.strerror}") from None


@main.command()
@_RECORD
@_JSON
def review(file: BinaryIO, as_json: bool) -> None:
    """Say which move lost a record's game, and whether it was a mistake or bad luck."""
    from bot import offline

    click.echo(offline.review_text(offline.read_record(file), as_json))


@main.command()
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--variant", help="With --deals, instead of a record.")
@click.option("--deals", metavar="A-B", help="A deal number, or a range of them.")
@click.option(
    "--seconds", type=click.FloatRange(0, 1e6, min_open=True), help="CPU time a deal [5]."
)
@click.option("--positions", type=click.IntRange(1), help="A budget that always gives one answer.")
@click.option("--face-up", is_flag=True, help="Play on as the hint would, blind and with no undo.")
@_JSON
def solve(
    file: BinaryIO | None,
    variant: str | None,
    deals: str | None,
    seconds: float | None,
    positions: int | None,
    face_up: bool,
    as_json: bool,
) -> None:
    """Say whether a record's last position, or each of some deals, can be won."""
    from bot import offline

    if file and variant is None and deals is None:
        records: Iterable[Record] = [offline.read_record(file)]
    elif not file and variant is not None and deals is not None:
        records = offline.deal_range(variant, deals)
    else:
        raise click.UsageError("give either FILE, or both --variant and --deals")
    if face_up and (seconds or positions):
        raise click.UsageError("--face-up takes neither --seconds nor --positions")
    played = offline.face_up_games(records, as_json)
    for line in played if face_up else offline.verdicts(records, seconds, positions, as_json):
        click.echo(line)


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write a consistent copy of the database, even while the bot is serving."""
    from storage.errors import UnusableDatabase
    from storage.operations.backup import back_up

    source = _config().database
    try:
        back_up(source, file)
    except UnusableDatabase as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Copied {source} to {file}")


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
def restore(file: Path) -> None:
    """Check a backup and put it in the database's place, keeping the old one beside it."""
    from storage.errors import UnusableDatabase
    from storage.operations import backup

    database = _config().database
    try:
        kept = backup.restore(file, database)
    except UnusableDatabase as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Restored {database} from {file}")
    if kept:
        click.echo(f"The old database is kept as {kept}")


@main.command()
@_JSON
def status(as_json: bool) -> None:
    """Say how the bot is used, from its database, even while it is serving."""
    from bot.owner.status import status_text
    from storage.errors import UnusableDatabase

    try:
        click.echo(status_text(_config(), as_json))
    except UnusableDatabase as error:
        raise click.ClickException(str(error)) from None


@main.command()
@click.option(
    "--chat",
    type=click.IntRange(-(2**63), 2**63 - 1),
    metavar="ID",
    help="Also send, edit and delete a board, a GIF and a file there.",
)
def check(chat: int | None) -> None:
    """Try the set-up, and say how to mend what fails. A running bot is not disturbed."""
    import asyncio

    from bot.chat.api.calls import Timing
    from bot.logs import set_up_logging
    from bot.owner.check import run_checks
    from bot.owner.findings import fail

    try:
        config = _config()
    except click.ClickException as error:
        click.echo(fail("Settings", error.message, "Correct that in .env or the environment."))
        sys.exit(1)
    set_up_logging(config.log_level, config.token)  # so that not even a crash shows the token
    if not asyncio.run(run_checks(config, chat, Timing(), click.echo)):
        sys.exit(1)
