import pytest

from bot.demo.standin.wire.errors import ApiError
from bot.demo.standin.wire.texts import read_text


def read(source):
    text = read_text({"text": source, "parse_mode": "HTML"})
    return text.plain, [tuple(entity.values()) for entity in text.entities]


@pytest.mark.parametrize(
    ("source", "plain", "entities"),
    [
        ("🦂 <b>A♠ <i>up</i></b>", "🦂 A♠ up", [("bold", 3, 5), ("italic", 6, 2)]),
        ("&lt;b&gt; &amp; &#x27;&#65; &nbsp; & >", "<b> & 'A &nbsp; & >", []),
        (
            '<a href="https://t.me/x?a=1&amp;b">x</a>',
            "x",
            [("text_link", 0, 1, "https://t.me/x?a=1&b")],
        ),
        ('<a href="javascript:alert(1)">x</a>', "x", []),
        ("<pre><code class='language-py'> x</code></pre>\n", " x", [("pre", 0, 2)]),
        ("<blockquote expandable>x</blockquote>", "x", [("expandable_blockquote", 0, 1)]),
        ("\n <B>x </B> <i></i>", "x", [("bold", 0, 1)]),
        ("/a 1/2 <code>/b</code>", "/a 1/2 /b", [("bot_command", 0, 2), ("code", 7, 2)]),
        ("https://t.me/x.", "https://t.me/x.", [("url", 0, 14)]),
    ],
)
def test_markup_becomes_text_and_entities(source, plain, entities):
    assert read(source) == (plain, entities)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("♠ <x>", 'Unsupported start tag "x" at byte offset 4'),
        ("1 < 2", 'Unsupported start tag "" at byte offset 2'),
        ("a <b", "Unclosed start tag at byte offset 2"),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b>a</b", "Unclosed end tag at byte offset 4"),
        ("<b>a</i>", 'Unmatched end tag at byte offset 4, expected "</b>", found "</i>"'),
        ("<span>a</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
    ],
)
def test_bad_markup_is_refused_with_telegrams_reason(source, reason):
    with pytest.raises(ApiError) as refusal:
        read(source)
    assert refusal.value.description == f"Bad Request: can't parse entities: {reason}"
