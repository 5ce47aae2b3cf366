"""Stand-ins for the slow choosing of deals, for tests that only need a winnable one."""

from functools import cache

from bot.services.workers.jobs import deal_of_kind
from engine.dealer import Kind


def any_winnable(variant, *kind_and_seed):
    return _winnable(variant, kind_and_seed[-1])


@cache  # every test has the same seeds
def _winnable(variant, seed):
    return deal_of_kind(variant, Kind.WINNABLE, seed)
