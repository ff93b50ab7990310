"""What the desk is told of a delve, and what a phone is told of the desk."""

import pytest
from django.urls import reverse

from tests.support.tables import Player
from waystation.tables import devices
from waystation.tables.moves import seating, service
from waystation.treasury import characters
from waystation.treasury.books import takings
from waystation.treasury.models import Taking

SECRET = "s" * devices.SHORTEST_SECRET


@pytest.mark.rule("DUN-4")
def test_the_desk_sees_the_gear_that_earned_each_taking_though_it_was_changed_since(
    admin_client, table
):
    ada = Player(table, "Ada").enter(armour="heavy").find("blood-ruby").do("walk_away")
    ada.enter(armour="none", weapon="no")
    page = admin_client.get(reverse("desk")).content.decode()
    assert "Declared at the gate: heavy armour, a weapon." in page
    assert "no armour" not in page
    ada.find("gold-nugget", tile=16)
    page = admin_client.get(reverse("desk")).content.decode()
    lines = page.split('<div class="line"')[1:]
    assert ["heavy armour" in line for line in lines] == [True, False]
    assert ["no armour" in line for line in lines] == [False, True]
    page = admin_client.get(ada.character.get_absolute_url()).content.decode()
    assert "heavy armour, a weapon." in page and "Declared at the gate: no armour." in page


@pytest.mark.rule("DUN-4")
def test_a_prize_alone_shows_the_gear_that_won_it(admin_client, dungeon):
    table = service.open_table(dungeon, dungeon.setup({"prize_tiles": 1}), prize=5)
    ada = Player(table, "Ada").enter(armour="heavy").find("dripping-silence")
    ada.do("travel").do("go", tile=24).do("leave")
    assert Taking.objects.get().kind == "prize"
    assert "heavy armour, a weapon." in admin_client.get(reverse("desk")).content.decode()


def test_a_phone_learns_that_the_desk_has_paid_even_once_the_table_is_closed(client, table):
    ada = Player(table, "Ada").enter().find("blood-ruby")
    Player(table, "Bo").enter().find("gold-nugget", tile=16)
    url = f"/dungeon/receipt/{table.code}/"
    assert client.get(url).status_code == 404
    seating.hand_to_device(ada.seat, devices.device_of(SECRET))
    client.cookies[devices.COOKIE] = SECRET
    service.close_table(table, "master")
    assert client.get(url).json() == {"waiting": 1, "paid": 0}
    characters.approve(ada.character)
    takings.pay(Taking.objects.get(character=ada.character).pk, 0, "master")
    assert client.get(url).json() == {"waiting": 0, "paid": 10}
