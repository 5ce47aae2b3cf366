"""Stand-ins for the slow choosing of deals, for tests that only need a winnable one."""

from bot.services.workers.jobs import deal_of_kind
from engine.dealer import Kind


def any_winnable(variant, *kind_and_seed):
    return deal_of_kind(variant, Kind.WINNABLE, kind_and_seed[-1])
