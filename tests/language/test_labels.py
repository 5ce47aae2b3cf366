"""A button's label, typed."""

import re

import pytest

from bot.chat.incoming.commands import Request, read_foreign_reply, read_request, reread
from bot.chat.incoming.labels import BUTTONS
from bot.chat.screens.screen import Op
from language import ENGLISH, catalogue, languages

every_language = pytest.mark.parametrize("say", [*map(catalogue, languages())], ids=languages())


def in_private(say, text):
    return reread(say, read_request(text, "bot", private=True, to_board=False), private=True)


def as_a_reply(say, text):
    english = read_request(text, "bot", private=False, to_board=True)
    return english or read_foreign_reply(say, text)


@every_language
def test_a_label_does_what_its_button_does_in_the_chats_language_and_in_english(say):
    wrong = [
        text
        for key, press in BUTTONS.items()
        for label in (say(key), catalogue(ENGLISH)(key))
        for text in (label, re.sub(r"^\W+|\W+$", "", label).lower(), f"{label.upper()}!")
        if in_private(say, text) != Request(press.op, press.argument)
    ]
    assert wrong == []


@every_language
def test_in_a_group_a_label_that_may_be_talk_needs_its_emoji(say):
    assert as_a_reply(say, say("button-how-to-play")) == Request(Op.RULES)
    assert as_a_reply(say, say("button-hint")) == Request(Op.HINT)
    assert as_a_reply(say, say("button-every-day")) == Request(Op.REMIND)
    assert as_a_reply(say, say("button-top")) == Request(Op.TOP)
    for key in ("button-top", "button-new-easy", "button-giveup", "button-today"):
        assert as_a_reply(say, re.sub(r"^\W+", "", say(key))) is None


async def test_typed_labels_in_a_chat(ann):
    rules = (await ann.send("/rules")).text
    assert (await ann.send("how to play")).text == rules
    await ann.send("/new scorpion 331")
    assert "no hint to play" in (await ann.send("play it")).text
    await ann.send("free hint")
    await ann.send("▶ Play it")
    assert len(ann.moves) == 1
    await ann.send("/language de")
    await ann.send(catalogue("de")("button-undo"))
    assert ann.moves == []
