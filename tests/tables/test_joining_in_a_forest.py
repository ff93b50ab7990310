"""The address in QR codes, and the printed join sheet."""

import html
import re
from urllib.parse import unquote

import pytest

from tests.support.codes import scan_svg
from waystation.web import addresses

LAPTOP = {"HTTP_HOST": "localhost:8000"}


@pytest.fixture
def adapters(monkeypatch):
    listed = ["192.168.56.1", "10.0.0.7"]
    monkeypatch.setattr(addresses, "lan_addresses", lambda: listed)
    return listed


def join_url(client, table, **request):
    (url,) = scan_svg(client.get(f"/t/{table.code}/qr.svg", **request).content.decode())
    assert client.get(f"/t/{table.code}/address/", **request).json()["address"] in url
    return url.removesuffix(table.join_path)


@pytest.mark.parametrize(
    ("host", "public", "expected"),
    [
        ("localhost:8000", "", "http://192.168.56.1:8000"),
        ("127.0.0.1:8000", "", "http://192.168.56.1:8000"),
        ("10.0.0.7:8000", "", "http://10.0.0.7:8000"),
        ("10.0.0.7:8000", "https://oak.test", "http://10.0.0.7:8000"),
        ("localhost:8000", "https://oak.test", "https://oak.test"),
    ],
)
def test_a_join_code_never_points_a_phone_at_itself(
    client, table, settings, adapters, host, public, expected
):
    settings.PUBLIC_URL = public
    assert join_url(client, table, HTTP_HOST=host) == expected


def test_every_join_code_follows_the_address_that_the_master_picks(
    admin_client, client, table, settings, adapters
):
    settings.PUBLIC_URL = "https://oak.test"
    assert b"valid choice" in admin_client.post("/admin/event/", {"address": "8.8.8.8"}).content
    admin_client.post("/admin/event/", {"address": "10.0.0.7"})
    assert join_url(client, table, **LAPTOP) == "http://10.0.0.7:8000"
    assert b"10.0.0.7:8000" in admin_client.get("/admin/join-sheet/", **LAPTOP).content

    adapters[:] = ["10.0.0.9"]
    settings.PUBLIC_URL = ""
    assert join_url(client, table, **LAPTOP) == "http://10.0.0.9:8000"
    assert b"has gone" in admin_client.get("/admin/").content


def test_the_wifis_code_is_utf_8_for_a_name_that_shift_jis_could_spell(admin_client, table):
    admin_client.post("/admin/event/", {"wifi_name": "Лагерь"})
    page = admin_client.get("/admin/join-sheet/").content.decode()
    wifi = unquote(html.unescape(re.search(r'src="(data:[^"]+)"', page)[1]))
    assert scan_svg(wifi, "bytes") == ["WIFI:S:Лагерь;;".encode()]


def test_the_join_sheet_has_the_wifis_code_and_says_what_to_do(admin_client, table):
    admin_client.post("/admin/event/", {"wifi_name": "Дуб; oak", "wifi_password": 'a:b"c<d>'})
    page = admin_client.get("/admin/join-sheet/").content.decode()
    wifi = unquote(html.unescape(re.search(r'src="(data:[^"]+)"', page)[1]))
    assert scan_svg(wifi) == [r"WIFI:T:WPA;S:Дуб\; oak;P:a\:b\"c<d>;;"]
    assert all(
        words in page for words in ("stay connected", "mobile data off", table.code, "c&lt;d&gt;")
    )
