"""What the bot asks before it acts, in words."""

from typing import NamedTuple

from bot.services.answers import Ask, Question
from bot.wording.caption import hint_cost
from language import Catalogue, key_of


class QuestionWords(NamedTuple):
    text: str
    yes: str
    no: str
    could_peek: bool  # the face-up hint is a third answer


def question_words(say: Catalogue, question: Question, action: str) -> QuestionWords:
    """`action` is the request that raised it."""
    about, game = question.about, question.game
    text = say(key_of("ask", about), count=question.figure)
    if question.shared:
        text = f"{say('others-have-moved')} {text}"
    could_peek = action in ("hint", "solution") and game is not None and not game.ending
    if game and could_peek:
        text += " " + hint_cost(say, game)
    no = say("button-keep-data" if about == Ask.FORGET else "button-keep-playing")
    return QuestionWords(text, say(key_of("agree", about)), no, could_peek)
