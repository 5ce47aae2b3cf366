"""Reads the catalogues' files, and says each message in every way that it can be said."""

import re
from functools import cache
from itertools import product

from fluent.syntax import ast as ftl
from fluent.syntax import parse

from engine.variants import VARIANTS
from language import ENGLISH, FOLDER, catalogue

PLURALS = {"zero", "one", "two", "few", "many", "other"}
_COUNTS = (1, 3, 21, 25)
# The longest that each is likely to be. Any other variable is a number.
_SAMPLES = {"card": "10♦", "other": "10♦", "parent": "10♦ / 10♥", "day": "28 September 2026"}


@cache
def entries(language):
    return parse((FOLDER / f"{language}.ftl").read_text("utf-8"), with_spans=False).body


@cache
def messages(language):
    return {each.id.name: each for each in entries(language) if isinstance(each, ftl.Message)}


@cache
def limits():
    """The most characters of each message that has a limit, by the comments of English."""
    found, section = {}, ""
    for entry in entries(ENGLISH):
        if isinstance(entry, ftl.GroupComment):
            section = entry.content
        elif isinstance(entry, ftl.Message):
            comments = f"{entry.comment.content if entry.comment else ''} {section}"
            if limit := re.search(r"[Aa]t most (\d+) characters", comments):
                found[entry.id.name] = int(limit[1])
    return found


def within(language, node):
    """A node's parts, with those of the messages that it refers to."""
    if isinstance(node, ftl.MessageReference):
        yield from within(language, messages(language)[node.id.name].value)
    elif isinstance(node, ftl.BaseNode):
        yield node
        yield from within(language, list(vars(node).values()))
    elif isinstance(node, list):
        for each in node:
            yield from within(language, each)


def variables(language, node):
    parts = within(language, node)
    return {part.id.name for part in parts if isinstance(part, ftl.VariableReference)}


def selectors(language, key):
    """Each as its variable's name, and its variants by key."""
    return [
        (part.selector.id.name, {_key(variant): variant for variant in part.variants})
        for part in within(language, messages(language)[key].value)
        if isinstance(part, ftl.SelectExpression)
        and isinstance(part.selector, ftl.VariableReference)
    ]


def _key(variant):
    return variant.key.name if isinstance(variant.key, ftl.Identifier) else int(variant.key.value)


@cache
def sayings(language, key):
    say = catalogue(language)
    samples = {**_SAMPLES, "variant": max(map(say.game, VARIANTS.values()), key=len)}
    names = variables(language, messages(language)[key].value)
    values = {name: {samples.get(name, 25)} for name in names}
    for name, variants in selectors(language, key):
        for each in variants:
            values[name] |= set(_COUNTS) if each in PLURALS else {each}
    return {say(key, **dict(zip(values, each, strict=True))) for each in product(*values.values())}
