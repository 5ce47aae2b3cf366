"""What one check has found."""

from enum import StrEnum
from typing import NamedTuple


class Grade(StrEnum):
    OK = "ok"
    NOTE = "note"  # the bot works, but could do more
    FAIL = "FAIL"


class Finding(NamedTuple):
    verdict: Grade
    subject: str
    words: str
    cure: str = ""

    def __str__(self) -> str:
        words = " ".join(f"{self.words.rstrip('.')}. {self.cure}".split())
        return f"{self.verdict:<5} {self.subject}: {words}"


def ok(subject: str, words: str) -> Finding:
    return Finding(Grade.OK, subject, words)


def note(subject: str, words: str, cure: str) -> Finding:
    return Finding(Grade.NOTE, subject, words, cure)


def fail(subject: str, words: str, cure: str) -> Finding:
    return Finding(Grade.FAIL, subject, words, cure)
