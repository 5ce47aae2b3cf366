"""The routes' own reasons for saying no, each with its status and its message."""

from enum import Enum
from http import HTTPStatus

from language import Catalogue


class Cause(Enum):
    NO_INIT_DATA = HTTPStatus.UNAUTHORIZED, "web-reopen"
    NOT_THEIR_TABLE = HTTPStatus.FORBIDDEN, "web-not-your-table"
    MEMBERS_HIDDEN = HTTPStatus.FORBIDDEN, "web-members-hidden"
    NOT_ALLOWED = HTTPStatus.FORBIDDEN, "not-allowed"
    BLOCKED = HTTPStatus.FORBIDDEN, "blocked"
    TOO_BIG = HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "web-too-big"
    NOT_JSON = HTTPStatus.UNPROCESSABLE_ENTITY, "web-not-json"
    BAD_FIELD = HTTPStatus.UNPROCESSABLE_ENTITY, "web-bad-field"
    UNREADABLE_MOVE = HTTPStatus.UNPROCESSABLE_ENTITY, "web-unreadable-move"
    TOO_FAST = HTTPStatus.TOO_MANY_REQUESTS, "web-too-fast"
    OUR_FAULT = HTTPStatus.INTERNAL_SERVER_ERROR, "our-fault"
    NO_ANSWER = HTTPStatus.SERVICE_UNAVAILABLE, "refusal-busy"
    NOT_SAVED = HTTPStatus.INSUFFICIENT_STORAGE, "not-saved"


class Failure(Exception):
    def __init__(self, cause: Cause, **facts: str) -> None:
        self.cause, self._facts = cause, facts
        self.status, self._key = cause.value

    def words(self, say: Catalogue) -> str:
        return say(self._key, **self._facts)
