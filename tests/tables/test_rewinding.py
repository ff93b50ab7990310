from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from dungeon.models import Sheet
from tests.support.setups import general
from tests.support.tables import Player, as_master, position, version, world
from waystation.core.problems import Problem
from waystation.engine.offers import Command
from waystation.engine.refusals import Refusal, Stale
from waystation.tables.models import Table
from waystation.tables.moves import commands, controls, rewinding, seating, service
from waystation.tables.moves.pending import Sender
from waystation.tables.moves.withdrawing import Withdrawal
from waystation.tables.realtime.states import read_state
from waystation.treasury import characters
from waystation.treasury.artifacts import certificates
from waystation.treasury.books import ledger, takings
from waystation.treasury.books.audit import audit
from waystation.treasury.models import Certificate, Taking

pytestmark = pytest.mark.django_db(transaction=True)
LOW, HIGH = [1, 2, 3], [4, 5, 6]


@pytest.fixture
def table(dungeon):
    return service.open_table(dungeon, dungeon.setup({"keep_money": True}))


@pytest.fixture(autouse=True)
def the_books_stay_in_order(table):
    yield
    assert audit() == []


def rewind(table, to, may_reverse=True):
    return rewinding.rewind(table, to, "master", may_reverse)


def offered_undo(player):
    offers = read_state(player.table.pk).view(player.seat.number, "en")["offers"]
    return any(offer["verb"] == "undo" for offer in offers)


def test_a_move_that_showed_nothing_can_be_taken_back_once(table):
    ada = Player(table, "Ada").enter().find("piwafwi")
    before = position(table)
    ada.do("discard", item=ada.hero.items[0].id)
    assert offered_undo(ada)
    ada.undo()
    assert position(table) == before and not offered_undo(ada)
    with pytest.raises(Refusal):
        ada.undo()


@pytest.mark.parametrize(
    "move",
    [
        lambda ada: ada.find("dripping-silence", 26),
        lambda ada: ada.do("travel"),
        lambda ada: ada.do("cash"),
        lambda ada: ada.do("walk_away"),
    ],
    ids=["a draw", "a roll", "a payment", "leaving"],
)
def test_a_move_that_drew_rolled_or_paid_stands(table, move):
    ada = move(Player(table, "Ada").enter().find("blood-ruby").do("keep"))
    after = position(table)
    assert not offered_undo(ada)
    with pytest.raises(Refusal, match="stands"):
        ada.undo()
    assert position(table) == after


def test_a_move_that_has_been_answered_stands_and_so_does_anothers(dungeon):
    table = service.open_table(dungeon, dungeon.setup({"in_turns": True}))
    ada, bo = Player(table, "Ada").enter(), Player(table, "Bo").enter()
    ada.do("wait")
    with pytest.raises(Refusal):
        bo.undo()
    bo.do("wait")
    assert (offered_undo(ada), offered_undo(bo)) == (False, True)
    with pytest.raises(Refusal, match="moved on"):
        ada.undo()


def test_a_secret_theft_does_not_show_in_the_victims_undo_button(table):
    ada, thief = Player(table, "Ada").enter(), Player(table, "Jarl", calling="rogue").enter()
    general.rig(table.code, dice=[[6]])
    ada.do("wait")
    before = read_state(table.pk).view(1, "en")
    thief.do("steal", victim=1, what="purse")
    assert read_state(table.pk).view(1, "en") == before


def test_a_rewind_into_a_fight_under_a_scroll_restores_it_exactly_but_not_the_dice(table):
    ada = Player(table, "Ada").enter().find("scroll-of-stoneskin")
    ada.do("use", item=ada.hero.items[0].id).find("minotaur", 26, dice=[LOW, HIGH, [1], [6]]).do(
        "strike"
    )
    then, exactly, prompt = version(table), position(table), world(table).prompt_of(1)
    assert ada.hero.boons
    ada.do("defend")
    assert Sheet.objects.get().wounds == 1

    rewind(table, then)
    assert position(table) == exactly and Sheet.objects.get().wounds == 0
    assert Table.objects.get().rolled == 4
    for tapped_before in (prompt, prompt + 1):
        with pytest.raises(Stale):
            commands.submit(table.pk, Sender(1), Command("defend"), "late", tapped_before)


def test_an_undo_into_a_half_finished_choice_restores_it_exactly(table):
    ada = Player(table, "Ada").enter().find("soft-boots").find("boots-of-the-updraught", 26)
    exactly = position(table)
    ada.do("discard", item=ada.hero.items[1].id).undo()
    assert position(table) == exactly and exactly["lanes"][0]["stack"][-1]["step"] == "make_room"


def test_a_rewind_reverses_what_was_paid_and_certified(table):
    ada = Player(table, "Ada").enter().find("piwafwi").find("blood-ruby", 26).do("keep")
    then = version(table)
    ada.do("walk_away")
    takings.pay(Taking.objects.get(kind="coins").pk, 0, "helper")
    takings.certify(Taking.objects.get(kind="item").pk, 0, "helper")

    with pytest.raises(Problem, match="only a master can reverse"):
        rewind(table, then, may_reverse=False)
    debts = rewind(table, then)
    assert (debts.coins, debts.certificates) == ({"Ada": 10}, [str(Certificate.objects.get())])
    assert (ledger.purse(ada.character), Certificate.objects.get().status) == (0, "void")
    assert not Taking.objects.filter(waiting=True).exists() and len(ada.hero.items) == 2
    ada.do("walk_away")
    assert Taking.objects.filter(waiting=True).count() == 2


def test_a_rewind_that_cannot_reverse_says_why_and_changes_nothing(table):
    ada = Player(table, "Ada").enter().find("blood-ruby").do("keep").find("piwafwi", 26)
    then = version(table)
    ada.do("walk_away")
    takings.pay(Taking.objects.get(kind="coins").pk, 0, "master")
    cloak = takings.certify(Taking.objects.get(kind="item").pk, 0, "master")
    certificates.hand_to(cloak.pk, characters.find_or_create("Bo"), "master")
    now = position(table)
    with pytest.raises(Problem, match=f"{cloak.printed_code} has changed since: transferred"):
        rewind(table, then)
    assert position(table) == now and ledger.purse(ada.character) == 10


def test_a_rewind_gives_back_a_certificate_that_the_table_spent(table):
    scroll = certificates.issue("Scroll of levitation", characters.find_or_create("Ada"), "master")
    ada = Player(table, "Ada").do("pack", item=-scroll.pk).enter()
    then = version(table)
    ada.do("use", item=-scroll.pk)
    rewind(table, then, may_reverse=False)
    assert Certificate.objects.get().verdict == "in_play" and len(ada.hero.items) == 1


def test_a_second_rewind_reverses_nothing_twice_and_cannot_go_into_undone_time(table):
    ada = Player(table, "Ada").enter()
    first = version(table)
    ada.find("blood-ruby")
    second = version(table)
    ada.do("cash")
    undone = version(table)
    takings.pay(Taking.objects.get().pk, 0, "master")
    rewind(table, second)
    for impossible in (undone, version(table), 0, 999):
        with pytest.raises(Problem, match="Choose an earlier move"):
            rewind(table, impossible)
    assert not rewind(table, first).coins and ledger.purse(ada.character) == 0


def test_whoever_came_since_stays_and_whoever_was_removed_comes_back(table, dungeon):
    ada = Player(table, "Ada").enter()
    then = version(table)
    Player(table, "Bo").enter()
    as_master(table, "new_cycle")
    controls.remove(ada.seat, "master")
    rewind(table, then)
    assert [hero.name for hero in world(table).heroes] == ["Ada", "Bo"]
    assert (world(table).cycle, len(world(table).parties)) == (1, 1)
    ada.do("wait")

    controls.remove(ada.seat, "master")
    Player(service.open_table(dungeon, dungeon.setup({})), "Ada")
    with pytest.raises(Problem, match="Ada was in play then"):
        rewind(table, then)


def test_a_rewind_undoes_the_tables_wounds_but_not_the_masters_corrections(table):
    ada, bo = Player(table, "Ada").enter(), Player(table, "Bo")
    Sheet.objects.filter(character=bo.character).update(wounds=2)
    seating.refresh(bo.character.pk)
    then = version(table)
    ada.find("minotaur", dice=[LOW, HIGH, LOW, HIGH]).do("strike").do("defend")
    Sheet.objects.filter(character=ada.character).update(attack=2, knowledge="A secret")
    seating.refresh(ada.character.pk)
    characters.heal(bo.character)
    rewind(table, then)
    stored = Sheet.objects.order_by("pk").values_list("attack", "knowledge", "wounds")
    assert list(stored) == [(2, "A secret", 0), (0, "", 0)]
    assert (ada.hero.sheet.attack, bo.hero.sheet.wounds) == (2, 0)


def test_a_rewind_from_an_old_page_undoes_no_payment_that_the_master_has_not_seen(
    table, admin_client
):
    ada = Player(table, "Ada").enter()
    then = version(table)
    ada.do("wait")
    form = {"do": f"rewind-{then}", "seen": version(table)}
    ada.do("wait")
    assert (
        b"has gone back" in admin_client.post(table.get_absolute_url(), form, follow=True).content
    )
    assert (
        b"since you looked"
        in admin_client.post(table.get_absolute_url(), form, follow=True).content
    )
    form["seen"] = version(table)
    ada.find("blood-ruby").do("cash")
    assert (
        b"since you looked"
        in admin_client.post(table.get_absolute_url(), form, follow=True).content
    )
    assert Taking.objects.get().waiting


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads SQLite's plans.")
def test_a_rewind_reads_only_the_settlements_of_what_it_takes_back(table):
    ada = Player(table, "Ada").enter()
    before = version(table)
    ada.find("blood-ruby").do("cash")
    with CaptureQueriesContext(connection) as queries:
        rewinding.rewind(table, before, "master", may_reverse=True)
    asked = (one["sql"] for one in queries if not one["sql"].endswith("WHERE false"))
    reads = [sql for sql in asked if 'FROM "treasury_settlement"' in sql]
    assert reads
    for sql in reads:
        (*_ids, plan), *_joins = connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()
        assert "taking_id=?" in plan, sql


@pytest.fixture
def meanwhile(monkeypatch):
    """Give it what happens after each try at a rewind has been worked out, before its lock."""
    acts, work_out = [], Withdrawal.work_out

    def interrupted(withdrawal, undone):
        work_out(withdrawal, undone)
        assert not connection.in_atomic_block
        if acts:
            acts.pop(0)()

    monkeypatch.setattr(Withdrawal, "work_out", interrupted)
    return acts


def test_what_the_desk_pays_while_a_rewind_is_worked_out_is_taken_back_too(table, meanwhile):
    ada = Player(table, "Ada").enter()
    before = version(table)
    ada.find("blood-ruby").do("cash")
    meanwhile.append(lambda: takings.pay(Taking.objects.get().pk, 0, "master"))
    assert rewind(table, before).coins == {"Ada": 10}
    assert ledger.purse(ada.character) == 0


def test_a_certificate_that_changes_hands_while_a_rewind_is_worked_out_stops_it(table, meanwhile):
    ada = Player(table, "Ada").enter()
    before = version(table)
    ada.find("piwafwi").do("walk_away")
    issued, bo = takings.certify(Taking.objects.get().pk, 0, "master"), characters.create("Bo")
    meanwhile.append(lambda: certificates.hand_to(issued.pk, bo, "master"))
    with pytest.raises(Problem, match="has changed since"):
        rewind(table, before)
    assert Certificate.objects.get().stands and not table.moves.filter(verb="rewind")


def test_whoever_sits_down_while_a_rewind_is_worked_out_keeps_the_seat(table, meanwhile):
    ada = Player(table, "Ada").enter()
    before = version(table)
    ada.do("wait")
    meanwhile += [partial(Player, table, name) for name in ("Bo", "Cy", "Di", "Ed")]
    with pytest.raises(Problem, match="kept changing"):
        rewind(table, before)
    rewind(table, before)
    assert [hero.name for hero in world(table).heroes] == ["Ada", "Bo", "Cy", "Di", "Ed"]


def test_a_payout_at_the_table_while_a_rewind_is_worked_out_stops_it(table, meanwhile):
    ada = Player(table, "Ada").enter()
    before = version(table)
    ada.find("blood-ruby")
    meanwhile.append(lambda: ada.do("cash"))
    with pytest.raises(Problem, match="has paid something"):
        rewinding.rewind(table, before, "master", True, seen=version(table))
    assert Taking.objects.get().waiting
