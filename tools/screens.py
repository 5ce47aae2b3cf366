"""Writes every screen of a language, to reread it: python -m tools.screens LANGUAGE FOLDER"""

import asyncio
import re
from collections.abc import Iterable, Iterator
from contextlib import aclosing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.app import front_ends
from bot.chat.api.calls import Timing
from bot.chat.screens.widths import UNDER_A_PICTURE, UNDER_TEXT, fits
from bot.config import Config
from bot.demo.standin import StandIn
from bot.demo.standin.wire.messages import Message
from bot.services.service import Service
from bot.services.workers.pool import Workers
from language import languages
from storage.database import open_database
from tools.contact_sheet import contact_sheet
from tools.tour import Stop, Tour

_UNPACED = Timing(interval=0, poll_gap=0, group_window=0, tap_patience=60, greeting_delay=0)
# Each sheet, with the actions whose pictures it holds.
_SHEETS = {
    "rules-1": r"/rules (sc|wa|th|spider-).*",
    "rules-2": r"/rules (?!sc|wa|th|spider-).*",
    "boards-1": r"part of (sc|wa|th|spider-).*",
    "boards-2": r"part of (?!sc|wa|th|spider-).*",
    "others": r"win of (scorpion|klondike-3)|/calendar|/settings picture|\[review.*",
}


async def _tour(language: str, database: Path) -> list[Stop]:
    now = datetime(2026, 9, 23, 12, tzinfo=UTC).timestamp()

    def clock() -> float:
        return now

    async def wait(seconds: float) -> None:
        nonlocal now
        now += seconds
        await tg.confirmed()
        for _ in range(2):  # the update, and then what it has scheduled
            runtime.broadcast.wake()
            while runtime.busy:  # noqa: ASYNC110
                await asyncio.sleep(0.002)

    async with StandIn(clock=clock) as tg, open_database(database) as storage:
        config = Config(tg.token, database, tg.url)
        async with aclosing(Workers()) as workers:
            service = Service(storage, workers, clock, config.default_zone)
            async with front_ends(config, service, _UNPACED) as runtime:
                return await Tour(tg, wait, language).run(every_game=True)


def _keyboard(message: Message) -> Iterator[str]:
    """With a ✂ after a row that a phone is likely to cut short."""
    width = UNDER_A_PICTURE if message.photo else UNDER_TEXT
    for row in message.buttons:
        labels = [button.text for button in row]
        yield " ".join(f"[{label}]" for label in labels) + ("" if fits(labels, width) else " ✂")


def _transcript(stops: Iterable[Stop]) -> Iterator[str]:
    seen = set()
    for action, message, toast in stops:
        rows = _keyboard(message) if message else ()
        text = "\n".join([message.text if message else f"(toast) {toast}", *rows])
        if text not in seen:
            seen.add(text)
            yield f"===== {action}\n{text}\n"


@click.command(help=__doc__)
@click.argument("language", type=click.Choice(languages()))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(language: str, folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        stops = asyncio.run(_tour(language, Path(scratch, "tour.db")))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "screens.txt").write_text("\n".join(_transcript(stops)), encoding="utf-8")
    for name, actions in _SHEETS.items():
        pictures = {
            action: message.photo
            for action, message, _ in stops
            if message and message.photo and re.fullmatch(actions, action)
        }
        contact_sheet(pictures).save(folder / f"{name}.png")
    click.echo(f"Wrote screens.txt and {len(_SHEETS)} sheets of pictures to {folder}")


if __name__ == "__main__":
    main()
