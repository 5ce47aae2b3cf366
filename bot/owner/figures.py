"""Usage in words, as plain text: /admin and `scorpion-bot status` say the same."""

from engine.variants import VARIANTS
from storage.operations.usage import Returns, Usage

_BLOCKS = "▁▂▃▄▅▆▇█"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def variant_name(id_: str) -> str:
    return VARIANTS[id_].name if id_ in VARIANTS else id_


def totals(usage: Usage) -> list[str]:
    share = f" ({usage.wins / usage.games:.0%})" if usage.games else ""
    return [
        f"{counted(usage.players, 'player')} · {counted(usage.groups, 'group')}",
        f"{counted(usage.games, 'game')} · {usage.wins:,} won{share}",
    ]


def returns(usage: Usage) -> list[str]:
    def share(each: Returns) -> str:
        return f"{each.returned / each.new:.0%} of {each.new:,}" if each.new else "no data yet"

    return [
        f"Back the next day: {share(usage.back_next_day)}",
        f"Back within a week: {share(usage.back_within_week)}",
    ]


def service(usage: Usage) -> list[str]:
    delay = usage.delay
    timed = f"{_time(delay.median_ms)} · p99 {_time(delay.p99_ms)}" if delay else "no moves"
    return [f"Delay, 24 h: {timed}", f"Errors, 24 h: {sum(usage.errors.values()):,}"]


def _time(milliseconds: int) -> str:
    return f"{milliseconds} ms" if milliseconds < 1000 else f"{milliseconds / 1000:g} s"


def activity(usage: Usage) -> list[str]:
    """What the chart shows of players."""
    today, most = usage.days[-1], max(day.players for day in usage.days)
    heights = (-(-day.players * len(_BLOCKS) // (most or 1)) for day in usage.days)
    return [
        f"Players today: {today.players:,} ({today.new:,} new, {today.in_app:,} in the Mini App)",
        f"In 7 days: {usage.players_in_7_days:,} · in 28: {usage.players_in_28_days:,}",
        f"By day: {''.join(('·' + _BLOCKS)[height] for height in heights)} (at most {most:,})",
    ]


def variants(usage: Usage) -> list[str]:
    return [
        f"{variant_name(id_)}: {tally.games:,} · {tally.wins / tally.games:.0%} won"
        for id_, tally in usage.variants.items()
    ]


def errors(usage: Usage) -> list[str]:
    return [f"{count:,} × {message}" for message, count in usage.errors.items()]
