"""The desk shows everything, and counts each certificate once."""

import pytest

from tests.support.forms import Page
from tests.support.scanners import scan
from tests.support.setups.general import bring
from tests.support.tables import Player, version
from waystation.engine.effects import Award
from waystation.tables.moves import rewinding
from waystation.treasury import characters
from waystation.treasury.artifacts import certificates
from waystation.treasury.books import ledger, queue, reversals, takings
from waystation.treasury.books.events import start_event
from waystation.treasury.models import Certificate, Settlement, Taking


@pytest.fixture
def ada(db):
    return characters.find_or_create("Ада")


def issued(client):
    return client.get("/admin/desk/report/").context["certificates"]


def listed(client, model, **query):
    return list(client.get(f"/admin/treasury/{model}/", query).context["cl"].result_list)


def test_a_reversal_names_the_paper_to_take_back_and_a_certificate_counts_once(admin_client, ada):
    sword = takings.receive(Award(1, "item", "Moon sword"), ada, takings.Origin())
    first = takings.certify(sword.pk, 0, "master")
    second = certificates.reissue(first.pk, "master")
    assert issued(admin_client) == 1
    link = f'href="/admin/desk/certificates/{first.pk}/">{first.printed_code}'
    assert link in Page(admin_client, f"/admin/desk/certificates/{second.pk}/").text

    page = Page(admin_client, ada.get_absolute_url())
    answer = page.press(f"reverse-{Settlement.objects.get().pk}", why="slip")
    assert f"Take certificate {second.printed_code} (Moon sword) back from Ада" in answer
    assert issued(admin_client) == 0
    takings.certify(sword.pk, 2, "master")
    assert issued(admin_client) == 1


def test_a_rewound_certificate_is_not_counted_and_a_spent_one_is(admin_client, table):
    player = Player(table, "Ada").enter().find("piwafwi")
    before = version(table)
    player.do("walk_away")
    takings.certify(Taking.objects.get().pk, 0, "master")
    certificates.spend(certificates.issue("Salve", player.character, "master").pk, "master")
    assert issued(admin_client) == 2
    rewinding.rewind(table, before, "master", may_reverse=True)
    assert issued(admin_client) == 1


def test_a_payment_of_any_age_can_be_reversed(admin_client, ada):
    for _payment in range(52):
        takings.pay(bring("Ада", 1), 0, "master")
    oldest, older = (f"reverse-{one.pk}" for one in Settlement.objects.order_by("pk")[:2])
    path = ada.get_absolute_url()
    assert "?page=2#history" in Page(admin_client, path).text
    assert "Take 1 coin back" in Page(admin_client, f"{path}?page=2").press(oldest, why="slip")

    start_event("Next year", "master")
    assert "?every_event#history" in Page(admin_client, path).text
    Page(admin_client, f"{path}?every_event&page=2").press(older, why="slip")
    assert ledger.purse(ada) == 50


def test_a_reversal_at_a_later_event_leaves_the_earlier_report_as_it_was(admin_client, ada):
    takings.pay(bring("Ада", 9), 0, "master")
    takings.certify(takings.receive(Award(1, "item", "Sword"), ada, takings.Origin()).pk, 0, "m")
    start_event("Next year", "master")
    for settlement in Settlement.objects.all():
        reversals.reverse(settlement.pk, "slip", "master")
    earlier = admin_client.get("/admin/desk/report/", {"event": ada.event_id}).context
    assert (earlier["paid"], earlier["certificates"]) == (9, 1)
    assert "should be 9 coins heavier" in Page(admin_client, "/admin/desk/report/").text


def test_everybody_who_waits_can_be_shown(assistant, db):
    for number in range(queue.MOST_SHOWN + 1):
        bring(f"Guest {number}", 1)
    assert ">Guest 0<" not in Page(assistant, "/admin/desk/").text
    assert ">Guest 0<" in Page(assistant, "/admin/desk/?everybody").text


def test_the_ledger_is_searched_by_any_name_or_the_badge_of_a_character(assistant, ada):
    for name, coins in (("Ада", 7), ("Adda", 11), ("Bo", 13)):
        takings.pay(bring(name, coins), 0, "master")
    characters.merge(characters.named("Adda"), ada, "master")
    for typed in ("АДА", "adda", ada.printed_badge):
        assert [entry.coins for entry in listed(assistant, "entry", q=typed)] == [11, 7]


def test_a_search_covers_every_event_unless_it_is_narrowed(assistant, ada):
    sword = certificates.issue("Moon sword", ada, "master")
    start_event("Next year", "master")
    for typed in ("moon", "ада", sword.printed_code):
        assert listed(assistant, "certificate", q=typed) == [sword]
    assert listed(assistant, "character", q="ада") == [ada]
    assert listed(assistant, "certificate", q="moon", event="present") == []
    assert listed(assistant, "certificate") == []


@pytest.mark.parametrize("layout", ["us", "russian", "german", "italian"])
def test_find_reads_a_scanner_under_any_layout(assistant, ada, layout):
    certificates.issue("Moon sword", ada, "master")
    Certificate.objects.update(code="5KE5P87Y")
    record = f"/admin/desk/certificates/{Certificate.objects.get().pk}/"
    for sent, found in [
        ("5KE5-P87Y", record),
        ("http://192.168.1.5:8000/c/5KE5-P87Y/?s=0a1b2c3d", record),
        (f"http://192.168.1.5:8000/b/{ada.printed_badge}/", ada.get_absolute_url()),
    ]:
        assert assistant.get("/admin/desk/find/", {"q": scan(sent, layout)}).url == found
