"""What a test does in a process with data of its own. It calls these by `Server.call`."""

import csv
import io
from uuid import uuid4

from django.contrib.auth.models import User
from django.test import Client

from tests.support.forms import Page
from tests.support.setups.general import bring
from tests.support.tables import Player, world
from waystation.core.commands import prepare_data
from waystation.engine.effects import Allowance, Award, Victory
from waystation.tables.models import Table
from waystation.tables.moves import payouts, service
from waystation.tables.stations import stations
from waystation.treasury import characters
from waystation.treasury.books import ledger, takings
from waystation.treasury.books.events import start_event
from waystation.treasury.models import Event, Taking

REPORT = "/admin/desk/report/"


def master():
    user, _is_new = User.objects.get_or_create(username="tester", is_staff=True, is_superuser=True)
    client = Client()
    client.force_login(user)
    return client


def prepare():
    prepare_data()


def start():
    return start_event(uuid4().hex, "master").pk


def pay(coins):
    takings.pay(bring("Ada", coins), 0, "master")


def _flags_at_a_new_table(effect):
    dungeon = stations["dungeon"]
    table = service.open_table(dungeon, dungeon.setup({}), prize=20, prize_cap=30)
    Player(table, "Ada")
    payouts.carry_out([effect], table, world(table))
    service.close_table(table, "master")
    return Taking.objects.latest("pk").flags


def win_a_prize():
    return _flags_at_a_new_table(Victory([1]))


def cash_in():
    return _flags_at_a_new_table(Award(1, "coins", "Gem", 1, 40, allowance=Allowance("1", 60, 2)))


def report(query=""):
    """The page, and the export that its button gives."""
    client = master()
    shown = client.get(REPORT + query).context_data
    export = client.get(REPORT, Page(client, REPORT + query).fields("csv") | {"as": "csv"})
    rows = csv.DictReader(io.StringIO(export.content.decode("utf-8-sig")))
    return {
        "paid": shown["paid"],
        "bars": sum(column["coins"] for column in shown["chart"]),
        "exported": [int(row["Paid"]) for row in rows],
        "certificates": shown["certificates"],
    }


def lists():
    paths = ("treasury/entry", "treasury/character", "tables/table")
    return {
        path.partition("/")[2]: master().get(f"/admin/{path}/").context_data["cl"].result_count
        for path in paths
    } | {"purse": ledger.purse(characters.named("Ada"), Event.present())}


def is_warned():
    return "clock-behind" in Page(master(), "/admin/").text


def confirm_the_clock():
    assert master().post("/admin/clock/", {"next": "/admin/desk/"}).url == "/admin/desk/"


def text_of(path):
    return Page(master(), path).text


def press(path, button, **typed):
    return Page(master(), path).press(button, **typed)


def could_bring(name):
    """At a new table with the starter set: each item's name, and what it does."""
    dungeon = stations["dungeon"]
    table = service.open_table(dungeon, dungeon.setup({}))
    items = Player(table, name).hero.belongings
    cards = [world(table).card_named(item.key) for item in items]
    return [[card.name, card.effects[0].do, card.effects[0].amount] for card in cards]


def close_tables():
    for table in Table.objects.filter(closed_at=None):
        service.close_table(table, "master")


def purse_of(typed):
    return ledger.purse(characters.by_name_or_badge(typed))


def rename(badge, name):
    path = f"/admin/treasury/character/{characters.by_badge(badge).pk}/change/"
    return master().post(path, {"name": name, "approved": "on", "notes": "Seen."}).status_code


def in_play():
    """At the open tables: what each delver carries, and who has timed out."""
    tables = {table.game: table for table in Table.objects.filter(closed_at=None)}
    delve = world(tables["dungeon"])
    cards = [delve.card_named(item.key) for hero in delve.heroes for item in hero.items]
    return {
        "carried": [[card.name, card.effects[0].do, card.effects[0].amount] for card in cards],
        "timed_out": tables["duel"].timed_out,
        "yet_to_move": world(tables["duel"]).yet_to_move,
    }
