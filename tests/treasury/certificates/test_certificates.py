from itertools import combinations

import pytest
from django.core.cache import cache
from django.test import Client

from tests.support.tables import Player
from waystation.core import codes
from waystation.core.problems import Problem
from waystation.treasury import characters
from waystation.treasury.artifacts import certificates
from waystation.treasury.models import Certificate
from waystation.treasury.pages import lookup
from waystation.treasury.public_urls import proof_of


@pytest.fixture
def certificate(db):
    return certificates.issue("Moon sword", characters.find_or_create("Ada"), "master")


def test_the_check_character_catches_any_one_typo_and_any_swap():
    code = "2A7KXF9" + next(c for c in codes.ALPHABET if codes.is_well_formed("2A7KXF9" + c, 8))
    slips = {code[:n] + char + code[n + 1 :] for n in range(8) for char in codes.ALPHABET}
    for one, other in combinations(range(8), 2):
        swapped = list(code)
        swapped[one], swapped[other] = code[other], code[one]
        slips.add("".join(swapped))
    assert [slip for slip in slips if codes.is_well_formed(slip, 8)] == [code]


def test_typing_forgives_case_spaces_dashes_and_look_alikes():
    assert codes.normalise(" асе-нкм — ртху zsbg ") == "ACEHKMPTXY2586"


@pytest.mark.rule("DUN-47")
def test_a_certificate_has_no_force_until_it_has_a_prop(client, certificate):
    assert b"No prop yet" in client.get(certificate.get_absolute_url()).content
    certificates.attach_prop(certificate.pk, "master")
    page = client.get(certificate.get_absolute_url()).content
    assert b"In force" in page and b"No prop yet" not in page


def test_an_ended_certificate_says_so_and_cannot_end_twice(client, certificate):
    certificates.void(certificate.pk, "master")
    assert b"Void" in client.get(certificate.get_absolute_url()).content
    with pytest.raises(Problem, match="already void"):
        certificates.spend(certificate.pk, "master")
    assert [change.kind for change in certificate.history.all()] == ["issued", "void"]


def test_the_lookup_page_tells_a_typo_from_an_unknown_code(client, db):
    for typed, words in (
        (codes.checked_code(8), b"has been issued"),
        ("2%00<b>", b"check each one"),
    ):
        answer = client.get(f"/c/{typed}/")
        assert answer.status_code == 404 and words in answer.content
    assert client.get("/c/", {"code": "/ - /"}).status_code == 200


def issue(client, **form):
    form = {"token": "once", "item": "piwafwi", "holders": "Ada", "copies": 1, **form}
    return client.post("/admin/desk/issue/", form, follow=True).content.decode()


def press(client, certificate, button, **form):
    url = f"/admin/desk/certificates/{certificate.pk}/"
    return client.post(url, {"do": button, **form}, follow=True).content.decode()


def test_the_master_issues_by_hand_and_the_notes_stay_private(admin_client, client, dungeon):
    issue(admin_client, are_new="on", has_prop="on")
    issued = Certificate.objects.get()
    assert (issued.item_key, issued.verdict) == ("piwafwi", "in_force")
    form = {"description": issued.description, "notes": "She cheats.", "status": "void"}
    admin_client.post(f"/admin/treasury/certificate/{issued.pk}/change/", form)
    assert Certificate.objects.values_list("notes", "status").get() == ("She cheats.", "standing")
    page = client.get(issued.get_absolute_url()).content
    assert b"+1 to defence" in page and b"cheats" not in page


def test_a_batch_is_issued_whole_or_not_at_all_and_only_once(admin_client, dungeon):
    for name in ("Ada", "Bo"):
        characters.find_or_create(name)
    characters.create_newcomer("Cy")
    for form, cause in [
        ({"holders": "Ada\nBob"}, "no character called “Bob”"),
        ({"holders": "Ada\nCy"}, "Cy has not been approved"),
        ({"holders": "Ada\nBo", "copies": 101}, "at most 200"),
        ({"holders": "Ada\nBo", "item": "Fang of the Spider Queen"}, "one of a kind"),
    ]:
        assert cause in issue(admin_client, **form)
    assert not Certificate.objects.exists()
    issue(admin_client, holders="ada\n\nBO", copies=3)
    assert "sent already" in issue(admin_client, holders="ada\n\nBO", copies=3)
    assert Certificate.objects.values("code").distinct().count() == 6


def test_every_change_to_a_certificate_is_in_its_history(admin_client, client, certificate):
    characters.find_or_create("Bo")
    press(admin_client, certificate, "prop")
    assert "no character called" in press(admin_client, certificate, "transfer", to="Nobody")
    press(admin_client, certificate, "transfer", to="bo")
    press(admin_client, certificate, "reissue")
    new = Certificate.objects.get(replaces=certificate)
    assert (new.holder.name, new.verdict) == ("Bo", "in_force")
    old_page = client.get(certificate.get_absolute_url()).content.decode()
    assert "Void" in old_page and new.printed_code not in old_page
    assert "already reissued" in press(admin_client, certificate, "spend-1")
    press(admin_client, new, "spend-1")
    assert b"Spent" in client.get(new.get_absolute_url()).content
    kinds = [[change.kind for change in one.history.all()] for one in (certificate, new)]
    assert kinds == [["issued", "prop", "transferred", "reissued"], ["issued", "spent"]]


@pytest.mark.parametrize("mistake", ["void", "spend-1"])
def test_a_mistake_at_the_desk_is_reversed_once_with_a_reason(
    admin_client, assistant, certificate, mistake
):
    assert "Say why" in press(admin_client, certificate, "void")
    press(admin_client, certificate, mistake, why="Forged")
    button = f"restore-{certificate.history.last().pk}"
    assert "Not for you" in press(assistant, certificate, button, why="Wrong one")
    assert "Wrong one" in press(admin_client, certificate, button, why="Wrong one")
    assert "no longer be reversed" in press(admin_client, certificate, button, why="Again")
    assert Certificate.objects.values_list("status", "units").get() == ("standing", 1)


def test_a_search_ignores_case_in_cyrillic(admin_client, db):
    certificates.issue("Меч зари", characters.find_or_create("Ada"), "master")
    assert (
        "Меч зари"
        in admin_client.get("/admin/treasury/certificate/", {"q": "мЕЧ"}).content.decode()
    )


def test_looking_at_a_page_changes_no_certificate(admin_client, certificate):
    admin_client.get(f"/admin/desk/certificates/{certificate.pk}/", {"do": "void"})
    assert admin_client.post(certificate.get_absolute_url()).status_code == 405
    assert certificate.history.count() == 1


def test_redeeming_one_of_several_again_spends_no_second(admin_client, db):
    doses = certificates.issue("Salve", characters.find_or_create("Ada"), "master", units=3)
    press(admin_client, doses, "spend-3")
    assert "just been spent" in press(admin_client, doses, "spend-3")
    assert Certificate.objects.get().units == 2


@pytest.mark.rule("DUN-48")
def test_a_certificate_in_play_is_at_one_table_and_cannot_be_used_elsewhere(
    admin_client, client, table
):
    characters.find_or_create("Bo")
    cloak = certificates.issue("Piwafwi", characters.find_or_create("Ada"), "master")
    ada = Player(table, "Ada").do("pack", item=-cloak.pk).enter()
    assert b"In play" in client.get(cloak.get_absolute_url()).content
    for button in ("spend-1", "transfer", "reissue"):
        assert f"in play at table {table.code}" in press(admin_client, cloak, button, to="Bo")
    with pytest.raises(Problem, match="in play at table"):
        certificates.bring_to(cloak.pk, "ELSE", ada.character)
    ada.do("leave")
    assert [change.kind for change in cloak.history.all()] == ["issued", "in_play", "back"]
    assert "belongs to Bo" in press(admin_client, cloak, "transfer", to="Bo")


class TestGuessing:
    @pytest.fixture(autouse=True)
    def one_minute(self, monkeypatch, db):
        cache.clear()
        monkeypatch.setattr("waystation.web.limits.time.time", lambda: 1_800_000_000.0)

    def guess(self, browser):
        return browser.get(f"/c/{codes.checked_code(8)}/").status_code

    def test_a_guesser_is_stopped_and_a_neighbour_on_the_same_address_is_not(self, certificate):
        guesser = Client()
        guesser.get("/c/")
        assert [self.guess(guesser) for _ in range(12)] == [404] * 10 + [429] * 2
        assert guesser.get(certificate.get_absolute_url()).status_code == 429
        assert Client().get(certificate.get_absolute_url()).status_code == 200

    def test_throwing_cookies_away_does_not_help_and_a_newcomer_gets_in_on_the_reload(
        self, certificate
    ):
        assert [self.guess(Client()) for _ in range(11)][-2:] == [404, 429]
        newcomer = Client()
        assert newcomer.get(certificate.get_absolute_url())["Refresh"] == "1"
        assert newcomer.get(certificate.get_absolute_url()).status_code == 200

    def test_fetching_new_cookies_is_stopped_too_and_a_scan_still_works(
        self, certificate, monkeypatch
    ):
        monkeypatch.setattr(lookup, "MISSES_OF_AN_ADDRESS", 3)
        browsers = [Client() for _ in range(4)]
        for browser in browsers:
            browser.get("/c/")
        assert [self.guess(browser) for browser in browsers] == [404, 404, 404, 429]
        url = certificate.get_absolute_url()
        assert browsers[3].get(url, {"s": "00000000"}).status_code == 429
        assert browsers[3].get(url, {"s": proof_of(certificate.code)}).status_code == 200
