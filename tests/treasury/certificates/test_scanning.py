import random

import pytest
from django.core.cache import cache

from tests.support.scanners import KEYBOARDS, scan
from waystation.core import codes
from waystation.treasury import characters
from waystation.treasury.artifacts import certificates
from waystation.treasury.models import Certificate
from waystation.treasury.pages import lookup
from waystation.treasury.public_urls import proof_of

SITE = "http://my-camp.example:8000"


def checked(body):
    return next(body + c for c in codes.ALPHABET if codes.is_well_formed(body + c, len(body) + 1))


def issued(code):
    made = certificates.issue(f"Ring {code}", characters.find_or_create("Ada"), "master")
    Certificate.objects.filter(pk=made.pk).update(code=code)
    return f"Ring {code}"


def two_readings():
    """Cyrillic letters that make one code by their looks and another by their keys."""
    luck = random.Random(1)
    while True:
        typed = "".join(luck.choices("АСЕНКР2345", k=8))
        by_keys = typed.translate(str.maketrans("АСЕНКР", "FCTYRH"))
        both = [codes.normalise(typed), by_keys]
        if both[0] != both[1] and all(codes.is_well_formed(code, 8) for code in both):
            return typed, *both


@pytest.mark.parametrize(("layout", "caps"), KEYBOARDS)
@pytest.mark.parametrize(("length", "folder"), [(8, "c"), (10, "b")])
def test_a_scanned_code_or_address_is_read_under_every_layout(layout, caps, length, folder):
    luck = random.Random(2)
    for _ in range(200):
        code = checked("".join(luck.choices(codes.ALPHABET, k=length - 1)))
        address = f"{SITE}/{folder}/{codes.grouped(code)}/"
        assert code in codes.readings(scan(codes.grouped(code), layout, caps), length)
        for sent in (address, f"{address}?s={proof_of(code)}"):
            arrived = scan(sent, layout, caps)
            assert codes.readings(arrived, length) == [code]
            assert codes.readings(arrived, 18 - length) == []


@pytest.mark.parametrize(
    "typed",
    [
        " h4fx arpc\n",
        "Н4FХ—АRРС",
        "station.test/c/h4fx-arpc",
        "/c/H4FX%20ARPC/",
        "https://example.org/c/2025/c/H4FX-ARPC/index.html#top",
        "Is http://c/c/H4FX-ARPC mine?",
    ],
)
def test_a_typed_code_or_pasted_address_is_read(typed):
    assert codes.readings(typed, 8) == ["H4FXARPC"]


@pytest.mark.parametrize("typed", ["", "/c/", "H4FX-ARPE", "Ada", "/t/H4FX-ARPC/", "\0" * 9999])
def test_text_that_is_not_a_code_has_no_reading(typed):
    assert codes.readings(typed, 8) == []


def test_a_z_is_a_misread_2_or_a_german_y_as_the_check_character_says():
    for meant in "2Y":
        code = checked(f"H4F{meant}ARP")
        assert codes.readings(f"H4FZ{code[4:]}", 8) == [code]


def test_a_german_dash_does_not_turn_a_certificate_into_a_badge():
    badge = checked("H4FX55ARP")
    assert codes.readings(badge.replace("55", "ß"), 10) == []


def test_the_lookup_finds_whichever_reading_was_issued_and_prefers_the_look_alike_one(client, db):
    typed, by_looks, by_keys = two_readings()
    assert codes.readings(typed, 8) == [by_looks, by_keys]
    for code in (by_keys, by_looks):
        title = issued(code)
        assert title in client.get("/c/", {"code": typed}, follow=True).text
        assert title in client.get(f"/c/{typed}/").text


def test_a_text_with_two_readings_counts_as_a_guess(client, db):
    cache.clear()
    client.get("/c/")
    typed = two_readings()[0]
    answers = [client.get("/c/", {"code": typed}).status_code for _ in range(11)]
    assert answers == [404] * 10 + [429]


@pytest.mark.parametrize(("layout", "caps"), KEYBOARDS)
def test_a_scanned_qr_code_passes_the_lookups_limit(client, db, monkeypatch, layout, caps):
    monkeypatch.setattr(lookup, "MISSES_OF_A_BROWSER", 0)
    # Its proof begins with a letter that takes the German accent.
    bodies = (f"Y4FX{a}{b}P" for a in codes.ALPHABET for b in codes.ALPHABET)
    code = next(code for code in map(checked, bodies) if proof_of(code)[0] in "ae")
    title, address = issued(code), f"{SITE}/c/{codes.grouped(code)}/"

    def look_up(sent):
        return client.get("/c/", {"code": scan(sent, layout, caps)}, follow=True)

    assert title in look_up(f"{address}?s={proof_of(code)}").text
    assert look_up(f"{address}?s=00000000").status_code == 429
