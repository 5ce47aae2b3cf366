"""Looking at the Mini App's page in a browser."""

from dataclasses import replace

from playwright.async_api import expect

from tests.support.games import set_up

DARK = {"bg_color": "#1c1c1d", "secondary_bg_color": "#000000", "text_color": "#ffffff"}
# Whatever has text that reaches past its own edge or the screen's, or a word that had to be broken.
MISFITS = """root => [...document.querySelectorAll(`${root} *`)].flatMap(node => {
    const scrolling = "select, .messages, .filters .chips, #reel-ways";
    if (node.closest(`svg, ${scrolling}`) || !node.clientWidth) return [];
    const texts = [...node.childNodes].filter(each => each.nodeType === Node.TEXT_NODE);
    const frame = node.closest(".box, .hero, #result, #reel, body").getBoundingClientRect();
    const words = texts.flatMap(text => [...text.data.matchAll(/[^\\s\\-–/]+/g)].map(word => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return [word[0], range.getClientRects()];
    }));
    const own = node.getBoundingClientRect();
    const right = Math.min(own.right, frame.right, innerWidth) + 1;
    const left = Math.max(own.left, frame.left, 0) - 1;
    const misfits = words.filter(([, boxes]) => [...boxes].some(
        box => box.top >= boxes[0].bottom - 2 || box.right > right || box.left < left));
    return own.right > frame.right + 1 ? [node.outerHTML] : misfits.map(([word]) => word);
})"""


def moves_are(fingers, count):
    return expect(fingers.app.locator("#moves")).to_have_text(str(count))


def top_of(fingers, pile):
    return fingers.page.locator(f"[data-pile={pile}] > *").last


def cards_in(fingers, pile, count):
    return expect(fingers.app.locator(f"[data-pile={pile}] .card:not([inert])")).to_have_count(
        count
    )


async def answered(fingers):
    """Waits until all that the page has taken for a move has had its answer."""
    await fingers.app.evaluate("new Promise(requestAnimationFrame)")
    await fingers.app.wait_for_function(
        "() => !Object.keys(localStorage).some(key => key.startsWith(`waiting`))"
    )


async def double_tap(fingers, name):
    box = await fingers.app.get_by_role("button", name=name, exact=True).bounding_box()
    await fingers.taps(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


async def start_by_hand(player, record, played=0):
    """With no automatic moves, so that the record can be followed to the letter."""
    await set_up(player, replace(record, moves=()))
    settings = '{"safe": "tap"}'
    player.world.sql(
        "UPDATE chats SET settings = ? WHERE telegram_id = ?", settings, player.chat.id
    )
    if played:
        await player.send(f"/move {', '.join(map(str, record.moves[:played]))}")


async def press(page, name):
    """By Tab and Enter alone."""
    await page.wait_for_selector("#screens[data-state=changing]", state="hidden")
    target = await page.get_by_role("button", name=name).first.element_handle()
    for _ in range(80):
        if await target.evaluate("node => node === document.activeElement"):
            return await page.keyboard.press("Enter")
        is_ahead = "node => document.activeElement.compareDocumentPosition(node) & 4"
        await page.keyboard.press("Tab" if await target.evaluate(is_ahead) else "Shift+Tab")
    raise AssertionError(f"Tab does not reach {name}")
