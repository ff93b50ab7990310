"""Sets, pictures and imports in the admin."""

import re
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from duel import models as duel
from dungeon.models import Card
from tests.dungeon.test_content import NEW_CARD
from tests.sets.files import image, workbook
from tests.support.tables import Player, world
from waystation.sets.choosing import usual_set
from waystation.sets.kits import new_set
from waystation.sets.models import ContentSet, Picture, Upload
from waystation.tables.moves import service
from waystation.tables.stations import load_starter_content, stations
from waystation.treasury import characters
from waystation.treasury.artifacts import certificates

NO_EFFECTS = {"effects-TOTAL_FORMS": 0, "effects-INITIAL_FORMS": 0}


@pytest.fixture
def winter(content, admin_client):
    form = {"do": "make", "name": "Winter <b>", "from": f"{usual_set('dungeon').pk}:cards"}
    admin_client.post("/admin/sets/", form)
    return ContentSet.objects.get(name="Winter <b>")


def said(page):
    return " ".join(map(str, page.context["messages"]))


class Import:
    def __init__(self, client, content_set, data):
        self.client, self.path = client, f"{content_set.get_absolute_url()}import/cards/"
        self.page = client.post(self.path, {"file": SimpleUploadedFile("a.csv", data)}, follow=True)
        self.form = {"upload": getattr(self.page.context.get("upload"), "pk", ""), "read_as": "/"}

    @property
    def plan(self):
        return self.page.context["plan"]

    def choose(self, **fields):
        self.form |= {
            name.replace("_", "-", name.startswith("column")): v for name, v in fields.items()
        }
        self.page = self.client.post(self.path, self.form)

    def confirm(self, fingerprint=None):
        form = self.form | {"import": fingerprint or self.plan.fingerprint()}
        return self.client.post(self.path, form, follow=True)


def test_a_column_is_mapped_in_the_preview_and_nothing_changes_until_it_is_confirmed(
    admin_client, winter
):
    assert b"No table can open with it yet" in admin_client.get(winter.get_absolute_url()).content
    upload = Import(admin_client, winter, b"name,kind,toughness,artist\n<i>Eel,monster,4,Ann\n")
    assert "Columns left out: toughness, artist." in upload.page.text
    first = upload.plan.fingerprint()
    upload.choose(column_C="hits", column_D="ignore")
    assert "preview has changed" in said(upload.confirm(first))
    assert b"&lt;i&gt;Eel" in upload.page.content and b"<b>" not in upload.page.content
    assert not Card.objects.filter(set=winter).exists()
    assert "Added: 1." in (words := said(upload.confirm())) and "left out: artist." in words
    assert "imported already" in said(upload.confirm())
    assert Card.objects.get(set=winter).hits == 4 and not Upload.objects.exists()


def test_the_preview_shows_changes_and_an_edit_meanwhile_stops_the_import(admin_client, content):
    Card.objects.filter(key="minotaur").update(hits=5)
    upload = Import(admin_client, usual_set("dungeon"), b"name,kind,hits\nMinotaur,monster,9\n")
    assert b"<del>5</del> \xe2\x86\x92 <ins>9</ins>" in upload.page.content
    Card.objects.filter(key="minotaur").update(hits=7)
    assert b"<del>7</del>" in upload.confirm().content
    assert Card.objects.get(key="minotaur").hits == 7


def test_a_sheet_is_chosen_and_the_rest_of_the_set_removed(admin_client, winter):
    Card.objects.create(set=winter, name="Old", kind="gem")
    sheets = {name: [["name", "kind"], [name, "gem"]] for name in ("Opal", "Jet")}
    upload = Import(admin_client, winter, workbook(**sheets))
    assert "several sheets" in upload.plan.faults[0].message
    upload.choose(sheet="Jet", replace="on")
    assert "Removed: 1." in said(upload.confirm())
    assert Card.objects.get(set=winter).name == "Jet"


def test_text_that_is_not_recognised_can_be_given_its_encoding(admin_client, winter):
    upload = Import(admin_client, winter, b"name,kind\r\nFog,event\r\n\x1a")
    assert not upload.plan.encoding and b'name="encoding"' in upload.page.content
    upload.choose(encoding="cp1252")
    assert [column.words for column in upload.plan.columns] == ["name", "kind"]


def test_the_preview_names_the_encoding_and_another_can_be_chosen(admin_client, winter):
    upload = Import(admin_client, winter, "name,kind\nЁж,gem\n".encode())
    assert "The text was read as utf-8." in upload.page.text
    upload = Import(admin_client, winter, "name,kind\nŽalčių,gem\n".encode("cp1257"))
    assert re.search("<option *>cp1257", upload.page.text)
    upload.choose(encoding="cp1257")
    assert "The text was read as cp1257." in upload.page.text
    upload.confirm()
    assert Card.objects.get(set=winter).name == "Žalčių"
    assert "was read as" not in Import(admin_client, winter, workbook(a=[["name"]])).page.text


def test_a_file_that_is_too_large_is_not_kept(admin_client, winter):
    assert "over 10 MB" in said(Import(admin_client, winter, b"a" * 10_500_000).page)
    assert not Upload.objects.exists()


def test_the_admins_lists_and_forms_keep_to_one_set(admin_client, content):
    copy = new_set("Copy", usual_set("duel"))
    in_copy = f"?_changelist_filters=set%3D{copy.pk}"
    form = {"name": "Mole", "kind": "creature", "cost": 1, **NO_EFFECTS}
    earth, copied_earth = duel.Realm.objects.filter(key="earth")
    assert (
        admin_client.post(
            f"/admin/duel/card/add/{in_copy}", form | {"colour": earth.pk}
        ).status_code
        == 200
    )
    admin_client.post(f"/admin/duel/card/add/{in_copy}", form | {"colour": copied_earth.pk})
    assert duel.Card.objects.get(name="Mole").set == copy
    assert admin_client.get("/admin/duel/card/?q=Mole").context["cl"].result_count == 0
    assert (
        admin_client.get(f"/admin/duel/card/?q=Mole&set={copy.pk}").context["cl"].result_count == 1
    )
    again = admin_client.post(f"/admin/duel/card/add/{in_copy}", form | {"colour": copied_earth.pk})
    assert b"Another card has this name" in again.content
    assert (
        admin_client.post("/admin/duel/card/add/", form | {"colour": earth.pk}).status_code == 302
    )


def test_a_starter_card_is_edited_in_the_masters_language_and_stays_translated(
    admin_client, content
):
    gem = Card.objects.get(key="blood-ruby")
    path, russian = f"/admin/dungeon/card/{gem.pk}/change/", {"Accept-Language": "ru"}
    shown = admin_client.get(path, headers=russian).context["adminform"].form.initial
    assert not shown["name"].isascii()
    form = {
        name: value for name, value in shown.items() if value is not None and value is not False
    }
    admin_client.post(path, form | NO_EFFECTS | {"copies": 9}, headers=russian)
    assert Card.objects.filter(name=gem.name, text=gem.text, copies=9).exists()


def test_the_usual_set_changes_only_to_a_playable_one_and_the_old_stays_deleted(
    admin_client, winter
):
    starter, path = usual_set("dungeon"), winter.get_absolute_url()
    assert "has 0 cards" in said(admin_client.post(path, {"do": "usual"}, follow=True))
    deleting = f"/admin/sets/contentset/{starter.pk}/delete/"
    assert admin_client.post(deleting, {"post": "yes"}).status_code == 403
    assert "already" in said(
        admin_client.post(path, {"do": "rename", "name": "STARTER SET"}, follow=True)
    )
    Card.objects.create(set=winter, name="Opal", kind="gem")
    admin_client.post(path, {"do": "usual"})
    assert admin_client.post(deleting, {"post": "yes"}).url == "/admin/sets/"
    load_starter_content()
    assert [card.name for card in stations["dungeon"].setup({}).cards] == ["Opal"]
    assert Card.objects.count() == 1


def test_a_player_builds_from_the_set_of_their_table(command):
    command(
        "import_cards",
        "duel",
        "--set",
        "Own",
        file="name,kind,colour\nCoin,credit,\nMole,creature,Earth\n",
    )
    table = service.open_table(stations["duel"], stations["duel"].setup({"set": "Own"}))
    phone = Client()
    phone.post(table.join_path, {"name": "Ada"})
    form = {"character": characters.find_or_create("Ada").pk, "from": "made-up-earth"}
    bench = phone.post("/duel/decks/", form, follow=True).context["builder"]
    assert bench["deck"]["cards"] == {"coin": 29, "mole": 31} and len(bench["cards"]) == 2


def test_a_certificate_is_brought_as_printed_where_its_name_is_a_monsters(command):
    command("import_cards", "dungeon", "--set", "Odd", file="name,kind\nPiwafwi,monster\n")
    command("import_cards", "dungeon", "--set", "Bare", file="name,kind\nOpal,gem\n")
    for name in ("Odd", "Bare"):
        table = service.open_table(stations["dungeon"], stations["dungeon"].setup({"set": name}))
        Player(table, name)
        certificate = certificates.issue("Piwafwi", characters.find_or_create(name), "master")
        stations["dungeon"].heal(certificate.holder)
        (brought,) = world(table).heroes[0].belongings
        card = world(table).card_named(brought.key)
        assert (card.name, card.kind, card.slot) == ("Piwafwi", "artifact", "cloak")


def test_an_uploaded_picture_is_shrunk_and_outlasts_its_replacement(admin_client, client, content):
    admin_client.post(
        "/admin/dungeon/card/add/", NEW_CARD | NO_EFFECTS | {"upload": image("a.png")}
    )
    card = Card.objects.get(name=NEW_CARD["name"])
    table = service.open_table(stations["dungeon"], stations["dungeon"].setup({}))
    path = f"/admin/dungeon/card/{card.pk}/change/"
    assert card.icon.encode() in admin_client.get(path).content
    admin_client.post(
        path, NEW_CARD | NO_EFFECTS | {"icon": card.icon, "upload": image("b.png", "red")}
    )
    assert (
        Card.objects.get(pk=card.pk).icon
        != card.icon
        == world(table).setup.cards_by_key[card.key].icon
    )
    served = client.get(f"/pictures/{card.icon}")
    assert Image.open(BytesIO(served.content)).size == (640, 480)
    assert served["Content-Type"] == "image/jpeg" and "immutable" in served["Cache-Control"]


def test_pictures_find_their_cards_by_name_or_wait_for_a_spreadsheet(admin_client, command):
    path = usual_set("dungeon").get_absolute_url()
    files = [image("cave_rats.PNG"), image("IMG 7.png", (0, 0, 0, 0), mode="RGBA")]
    assert "these files: IMG 7.png" in said(
        admin_client.post(path, {"do": "pictures", "pictures": files}, follow=True)
    )
    command(
        "import_cards", "dungeon", file="name,kind,image\nMinotaur,monster,C:\\art\\img 7.png\n"
    )
    pictures = {f"upload-{one.digest}": one.content_type for one in Picture.objects.all()}
    icons = [Card.objects.get(key=key).icon for key in ("cave-rats", "minotaur")]
    assert [pictures[icon] for icon in icons] == ["image/jpeg", "image/png"]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: SimpleUploadedFile("x.png", b"<svg onload='x'/>"), "cannot be read as a picture"),
        (
            lambda: SimpleUploadedFile("x.png", image("x").read()[:900]),
            "cannot be read as a picture",
        ),
        (lambda: image("x.png", 0, (8000, 8000), "1"), "50 megapixels"),
    ],
)
def test_one_bad_picture_stops_the_whole_upload(admin_client, db, make, words):
    form = {"do": "pictures", "pictures": [image("good.png"), make()]}
    assert words in said(admin_client.post(usual_set("duel").get_absolute_url(), form, follow=True))
    assert not Picture.objects.exists()


def test_pictures_keep_to_their_own_card_and_set_and_travel_by_name(
    admin_client, command, tmp_path
):
    swords = "name,kind\nSword +1,gear\nSword -1,gear\n"
    for name, colours in (("A", ("red", "blue")), ("B", ("green", "green"))):
        command("import_cards", "dungeon", "--set", name, file=swords)
        files = [image(f"Sword {sign}1.png", one) for sign, one in zip("+-", colours, strict=True)]
        path = ContentSet.objects.get(name=name).get_absolute_url()
        admin_client.post(path, {"do": "pictures", "pictures": files})
    assert len({card.icon for card in Card.objects.filter(set__name="A")} - {""}) == 2
    assert Card.objects.filter(key="sword-plus-1").count() == 2
    command("export_cards", "dungeon", tmp_path / "a.csv", "--set", "A")
    assert "Sword +1.png" in (tmp_path / "a.csv").read_text()
    for name in "AB":
        assert command("import_cards", "dungeon", tmp_path / "a.csv", "--set", name)["changed"] == 0


def test_a_card_is_found_by_the_name_that_is_shown(admin_client, content):
    found = admin_client.get("/admin/dungeon/card/?q=кровавый", headers={"Accept-Language": "ru"})
    assert [card.key for card in found.context["cl"].result_list] == ["blood-ruby"]
