"""A certificate is for the card that was won, whatever becomes of its set."""

import html
from contextlib import nullcontext

import pypdfium2
import pytest

from dungeon.models import Card
from dungeon.rules.cards import Do
from dungeon.rules.powers import attack_modifier, defence_modifier
from dungeon.views import faces
from tests.support.forms import Page
from tests.support.tables import Player, version, world
from waystation.core.problems import Problem
from waystation.sets import kits
from waystation.sets.models import ContentSet
from waystation.tables.moves import rewinding, service
from waystation.treasury import characters
from waystation.treasury.artifacts import certificates
from waystation.treasury.books import takings
from waystation.treasury.books.audit import audit
from waystation.treasury.models import Certificate, Taking

pytestmark = pytest.mark.django_db(transaction=True)
FANG = "Fang of the Spider Queen"
FEATHER = "Artifact, levitation. Your skin goes grey"


def own_set(set_name, key, do, amount=1, **changes):
    made = kits.new_set(set_name, ContentSet.objects.get(game="dungeon", key="starter"))
    card = Card.objects.get(set=made, key=key)
    Card.objects.filter(pk=card.pk).update(**changes)
    card.effects.exclude(pk=card.effects.first().pk).delete()
    card.effects.update(do=do, amount=amount)
    return made


@pytest.fixture
def floating(dungeon):
    return own_set("Floating", "basalt-ring", Do.LEVITATE, name="Feather ring", carries_over=True)


@pytest.fixture
def fierce(dungeon):
    return own_set("Fierce", "piwafwi", Do.ATTACK, 3, copies=2)


def table_of(dungeon, content_set=None):
    return service.open_table(dungeon, dungeon.setup({"set": content_set}))


def win(table, key, name="Ada"):
    Player(table, name).enter().find(key).do("walk_away")
    return Taking.objects.latest("pk")


def certify(taking):
    return takings.certify(taking.pk, taking.revision, "master")


def brought(table, name, certificate):
    player = Player(table, name).do("pack", item=-certificate.pk).enter()
    (item,) = player.hero.items
    return player, world(table).card_named(item.key)


@pytest.mark.rule("DUN-46")
def test_a_certificate_and_its_lookup_show_the_card_as_it_was_at_its_table(
    dungeon, floating, admin_client, client
):
    taking = win(table_of(dungeon, floating), "basalt-ring")
    Card.objects.filter(set=floating).update(text="Edited since.")
    assert FEATHER in Page(admin_client, "/admin/desk/").text
    ring = certify(taking)
    page = client.get(ring.get_absolute_url()).content.decode()
    assert "Feather ring" in page and FEATHER in page
    pdf = admin_client.get("/admin/desk/certificates.pdf", {"id": ring.pk}).content
    assert "levitation" in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    russian = client.get(ring.get_absolute_url(), headers={"Accept-Language": "ru"})
    assert "левитация" in russian.content.decode()
    assert audit() == []


@pytest.mark.rule("DUN-48")
@pytest.mark.parametrize("since", ["edited", "deleted"])
def test_an_item_is_brought_as_printed_whatever_has_become_of_its_set(dungeon, fierce, since):
    taking = win(table_of(dungeon, fierce), "piwafwi")
    if since == "edited":
        Card.objects.get(set=fierce, key="piwafwi").effects.update(amount=1)
    else:
        fierce.delete()
    cloak = certificates.reissue(certify(taking).pk, "master")
    table = table_of(dungeon)
    player, _card = brought(table, "Ada", cloak)
    finder = Player(table, "Bo").enter(entrance=39)
    player.do("wait")
    finder.find("piwafwi", 38)
    delve = world(table)
    assert [(attack_modifier(delve, h), defence_modifier(delve, h)) for h in delve.heroes] == [
        (3, 0),
        (0, 1),
    ]
    assert audit() == []


def test_an_item_that_is_the_tables_own_card_keeps_its_key(dungeon):
    cloak = certify(win(table_of(dungeon), "piwafwi"))
    Card.objects.filter(key="piwafwi").update(copies=5)
    table = table_of(dungeon)
    assert brought(table, "Ada", cloak)[1].key == "piwafwi" and world(table).visiting_cards == []


def test_two_tables_with_one_setup_show_each_visitors_own_card(dungeon, fierce):
    cloaks = {"Ada": "Piwafwi (Fierce)", "Bo": "Piwafwi"}
    bare = kits.new_set("Bare", fierce)
    issued = {
        name: certificates.issue(typed, characters.find_or_create(name), "master")
        for name, typed in cloaks.items()
    }
    Card.objects.filter(set=bare, key="piwafwi").delete()
    lines = []
    for name, cloak in issued.items():
        table = table_of(dungeon, bare)
        key = brought(table, name, cloak)[1].key
        lines.append(str(faces.face(world(table), key).lines[0]))
    assert lines == ["+3 to attack", "+1 to defence"]


def test_a_rewind_past_the_issue_of_a_certificate_keeps_its_card(dungeon, fierce):
    table = table_of(dungeon)
    ada = Player(table, "Ada")
    before = version(table)
    Player(table, "Bo").enter()
    cloak = certificates.issue("Piwafwi (Fierce)", ada.character, "master")
    rewinding.rewind(table, before, "master", may_reverse=True)
    assert brought(table, "Ada", cloak)[1].effects[0].amount == 3 and audit() == []


@pytest.mark.rule("DUN-35")
def test_a_unique_card_stays_out_of_an_open_table_whose_set_has_gone(dungeon):
    rare = own_set("Rare", "piwafwi", Do.ATTACK, unique=True)
    here, there = table_of(dungeon, rare), table_of(dungeon, rare)
    rare.delete()
    cloak = certify(win(here, "piwafwi"))
    assert [world(there).card(card).key for card in world(there).away] == ["piwafwi"]
    certificates.spend(cloak.pk, "master")
    assert world(there).away == []


@pytest.mark.rule("DUN-35")
@pytest.mark.parametrize(
    ("copied", "name", "is_the_same"),
    [(True, "Sun blade", False), (True, FANG, True), (False, "Sun blade", True)],
)
def test_a_unique_card_counts_as_a_different_card_only_if_both_copied_and_renamed(
    dungeon, copied, name, is_the_same
):
    content_set = ContentSet.objects.get(game="dungeon")
    certificates.issue(FANG, characters.find_or_create("Ed"), "master")
    if copied:
        content_set = kits.new_set("Copy", content_set)
    Card.objects.filter(set=content_set, name=FANG).update(name=name)
    assert bool(world(table_of(dungeon, content_set)).away) == is_the_same
    with pytest.raises(Problem, match="one of a kind") if is_the_same else nullcontext():
        certificates.issue(f"{name} ({content_set})", characters.find_or_create("Bo"), "master")


def test_the_desk_offers_the_cards_of_every_set(admin_client, floating, fierce):
    characters.find_or_create("Ada")
    for path in ("/admin/desk/issue/", "/admin/desk/on-paper/"):
        page = html.unescape(Page(admin_client, path).text)
        for name in ("Feather ring", "Basalt ring", "Piwafwi (Fierce)", "Piwafwi (Starter set)"):
            assert f'<option value="{name}">' in page
        assert page.count('<option value="Wand of sparks') == 1
    for typed, item, effect in [
        ("feather ring", "Feather ring", "levitation"),
        ("Piwafwi (Fierce)", "Piwafwi", "+3 to attack"),
        ("Piwafwi", "Piwafwi", "+1 to defence"),
        ("Пивафви (Fierce)", "Piwafwi", "+3 to attack"),
    ]:
        form = {"token": typed, "item": typed, "holders": "Ada", "copies": 1}
        assert admin_client.post("/admin/desk/issue/", form).status_code == 302
        issued = Certificate.objects.latest("pk")
        assert issued.item == item and effect in issued.description
    form = {"token": "a", "character": "Ada", "kind": "item", "units": 1, "price": 0}
    admin_client.post("/admin/desk/on-paper/", form | {"name": "Piwafwi (Fierce)"})
    fierce.delete()
    assert "+3 to attack" in certify(Taking.objects.get()).description
