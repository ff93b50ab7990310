"""The cards, realms and ready-made decks that the master edits."""

import pytest

from duel.models import Card, Deck, DeckCard, Realm
from duel.rules.cards import CardEffect, Do, Hazard, Reach
from duel.starter import starter_setup
from tests.support.tables import world
from waystation.core.problems import Problem
from waystation.tables.fields import pictures
from waystation.tables.models import StarterMark
from waystation.tables.moves import service
from waystation.tables.stations import load_starter_content


def card_form(*effects, **fields):
    form = {"name": "Hail", "kind": "spell", "cost": 5, **fields}
    form |= {"effects-TOTAL_FORMS": len(effects), "effects-INITIAL_FORMS": 0}
    for number, (do, reach) in enumerate(effects):
        chosen = {"do": do, "amount": 2, "reach": reach}
        form |= {f"effects-{number}-{name}": value for name, value in chosen.items()}
    if form.get("colour"):
        form["colour"] = Realm.objects.get(key=form["colour"]).pk
    return form


def test_the_starter_set_comes_back_from_the_database_unchanged_and_passes_its_checks(duel):
    assert duel.setup({}) == starter_setup()
    for row in (*Card.objects.all(), *Realm.objects.all()):
        row.full_clean()
        assert row.icon in dict(pictures())


def test_the_master_adds_a_realm_and_a_spell_for_later_tables(duel, admin_client):
    earlier = service.open_table(duel, duel.setup({}))
    realm = {"name": "Sea", "hue": "blue", "icon": "droplets", "hazard": "thorns"}
    admin_client.post("/admin/duel/realm/add/", realm | {"beats": Realm.objects.first().pk})
    admin_client.post("/admin/duel/card/add/", card_form(("harm", "field"), ("draw", "one")))
    load_starter_content()
    setup = duel.setup({})
    assert (setup.realms[-1].hazard, setup.realms[-1].beats) == (Hazard.THORNS, "earth")
    assert setup.cards[-1].effects == (CardEffect(Do.HARM, 2, Reach.FIELD), CardEffect(Do.DRAW, 2))
    assert world(earlier).setup == starter_setup()


CREATURE = {"kind": "creature", "colour": "earth"}


@pytest.mark.rule("DUEL-4")
@pytest.mark.parametrize(
    ("effects", "fields", "words"),
    [
        ([], {}, "needs at least one effect"),
        ([("harm", "one"), ("ward", "one")], {}, "one target"),
        ([("draw", "one")], {"name": "the king's fool"}, "Another card has this name"),
        ([("draw", "one")], {"name": "“Grey Wolf”"}, "Another card has this name"),
        ([("draw", "one")], {"name": "Fire // Ice"}, "could not read this name"),
        ([("draw", "one")], {"name": "#1 Fan"}, "could not read this name"),
        ([("draw", "one")], {"name": "Hail;"}, "could not read this name"),
        ([("draw", "one")], {"name": "“”"}, "could not read this name"),
        ([("draw", "one")], {"hero": "on"}, "Only a creature"),
        ([("draw", "one")], {"kind": "credit"}, "has no effects"),
        ([], {"kind": "creature"}, "needs a colour"),
        ([], CREATURE | {"cost": 9}, "1 to 8 credits"),
        ([], CREATURE | {"cost": 0}, "1 to 8 credits"),
        ([("harm", "one")], CREATURE, "cannot pick out one"),
        ([("mend", "one")], CREATURE, "cannot pick out one"),
    ],
)
def test_a_card_that_makes_no_sense_is_refused(duel, admin_client, effects, fields, words):
    response = admin_client.post("/admin/duel/card/add/", card_form(*effects, **fields))
    assert words in response.content.decode() and duel.setup({}) == starter_setup()


def test_two_realms_cannot_beat_each_other(duel, admin_client):
    earth, nature = Realm.objects.all()[:2]
    form = {"name": "Earth", "hue": "brown", "icon": "peaks", "beats": nature.pk}
    assert (
        b"cannot beat itself"
        in admin_client.post(f"/admin/duel/realm/{earth.pk}/change/", form).content
    )


def test_an_illegal_ready_made_deck_is_marked_and_left_off_new_tables(duel, admin_client):
    rat = Card.objects.get(key="pit-rat")
    warning = admin_client.get(f"/admin/duel/card/{rat.pk}/delete/").content.decode()
    assert "2 × Pit Rat in the deck “Halls of Stone”" in warning
    admin_client.post(f"/admin/duel/card/{rat.pk}/delete/", {"post": "yes"})
    assert b"This one has 58" in admin_client.get("/admin/duel/deck/").content
    assert [deck.key for deck in duel.setup({}).decks] == ["nature", "desert", "neutral"]
    DeckCard.objects.filter(deck__in=Deck.objects.all(), card__key="credit").delete()
    assert [deck.key for deck in duel.setup({}).decks][:2] == ["made-up-earth", "made-up-nature"]
    Card.objects.filter(kind="credit").delete()
    with pytest.raises(Problem, match="needs a credit card"):
        duel.setup({})


def test_an_older_data_directory_gets_the_revised_set_beside_its_own(duel):
    Card.objects.filter(key="fireball").update(cost=77)
    marks = StarterMark.objects.filter(game="duel")
    marks.delete()
    marks.create(game="duel", key="realms")
    load_starter_content()
    assert duel.setup({}).cards_by_key["fireball"].cost == 77
    revised, starter = duel.setup({"set": "Revised starter set"}), starter_setup()
    assert (revised.cards, revised.decks) == (starter.cards, starter.decks)
