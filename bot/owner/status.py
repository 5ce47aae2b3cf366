"""`scorpion-bot status`."""

import json
from dataclasses import asdict
from datetime import datetime

from bot.config import Config
from bot.owner import figures
from storage.operations.usage import read_usage


def status_text(config: Config, as_json: bool) -> str:
    """Raises UnusableDatabase."""
    usage = read_usage(config.database, datetime.now(config.default_zone))
    if as_json:
        return json.dumps(asdict(usage), default=str)
    parts = [
        [*figures.totals(usage), *([f"Blocked: {usage.blocked:,}"] if usage.blocked else [])],
        [*figures.activity(usage), *figures.returns(usage)],
        figures.variants(usage),
        [*figures.service(usage), *(f"  {line}" for line in figures.errors(usage))],
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)
