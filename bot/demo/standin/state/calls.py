"""What the bot called, and how many of its calls overlapped."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.demo.standin.wire import Json


@dataclass(slots=True, eq=False)
class Call:
    method: str
    params: Json
    time: float
    """When the call arrived, by the stand-in's clock."""
    status: int = 0
    """The HTTP status of the answer, or 0 if the bot got none."""
    error: str = ""
    superseded: bool = False
    """Whether a newer media edit of the same message arrived before this one was done."""
    uploads: dict[str, int] = field(default_factory=dict)
    """The size of each uploaded file, by the name of its part."""
    result: object = None
    """What the method returned, even if the answer was lost. Not kept in cheap mode."""
    spoiled: bool = False
    """Whether an ordered or random fault hit it."""

    @property
    def chat_id(self) -> int | None:
        return self.params.get("chat_id")


class Traffic:
    """The sends, edits and deletions that are in flight in one chat."""

    def __init__(self) -> None:
        self.in_flight: list[Call] = []
        self.most = 0

    @contextmanager
    def track(self, call: Call) -> Iterator[None]:
        self.in_flight.append(call)
        self.most = max(self.most, len(self.in_flight))
        if (message_id := call.params.get("message_id")) is not None:
            rivals = [c for c in self.in_flight if c.params.get("message_id") == message_id]
            for earlier in rivals[:-1]:
                earlier.superseded |= earlier.method == call.method == "editMessageMedia"
        try:
            yield
        finally:
            self.in_flight.remove(call)
