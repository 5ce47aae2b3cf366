"""Failures that a test orders, one by one or at random."""

import random
from collections.abc import Collection
from dataclasses import dataclass
from http import HTTPStatus
from typing import Literal

from bot.demo.standin.wire.errors import ApiError, too_many_requests


@dataclass(frozen=True, slots=True)
class Fault:
    effect: Literal["refuse", "drop", "hang", "succeed_then_drop", "succeed_then_hang"]
    status: int = 502
    description: str | None = None
    retry_after: int | None = None
    deletes_webhook: bool = False

    @property
    def lets_call_work(self) -> bool:
        return self.effect in ("succeed_then_drop", "succeed_then_hang")

    @property
    def hangs(self) -> bool:
        return self.effect in ("hang", "succeed_then_hang")

    def error(self) -> ApiError:
        if self.retry_after is not None:
            return too_many_requests(self.retry_after)
        return ApiError(self.status, self.description or HTTPStatus(self.status).phrase)


UNRESOLVED_WEBHOOK = Fault(
    "refuse",
    400,
    "Bad Request: bad webhook: Failed to resolve host: Temporary failure in name resolution",
    deletes_webhook=True,
)
_RANDOM_FAULTS = (
    Fault("refuse", 500),
    Fault("refuse", 502),
    Fault("refuse", retry_after=1),
    Fault("drop"),
    Fault("succeed_then_drop"),
)


@dataclass(slots=True, eq=False)
class _Order:
    fault: Fault
    method: str
    chat_id: int | None
    times: int
    fired: int = 0

    def __str__(self) -> str:
        return f"{self.fault.effect} on {self.method}: fired {self.fired} of {self.times}"


class Faults:
    def __init__(self) -> None:
        self._orders: list[_Order] = []
        self._never_fired: list[_Order] = []
        self._rate = 0.0
        self._random = random.Random(0)
        self._random_methods: Collection[str] | None = None

    @property
    def unfired(self) -> list[str]:
        return [str(order) for order in self._never_fired + self._orders]

    def order(self, fault: Fault, method: str, chat_id: int | None, times: int) -> None:
        self._orders.append(_Order(fault, method, chat_id, times))

    def randomise(self, rate: float, seed: int, methods: Collection[str] | None) -> None:
        self._rate, self._random, self._random_methods = rate, random.Random(seed), methods

    def clear(self) -> None:
        self._never_fired += [order for order in self._orders if not order.fired]
        self._orders.clear()
        self._rate = 0.0

    def draw(self, method: str, chat_id: int | None) -> Fault | None:
        for order in self._orders:
            if order.method in (method, "*") and order.chat_id in (chat_id, None):
                order.fired += 1
                if order.fired >= order.times:
                    self._orders.remove(order)
                return order.fault
        at_risk = self._random_methods is None or method in self._random_methods
        if at_risk and self._random.random() < self._rate:
            return self._random.choice(_RANDOM_FAULTS)
        return None
