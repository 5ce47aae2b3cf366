import pytest


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.invalid"},
        {"Origin": "null"},
        {"Host": "rebound.invalid"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
async def test_requests_from_other_origins_are_refused(tg, http, headers):
    response = await http.get(f"{tg.url}/bot{tg.token}/getMe", headers=headers)

    assert (response.status, tg.calls) == (403, [])


async def test_its_own_origin_is_served(tg, http):
    headers = {"Origin": tg.url, "Sec-Fetch-Site": "same-origin"}
    response = await http.get(f"{tg.url}/bot{tg.token}/getme", headers=headers)

    assert (await response.json())["result"]["username"] == tg.username


async def test_an_unknown_method_is_a_404_and_a_violation(tg, call):
    assert (await call("sendDice"))["error_code"] == 404
    assert tg.violations == ["sendDice: Not Found: method not found"]
