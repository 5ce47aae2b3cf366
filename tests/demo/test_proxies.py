import aiohttp
import pytest
from aiohttp_socks import ProxyConnector, ProxyError

from tests.support.proxies import http_proxy, socks5_proxy


def plain(url):
    return aiohttp.ClientSession(proxy=url)


def tunnelled(url):
    return aiohttp.ClientSession(connector=ProxyConnector.from_url(url))


ways = pytest.mark.parametrize(
    ("serve", "client"),
    [(http_proxy, plain), (http_proxy, tunnelled), (socks5_proxy, tunnelled)],
    ids=["absolute URI", "CONNECT", "SOCKS5"],
)


@ways
@pytest.mark.parametrize("login", [None, "ann:secret"])
async def test_the_made_up_host_leads_to_the_stand_in(tg, serve, client, login):
    async with serve(tg, login=login) as proxy, client(proxy.url) as http:
        for _ in range(2):
            answer = await (await http.post(f"{proxy.api_url}/bot{tg.token}/getMe")).json()
            assert answer["result"]["username"] == tg.username

    assert (proxy.connections, proxy.refused) == (1, [])
    assert proxy.sent.count(b"/getMe") == proxy.received.count(b"200 OK") == 2


@ways
@pytest.mark.parametrize("wrong", ["127.0.0.1", "login"])
async def test_another_host_or_a_wrong_login_is_refused(tg, serve, client, wrong):
    async with serve(tg, login="ann:secret") as proxy:
        url = proxy.url.replace("secret", "guess") if wrong == "login" else proxy.url
        # The other host is the stand-in's own address, so a leak would show in its calls.
        api = proxy.api_url if wrong == "login" else tg.url
        async with client(url) as http:
            with pytest.raises((ProxyError, aiohttp.ClientResponseError)):
                await http.post(f"{api}/bot{tg.token}/getMe", raise_for_status=True)

    assert (proxy.refused, proxy.connections, tg.calls) == ([wrong], 0, [])
