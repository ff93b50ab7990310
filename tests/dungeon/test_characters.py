"""What passes between the table and the live game: sheets, brought items and unique cards."""

import pytest

from dungeon.models import Card, Sheet
from tests.support.setups.general import rig
from tests.support.tables import Player, as_master, world
from waystation.sets.choosing import usual_set
from waystation.tables.moves import seating, service
from waystation.treasury import characters
from waystation.treasury.artifacts import certificates
from waystation.treasury.books import takings
from waystation.treasury.models import Certificate, Taking

pytestmark = pytest.mark.django_db(transaction=True)
MISS_THEN_WOUND = [[1, 2, 3], [4, 5, 6]] * 2


def wounded(table, name="Ada"):
    player = (
        Player(table, name).enter().find("minotaur", dice=[*MISS_THEN_WOUND, [6], [1, 2, 3, 4]])
    )
    return player.do("strike").do("defend").do("retreat").do("defend")


def carrying(table, item, name="Ada", units=1):
    certificate = certificates.issue(item, characters.find_or_create(name), "master", units=units)
    return Player(table, name).do("pack", item=-certificate.pk).enter(), certificate


def status(certificate):
    return Certificate.objects.get(pk=certificate.pk).status


@pytest.mark.rule("DUN-1", "DUN-67")
def test_wounds_follow_a_character_to_another_table(table, dungeon):
    wounded(table).do("leave")
    elsewhere = Player(service.open_table(dungeon, dungeon.setup({})), "Ada")
    assert elsewhere.hero.sheet.health == 2


@pytest.mark.rule("DUN-67")
def test_a_new_cycle_restores_one_who_has_left_the_table_unless_they_fell(table):
    for name in ("Ada", "Bo"):
        seating.give_up(Player(table, name).seat)
    Sheet.objects.update(wounds=2)
    Sheet.objects.filter(character__name="Bo").update(fallen=True)
    as_master(table, "new_cycle")
    assert dict(Sheet.objects.values_list("character__name", "wounds")) == {"Ada": 0, "Bo": 2}


@pytest.mark.rule("DUN-1", "DUN-4")
def test_the_masters_edit_reaches_the_table_and_undoes_nothing_that_happened_meanwhile(
    admin_client, table
):
    ada = Player(table, "Ada", calling="mage")
    url = f"/admin/dungeon/sheet/{Sheet.objects.get().pk}/change/"
    opened = admin_client.get(url).context["adminform"].form
    shown = {f.name: f.value() for f in opened if f.value() not in (None, False, [])} | {
        "attack": 0,
        "defence": 0,
    }
    ada.enter(armour="heavy")
    spell = Card.objects.create(
        set=usual_set("dungeon"), name="Newer than the table", kind="spell", copies=0
    )
    form = {
        **shown,
        **{f"initial-{name}": value for name, value in shown.items()},
        "hits": 5,
        "spells": [spell.pk],
    }
    assert admin_client.post(url, form).status_code == 302
    sheet = ada.hero.sheet
    assert (sheet.hits, sheet.spells, sheet.armour, sheet.weapon) == (5, [spell.key], "heavy", True)


@pytest.mark.rule("DUN-29")
def test_the_master_heals_from_the_list_of_sheets(admin_client, table):
    ada = wounded(table)
    admin_client.post(
        "/admin/dungeon/sheet/", {"action": "heal", "_selected_action": [Sheet.objects.get().pk]}
    )
    assert ada.hero.sheet.is_whole


@pytest.mark.rule("DUN-48")
def test_a_brought_item_keeps_its_one_certificate(table):
    ada, certificate = carrying(table, "Piwafwi")
    assert [item.key for item in ada.hero.items] == ["piwafwi"]
    ada.do("leave")
    assert status(certificate) == "standing" and not Taking.objects.exists()


@pytest.mark.rule("DUN-32", "DUN-48")
def test_using_up_a_brought_item_spends_its_certificate(table):
    ada, certificate = carrying(table, "Scroll of levitation", units=2)
    ada.do("use", item=-certificate.pk)
    assert Certificate.objects.values_list("status", "units").get() == ("standing", 1)
    ada.do("use", item=-certificate.pk)
    assert status(certificate) == "spent"


@pytest.mark.rule("DUN-29", "DUN-48")
def test_falling_voids_a_brought_items_certificate(table):
    ada, certificate = carrying(table, "Basalt ring")
    Sheet.objects.update(hits=1)
    seating.refresh(ada.character.pk)
    ada.find("minotaur", dice=MISS_THEN_WOUND).do("strike").do("defend")
    assert status(certificate) == "void" and Sheet.objects.get().fallen


@pytest.mark.rule("DUN-48")
def test_a_stolen_items_certificate_goes_to_the_thief(dungeon):
    table = service.open_table(dungeon, dungeon.setup({"brought_can_be_stolen": True}))
    thief = Player(table, "Jarl", calling="rogue").enter()
    ada, _certificate = carrying(table, "Piwafwi")
    rig(table.code, dice=[[6]])
    thief.do("steal", victim=ada.seat.number, what="artifact")
    assert Certificate.objects.get().holder.name == "Jarl"
    assert [len(player.hero.items) for player in (thief, ada)] == [1, 0]


def test_voiding_a_certificate_takes_its_item_off_the_table(table):
    ada, certificate = carrying(table, "Piwafwi")
    certificates.void(certificate.pk, "master")
    assert ada.hero.items == []


@pytest.mark.rule("DUN-35")
def test_a_unique_card_stays_out_of_every_deck_while_its_certificate_stands(table, dungeon):
    def kept_out(*tables):
        return [[world(t).card(card).key for card in world(t).away] for t in tables]

    fang, earlier = "fang-of-the-spider-queen", service.open_table(dungeon, dungeon.setup({}))
    Player(table, "Ada").enter().find(fang).do("walk_away")
    certificate = takings.certify(Taking.objects.get().pk, 0, "master")
    later = service.open_table(dungeon, dungeon.setup({}))
    assert kept_out(table, earlier, later) == [[fang]] * 3
    certificates.void(certificate.pk, "master")
    assert kept_out(table, earlier, later) == [[]] * 3
