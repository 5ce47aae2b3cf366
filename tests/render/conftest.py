from pathlib import Path

import pytest

from engine.deals import opening
from engine.notation.records import parse_record
from render.marks import game_views

RECORDS = Path(__file__).parent.parent / "records"


@pytest.fixture(scope="session")
def games():
    """By variant id: a winning record, and its boards."""
    records = [parse_record(file.read_text(encoding="utf-8")) for file in RECORDS.glob("*.txt")]
    return {
        record.variant.id: (
            record,
            game_views(opening(record.variant, record.number), record.moves),
        )
        for record in records
    }
