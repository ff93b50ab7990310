import pytest

from tests.support.tables import Player
from waystation.core.problems import Problem
from waystation.engine.effects import Allowance, Award
from waystation.treasury import characters
from waystation.treasury.artifacts import certificates
from waystation.treasury.books import ledger, queue, reversals, takings
from waystation.treasury.books.audit import audit
from waystation.treasury.models import Certificate, Character, Entry, Posting, Settlement, Taking

DESK = "/admin/desk/"


@pytest.fixture
def ada(db):
    yield characters.find_or_create("Ada")
    assert audit() == []


def bring(character, kind="coins", price=0, cycle="1", flags=(), **more):
    award = Award(1, kind, "Find", price=price, allowance=Allowance(cycle, 60, 2), **more)
    return takings.receive(award, character, takings.Origin(), flags)


def press(client, button, *lines, url=DESK, **more):
    form = {f"revision-{line.pk}": line.revision for line in lines}
    form |= {f"buyer-{line.pk}": line.buyers[0] for line in lines if line.buyers}
    form |= {
        "do": button,
        "due": [line.pk for line in lines],
        "payable": [line.pk for line in lines],
    }
    page = client.post(url, form | more, follow=True).content.decode()
    for line in lines:
        line.refresh_from_db()
    return page


def test_one_button_settles_all_that_is_due_to_a_player(admin_client, ada):
    haul = [
        bring(ada, price=10),
        bring(ada, "goods", 3, units=2, buyers=["Port"]),
        bring(ada, "item"),
    ]
    assert "Pay 16 coins · Issue 1 certificate" in admin_client.get(DESK).content.decode()
    page = press(admin_client, "due", *haul)
    assert "Hand Ada 16 coins" in page and Certificate.objects.get().printed_code in page
    assert ledger.purse(ada) == 16 and queue.queue() == []
    assert {entry.by for entry in Entry.objects.all()} == {"admin"}


def test_a_newcomer_gets_nothing_until_approved(assistant, ada):
    newcomer = characters.create_newcomer("Cy")
    gem, item = bring(newcomer, price=10), bring(newcomer, "item")
    for taking in (gem, item):
        assert "not been approved" in press(assistant, f"allow-{taking.pk}", taking)
    press(assistant, f"approve-{newcomer.pk}")
    assert "Hand Cy 10 coins" in press(assistant, "due", gem, item)


def test_a_retry_pays_nothing_more_even_for_a_part(admin_client, ada):
    gems = bring(ada, price=3, units=5)
    form = {"do": f"settle-{gems.pk}", f"revision-{gems.pk}": 0, f"units-{gems.pk}": 2}
    admin_client.post(DESK, form)
    assert (
        b"already: 6 coins paid, by admin at" in admin_client.post(DESK, form, follow=True).content
    )
    assert ledger.purse(ada) == 6


def test_a_taking_can_be_split_between_cash_and_an_offering(admin_client, ada):
    gems = bring(ada, price=3, units=5, altar="Lolth")
    units = f"units-{gems.pk}"
    assert "choose from 1 to 5" in press(admin_client, f"settle-{gems.pk}", gems, **{units: 6})
    press(admin_client, f"offer-{gems.pk}", gems, **{units: 2})
    assert (gems.units_left, gems.waiting) == (3, True)
    press(admin_client, f"settle-{gems.pk}", gems, **{units: 3})
    assert (ledger.purse(ada), gems.waiting) == (9, False)


def test_a_button_that_cannot_do_all_of_its_work_does_none(admin_client, ada):
    gem, gone = bring(ada, price=10), bring(ada, price=5)
    takings.decline(gone.pk, 0, "other master")
    assert "dealt with already" in press(admin_client, "due", gem, gone)
    assert ledger.purse(ada) == 0


@pytest.mark.parametrize(
    "button", ["", "due", "settle-x", "settle-999", "steal-1", "settle-٣", "approve-" + "9" * 30]
)
def test_a_garbled_form_is_refused(admin_client, ada, button):
    bring(ada, price=10)
    assert "did not understand" in press(admin_client, button)


@pytest.mark.rule("DUN-49")
def test_goods_go_only_to_a_city_that_will_buy_from_the_seller(ada):
    ore = bring(ada, "goods", 3, buyers=["Mantol-Derith"])
    with pytest.raises(Problem, match="friendly"):
        takings.pay(ore.pk, 0, "master", buyer="Mithril Hall")
    assert takings.pay(ore.pk, 0, "master", buyer="Mantol-Derith") == 3
    assert "Mantol-Derith" in Entry.objects.get().why


@pytest.mark.rule("DUN-51")
def test_an_offering_is_recorded_and_pays_nothing(ada):
    bring(ada, price=3, altar="Lolth", offered=True)
    takings.offer(bring(ada, price=10, altar="Lolth").pk, 0, "master")
    with pytest.raises(Problem, match="cannot be made an offering"):
        takings.offer(bring(ada, price=5).pk, 0, "master")
    assert ledger.purse(ada) == 0
    assert [p.amount for p in Posting.objects.filter(account="altar").order_by("pk")] == [3, 10]


@pytest.mark.rule("DUN-68")
def test_coins_past_the_cap_wait_flagged_until_they_are_allowed(admin_client, ada):
    assert takings.pay(bring(ada, price=55).pk, 0, "master") == 55
    ruby = bring(ada, price=10)
    assert "Past the cap" in press(admin_client, "due", ruby)
    assert (ledger.purse(ada), ruby.coins_left) == (60, 5)
    assert "needs your permission" in press(admin_client, f"settle-{ruby.pk}", ruby)
    assert takings.pay(bring(ada, price=7, cycle="2").pk, 0, "master") == 7
    press(admin_client, f"allow-{ruby.pk}", ruby)
    assert ledger.purse(ada) == 72


@pytest.mark.rule("DUN-68")
def test_a_third_certificate_in_a_cycle_waits_until_it_is_allowed(ada):
    items = [bring(ada, "item") for _ in range(3)]
    assert [line.past_cap for line in queue.queue()[0].lines] == [False, False, True]
    for item in items[:2]:
        takings.certify(item.pk, 0, "master")
    with pytest.raises(Problem, match="needs your permission"):
        takings.certify(items[2].pk, 0, "master")
    assert takings.certify(items[2].pk, 0, "master", allow=True).holder == ada


def test_a_flagged_taking_is_left_out_of_the_usual_button(admin_client, ada):
    plain, typed = bring(ada, price=2), bring(ada, price=10, flags=["typed_dice"])
    (visitor,) = queue.queue()
    assert (visitor.due.coins, visitor.with_flagged.coins) == (2, 12)
    assert "needs your permission: Won with typed dice" in press(admin_client, "due", plain, typed)
    assert "Hand Ada 12 coins" in press(admin_client, "all", plain, typed)


def test_a_mistake_is_reversed_with_a_reason_and_goes_back_to_the_queue(admin_client, ada):
    gem, page = bring(ada, price=60), ada.get_absolute_url()
    press(admin_client, "due", gem)
    button = f"reverse-{Settlement.objects.get().pk}"
    assert "Say why" in press(admin_client, button, url=page, why=" ")
    assert "Take 60 coins back from Ada" in press(
        admin_client, button, url=page, why="Wrong player"
    )
    assert "reversed already" in press(admin_client, button, url=page, why="Again")
    paid, reversal = Entry.objects.order_by("pk")
    assert (paid.coins, reversal.coins, reversal.reverses) == (60, -60, paid)
    assert "Wrong player" in reversal.why and ledger.purse(ada) == 0
    assert queue.queue()[0].due.coins == 60


def test_reversing_a_certificate_voids_it_unless_it_has_been_used(ada):
    kept, spent = (takings.certify(bring(ada, "item").pk, 0, "master") for _ in range(2))

    certificates.spend(spent.pk, "master")
    reversals.reverse(kept.settlement.pk, "slip", "master")
    with pytest.raises(Problem, match="changed since: spent"):
        reversals.reverse(spent.settlement.pk, "slip", "master")
    assert [c.status for c in Certificate.objects.order_by("pk")] == ["void", "spent"]
    assert Taking.objects.filter(waiting=True).count() == 1
    assert Settlement.objects.latest("pk").why == kept.history.last().why == "slip"
    with pytest.raises(Problem, match="no longer be reversed"):
        certificates.take_back_change(kept.history.last().pk, "slip", "master")


def test_the_ledger_cannot_be_edited(admin_client, ada):
    takings.pay(bring(ada, price=10).pk, 0, "master")
    entry = Entry.objects.get()
    for page in (f"{entry.pk}/change/", f"{entry.pk}/delete/", "add/"):
        assert admin_client.post(f"/admin/treasury/entry/{page}", {"why": "x"}).status_code == 403
    with pytest.raises(TypeError):
        entry.delete()


@pytest.mark.rule("DUN-49")
def test_a_table_on_paper_is_entered_by_hand_once(assistant, ada, table):

    Player(table, "Vierna", race="drow")
    form = {
        "token": "a",
        "character": "vierna",
        "kind": "goods",
        "name": "Ore",
        "units": 4,
        "price": 3,
    }
    assert (
        b"no character called"
        in assistant.post("/admin/desk/on-paper/", {**form, "character": "Viena"}).content
    )
    for _retry in range(2):
        assistant.post("/admin/desk/on-paper/", form)
    taking = Taking.objects.get()
    assert (taking.coins_left, taking.buyers) == (12, ["Mantol-Derith", "Menzoberranzan"])
    assistant.post(
        "/admin/desk/on-paper/",
        {**form, "token": "b", "character": "Dee", "is_new": "on", "kind": "gem"},
    )
    assert Character.objects.get(name="Dee").takings.get().altar == "Lolth"


def test_one_box_finds_a_name_a_badge_or_a_certificate(assistant, ada):
    certificate = takings.certify(bring(ada, "item").pk, 0, "master")
    for typed, found in [
        ("ADA", ada.get_absolute_url()),
        (f"http://oak.test/b/{ada.printed_badge}/", ada.get_absolute_url()),
        (
            f"http://oak.test/c/{certificate.printed_code}/?s=1",
            f"/admin/desk/certificates/{certificate.pk}/",
        ),
        ("2222-2222", DESK),
        ("Ad", "/admin/treasury/character/?q=Ad&event=all"),
    ]:
        assert assistant.get("/admin/desk/find/", {"q": typed}).url == found


def test_a_refresh_in_the_background_does_not_swallow_the_message(admin_client, ada):
    gem = bring(ada, price=10)
    admin_client.post(DESK, {"do": f"settle-{gem.pk}", f"revision-{gem.pk}": 0})
    admin_client.get(DESK, headers={"X-Refresh": "1"})
    assert b"Hand Ada 10 coins" in admin_client.get(DESK).content


def test_an_assistant_cannot_enter_items_or_large_sums_or_allow_a_second_unique(assistant, ada):
    form = {
        "token": "a",
        "character": "Ada",
        "kind": "money",
        "name": "Loot",
        "units": 1,
        "price": 60,
    }
    for more in ({"kind": "item"}, {"price": 61}):
        assert b"Only a master" in assistant.post("/admin/desk/on-paper/", form | more).content
    assert assistant.post("/admin/desk/on-paper/", form).status_code == 302
    second = bring(ada, "item", flags=["duplicate"])
    assert "Only a master" in press(assistant, f"allow-{second.pk}", second)
