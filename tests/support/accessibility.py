"""axe-core's judgement of a page."""

from tests.support.games import ROOT, system_tool

_RUN = "async () => (await axe.run({ resultTypes: ['violations'] })).violations"


async def assert_accessible(page, tolerated=("minor", "moderate")):
    system_tool("npm")  # with which `make test` installs it
    if not await page.evaluate("'axe' in window"):
        await page.evaluate((ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text())
    found = [each for each in await page.evaluate(_RUN) if each["impact"] not in tolerated]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
