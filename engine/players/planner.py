"""Runs the face-up planner, which is written in Rust and shipped as WebAssembly."""

import atexit
import struct
from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from importlib.resources import files
from threading import Lock
from typing import Any, NamedTuple

from engine.model.moves import Move
from engine.model.position import Position, Variant
from engine.players.wire import read_moves, rules_bytes, table_bytes

UNFITTED = bytes(76)  # two networks with no rows
_ONE_AT_A_TIME = Lock()


class Eye(IntEnum):
    """How a player tells a good table from a bad one."""

    BLIND = 0
    RULE_OF_THUMB = 1
    FITTED = 2


class Habits(NamedTuple):
    eye: Eye
    boards: int  # that one plan looks at; with 1, it takes a move at a time
    open_boards: int  # the same, once every card is in sight
    whim: float = 0  # the most that chance adds to a table's score
    patience: int = 3  # plans in a row that gain nothing, before it deals or gives up
    samples: int = 0  # guesses at the unseen cards, on which its best few plans are tried
    sample_boards: int = 0  # that those tries may look at in all

    def __bytes__(self) -> bytes:
        return struct.pack("<7f", *self)


def weights_name(variant: Variant) -> str:
    return f"weights-{variant.id}.bin"


def weights_of(variant: Variant) -> bytes:
    file = files("engine") / "tables" / weights_name(variant)
    return file.read_bytes() if file.is_file() else UNFITTED


class _Machine:
    def __init__(self) -> None:
        import wasmtime  # only the workers pay for it

        config = wasmtime.Config()
        config.parallel_compilation = False  # or it starts a thread for each core
        self._store = wasmtime.Store(engine := wasmtime.Engine(config))
        module = wasmtime.Module(engine, (files(__package__) / "planner.wasm").read_bytes())
        self._exports: Any = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._players: dict[Variant, int] = {}

    def ask(self, name: str, variant: Variant, request: bytes, *numbers: float) -> Any:
        if variant not in self._players:
            self._players[variant] = self._call("load", rules_bytes(variant) + weights_of(variant))
        return self._call(name, request, self._players[variant], *numbers)

    def _call(self, name: str, request: bytes, *numbers: float) -> Any:
        store, exports = self._store, self._exports
        exports["memory"].write(store, request, exports["buffer"](store, len(request)))
        return exports[name](store, *numbers)

    def answer(self, size: int) -> bytes:
        start = self._exports["buffer"](self._store, 0)
        return bytes(self._exports["memory"].read(self._store, start, start + size))


_machine = cache(_Machine)
atexit.register(_machine.cache_clear)  # wasmtime cannot free it once Python is shutting down


def _request(habits: Habits, positions: Iterable[Position]) -> bytes:
    return bytes(habits) + b"".join(map(table_bytes, positions))


def number_from(name: str, habits: Habits, positions: list[Position], *numbers: float) -> float:
    """Calls one of the functions in `planner_src/wire.rs`."""
    with _ONE_AT_A_TIME:
        request = _request(habits, positions)
        return float(_machine().ask(name, positions[0].variant, request, *numbers))


def moves_from(
    name: str, habits: Habits, positions: list[Position], *seed: int
) -> tuple[Move, ...]:
    """Likewise."""
    with _ONE_AT_A_TIME:
        size = _machine().ask(name, positions[0].variant, _request(habits, positions), *seed)
        return read_moves(_machine().answer(size))
