from itertools import combinations

import pytest

from waystation import codes
from waystation.problems import Problem
from waystation.treasury import certificates, characters
from waystation.treasury.models import Certificate


@pytest.fixture
def certificate(db):
    return certificates.issue("Moon sword", characters.find_or_create("Ada"), "master")


def test_the_check_character_catches_any_one_slip_and_any_swap():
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
    certificates.end(certificate.pk, Certificate.Status.VOID, "master")
    assert b"Void" in client.get(certificate.get_absolute_url()).content
    with pytest.raises(Problem, match="already void"):
        certificates.end(certificate.pk, Certificate.Status.SPENT, "master")
    assert [change.kind for change in certificate.history.all()] == ["issued", "void"]


def test_the_lookup_page_tells_a_slip_from_an_unknown_code(client, db):
    for typed, words in (
        (codes.checked_code(8), b"has been issued"),
        ("2%00<b>", b"check each one"),
    ):
        answer = client.get(f"/c/{typed}/")
        assert answer.status_code == 404 and words in answer.content
    assert client.get("/c/", {"code": "/ - /"}).status_code == 200


def test_the_master_issues_by_hand_and_the_notes_stay_private(admin_client, client, dungeon):
    form = {
        "item": "piwafwi",
        "holder": characters.find_or_create("Ada").pk,
        "has_prop": "on",
        "notes": "She cheats.",
    }
    assert admin_client.post("/admin/treasury/certificate/add/", form).status_code == 302
    issued = Certificate.objects.get()
    assert (issued.item_key, issued.verdict, issued.notes) == ("piwafwi", "in_force", "She cheats.")
    page = client.get(issued.get_absolute_url()).content
    assert b"+1 to defence" in page and b"cheats" not in page
    assert admin_client.get(f"/admin/treasury/certificate/{issued.pk}/change/").status_code == 200
