"""What one check has found."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"  # the bot works, but could do more
    FAIL = "FAIL"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    words: str
    cure: str = ""

    def __str__(self) -> str:
        words = " ".join(f"{self.words.rstrip('.')}. {self.cure}".split())
        return f"{self.verdict:<5} {self.subject}: {words}"


def ok(subject: str, words: str) -> Finding:
    return Finding(Verdict.OK, subject, words)


def note(subject: str, words: str, cure: str) -> Finding:
    return Finding(Verdict.NOTE, subject, words, cure)


def fail(subject: str, words: str, cure: str) -> Finding:
    return Finding(Verdict.FAIL, subject, words, cure)
