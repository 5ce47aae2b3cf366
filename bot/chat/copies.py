"""Guesses where a message landed whose send was never answered, so that it can lose its buttons.

Telegram cannot list a chat's messages. But ids rise one by one, any message of ours between the
last two that we know of is such a copy, and only our own messages can be edited.
"""

from collections import deque
from dataclasses import dataclass

REACH = 20  # how many ids are tried on each side of a likely place
_MAX_DOUBTS = 4
_MAX_SPAN = 250
_FIRST_SUPERGROUP_ID = -(10**12)


@dataclass(slots=True)
class NewestId:
    """The highest message id seen in one numbering."""

    value: int = 0

    def saw(self, message_id: int) -> None:
        self.value = max(self.value, message_id)


def shares_numbering(chat_id: int) -> bool:
    """A supergroup numbers its own messages; all of a bot's other chats draw on one sequence."""
    return chat_id > _FIRST_SUPERGROUP_ID


class Doubts:
    """One chat's sends that may have arrived without our learning their ids."""

    def __init__(self, newest: NewestId) -> None:
        self.newest = newest
        self._places: deque[range] = deque()

    def add_send(self, newest_before: int) -> None:
        if len(self._places) < _MAX_DOUBTS:
            self._places.append(range(newest_before + 1, newest_before + 1 + REACH))

    def add_restart(self, doubted_from: int | None) -> None:
        """`doubted_from` is the newest id at an earlier restart that did not clear the doubt."""
        newest = self.newest.value
        first = newest if doubted_from is None else min(doubted_from, newest)
        # A backlog of updates may have taken up ids that the last run never recorded.
        self._places.append(range(first - REACH, newest + 1 + 2 * REACH)[:_MAX_SPAN])

    def take(self) -> list[range]:
        places = list(self._places)
        self._places.clear()
        return places


def suspects(places: list[range], previous_id: int, new_id: int) -> set[int]:
    """The ids to try, given our last two known messages in the chat."""
    if not places:
        return set()
    gap = range(max(previous_id + 1, min(place.start for place in places)), new_id)
    near_doubts = {each for place in places for each in place if each in gap}
    return {*near_doubts, *gap[:REACH], *gap[-REACH:]}
