import pytest
from django.db.models import Sum

from waystation.engine.effects import Allowance, Award
from waystation.problems import Problem
from waystation.treasury import characters, desk, takings
from waystation.treasury.models import Certificate, Entry, Posting

DESK = "/admin/treasury/taking/"


@pytest.fixture
def ada(db):
    return characters.find_or_create("Ada")


def bring(character, kind="coins", price=0, cycle="1", **more):
    award = Award(1, kind, "Find", price=price, allowance=Allowance(cycle, 60, 2), **more)
    return takings.receive(award, character, "game", "OAK7")


def press(client, button, *lines):
    form = {f"left-{line.pk}": line.coins_left for line in lines}
    form |= {f"buyer-{line.pk}": line.buyers[0] for line in lines if line.buyers}
    return client.post(
        DESK, {"do": button, "due": [line.pk for line in lines], **form}, follow=True
    ).content.decode()


def test_one_button_serves_a_player_and_the_ledger_balances(admin_client, ada):
    haul = [
        bring(ada, price=10),
        bring(ada, "goods", 3, units=2, buyers=["Port"]),
        bring(ada, "item"),
    ]
    page = press(admin_client, "all", *haul)
    assert "Hand Ada 16 coins" in page and Certificate.objects.get().printed_code in page
    assert ada.balance == 16 and desk.queue() == []
    assert Posting.objects.aggregate(total=Sum("amount"))["total"] == 0
    assert {entry.by for entry in Entry.objects.all()} == {"admin"}


def test_pressing_again_pays_nothing_more(admin_client, ada):
    gem = bring(ada, price=10)
    press(admin_client, "all", gem)
    assert "dealt with already" in press(admin_client, "all", gem)
    assert ada.balance == 10


def test_a_button_that_cannot_do_all_of_its_work_does_none(admin_client, ada):
    gem, gone = bring(ada, price=10), bring(ada, price=5)
    takings.decline(gone.pk, 5, "other master")
    assert "dealt with already" in press(admin_client, "all", gem, gone)
    assert ada.balance == 0


@pytest.mark.parametrize(
    "button", ["", "all", "settle-x", "settle-999", "steal-1", "settle-" + "9" * 30]
)
def test_a_garbled_form_is_refused(admin_client, ada, button):
    bring(ada, price=10)
    assert "did not understand" in press(admin_client, button)


@pytest.mark.rule("DUN-49")
def test_goods_go_only_to_a_city_that_will_buy_from_the_seller(ada):
    ore = bring(ada, "goods", 3, buyers=["Mantol-Derith"])
    with pytest.raises(Problem, match="friendly"):
        takings.pay(ore.pk, 3, "master", buyer="Mithril Hall")
    assert takings.pay(ore.pk, 3, "master", buyer="Mantol-Derith") == 3
    assert "Mantol-Derith" in Entry.objects.get().why


@pytest.mark.rule("DUN-51")
def test_an_offering_is_recorded_and_pays_nothing(ada):
    bring(ada, price=3, altar="Lolth", offered=True)
    takings.offer(bring(ada, price=10, altar="Lolth").pk, 10, "master")
    with pytest.raises(Problem, match="cannot be made an offering"):
        takings.offer(bring(ada, price=5).pk, 5, "master")
    assert ada.balance == 0
    assert [p.amount for p in Posting.objects.filter(account="altar").order_by("pk")] == [3, 10]


@pytest.mark.rule("DUN-68")
def test_coins_past_the_cap_wait_flagged_for_the_masters_word(admin_client, ada):
    assert takings.pay(bring(ada, price=55).pk, 55, "master") == 55
    ruby = bring(ada, price=10)
    assert "Past the cap" in press(admin_client, "all", ruby)
    ruby.refresh_from_db()
    assert (ada.balance, ruby.coins_left) == (60, 5)
    assert "needs your word" in press(admin_client, f"settle-{ruby.pk}", ruby)
    assert takings.pay(bring(ada, price=7, cycle="2").pk, 7, "master") == 7
    press(admin_client, f"allow-{ruby.pk}", ruby)
    assert ada.balance == 72


@pytest.mark.rule("DUN-68")
def test_a_third_certificate_in_a_cycle_needs_the_masters_word(ada):
    items = [bring(ada, "item") for _ in range(3)]
    assert [line.past_cap for line in desk.queue()[0].lines] == [False, False, True]
    for item in items[:2]:
        takings.certify(item.pk, "master")
    with pytest.raises(Problem, match="needs your word"):
        takings.certify(items[2].pk, "master")
    assert takings.certify(items[2].pk, "master", past_cap=True).holder == ada


def test_the_ledger_cannot_be_edited(admin_client, ada):
    takings.pay(bring(ada, price=10).pk, 10, "master")
    entry = Entry.objects.get()
    for page in (f"{entry.pk}/change/", f"{entry.pk}/delete/", "add/"):
        assert admin_client.post(f"/admin/treasury/entry/{page}", {"why": "x"}).status_code == 403
    with pytest.raises(TypeError):
        entry.delete()
