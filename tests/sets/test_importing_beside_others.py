"""An import reads its file with no lock, so the list may change before it is stored."""

import pytest
from django.db import connection

from dungeon.kit import Cards
from dungeon.models import Card, CardEffect, Sheet
from waystation.core.row_writers import Outdated
from waystation.sets.choosing import usual_set
from waystation.sets.kits import sheet_columns
from waystation.sets.spreadsheets.characters import Characters, SheetColumns
from waystation.sets.spreadsheets.importing import ImportOptions, make_plan
from waystation.treasury import characters
from waystation.treasury.models import Character

pytestmark = pytest.mark.usefixtures("content")

CARDS = b"name,kind,hits,effect 1\nMinotaur,monster,9,poison\nEel,monster,2,hurt\n"
CAST = b"name,race,class,notes\nAda,orc,mage,new\nBo,elf,rogue,\n"


def import_while(meanwhile, schema, data):
    with schema.bulk:
        schema.watch()
        plan = make_plan(schema, data, ImportOptions())
        meanwhile()
        plan.apply()


def cards_now():
    return list(Card.objects.values()), list(CardEffect.objects.values())


@pytest.mark.parametrize(
    "edit",
    [
        lambda: Card.objects.filter(key="minotaur").update(text="Edited"),
        lambda: Card.objects.filter(key="minotaur").update(tags=["worm"]),
        lambda: Card.objects.filter(key="minotaur").delete(),
        lambda: Card.objects.create(set=usual_set("dungeon"), name="eel", kind="trap"),
        lambda: CardEffect.objects.create(card=Card.objects.filter(key="minotaur")[0], do="hurt"),
    ],
)
def test_an_edit_of_the_set_meanwhile_stands_and_nothing_is_imported(edit):
    edited = []
    with pytest.raises(Outdated):
        import_while(
            lambda: edited.append((edit(), cards_now())), Cards(usual_set("dungeon")), CARDS
        )
    assert cards_now() == edited[0][1]


@pytest.fixture
def ada():
    character = characters.find_or_create("Ada")
    Sheet.objects.create(character=character, race="human", calling="warrior")
    return character


def test_play_goes_on_during_an_import_of_characters_and_its_wounds_stay(ada):
    def play():
        ada.mark_seen()
        Sheet.objects.update(wounds=2)
        characters.find_or_create("Cy")

    import_while(play, Characters(sheet_columns()), CAST)
    sheets = Sheet.objects.order_by("pk").values_list("character__name", "race", "wounds")
    assert list(sheets) == [("Ada", "orc", 2), ("Bo", "elf", 0)]
    assert Character.objects.get(pk=ada.pk).notes == "new" and characters.find_or_create("Di").pk


@pytest.mark.parametrize(
    "edit",
    [lambda: Sheet.objects.update(theft=2), lambda: characters.find_or_create("BO")],
)
def test_a_character_that_changes_or_arrives_meanwhile_stops_the_import(ada, edit):
    with pytest.raises(Outdated):
        import_while(edit, Characters(sheet_columns()), CAST)
    assert Sheet.objects.get().race == "human" and not Character.objects.filter(notes="new")


def test_a_released_games_columns_store_their_own_sheets_once_the_characters_are_saved(ada):
    stored = []

    class Released(SheetColumns):
        def columns(self):
            return []

        def load(self, rows): ...

        def check(self, row): ...

        def store(self, rows):
            stored.extend(Character.objects.get(pk=row.pk).notes for row in rows)

    import_while(lambda: None, Characters([Released()]), b"name,notes\nAda,old\nBo,new\n")
    assert sorted(stored) == ["new", "old"]


def test_the_transaction_takes_as_many_statements_for_many_rows_as_for_few():
    def statements(rows):
        lines = "".join(f"Eel {rows} {row},monster,hurt\n" for row in range(rows))
        outside, inside = len(connection.atomic_blocks), []

        def count(execute, sql, values, many, context):
            inside.extend([many] * (len(connection.atomic_blocks) > outside))
            return execute(sql, values, many, context)

        with connection.execute_wrapper(count):
            data = f"name,kind,effect 1\n{lines}".encode()
            import_while(lambda: None, Cards(usual_set("dungeon")), data)
        return inside

    assert (few := statements(2)) == statements(600) and not any(few)
    assert Card.objects.filter(name__startswith="Eel ", effects__do="hurt").count() == 602
