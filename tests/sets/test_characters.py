"""The list of characters, as a spreadsheet."""

from dungeon.models import Sheet
from tests.support.tables import Player, world
from waystation.treasury import characters
from waystation.treasury.models import Character

CAST = (
    "Персонаж\tRasse\tClasse\tNoble\tTheft\tSpells\n"
    "Ильвара\tДРОУ\tsacerdotessa\tда\t\t{spell}\n"
    "Björn\tZwerg\trogue\t\t+2\t\n"
    "Passer-by\t\t\t\t\t\n"
)


def cast():
    return CAST.format(spell=Sheet.spells.field.related_model.objects.filter(kind="spell")[0].name)


def test_characters_come_in_with_their_sheets_and_go_out_unchanged(command, tmp_path):
    assert command("import_characters", file=cast().encode("utf-16"))["added"] == 3
    assert Character.objects.filter(approved=True).count() == 3
    priestess, rogue = Sheet.objects.order_by("pk")
    assert (priestess.race, priestess.calling, priestess.noble) == ("drow", "priestess", True)
    assert (priestess.spells.count(), rogue.theft, rogue.character.name) == (1, 2, "Björn")
    assert characters.by_name_or_badge("ильвара") == priestess.character
    command("export_characters", tmp_path / "cast.xlsx")
    assert command("import_characters", tmp_path / "cast.xlsx")["unchanged"] == 3
    assert command("import_characters", file=cast())["unchanged"] == 3
    assert priestess.character.badge not in str(command("export_characters", tmp_path / "a.csv"))


def test_an_import_reaches_a_seated_character_and_keeps_their_badge_and_wounds(command, table):
    Player(table, "Ada").enter()
    Sheet.objects.update(wounds=1)
    badge = Character.objects.get().badge
    assert command("import_characters", file="name,hits\nADA,9\n")["changed"] == 1
    assert (Character.objects.get().badge, Sheet.objects.get().wounds) == (badge, 1)
    assert world(table).heroes[0].own_sheet.hits == 9


def test_the_name_of_a_merged_duplicate_updates_the_character_that_was_kept(command):
    characters.merge(characters.find_or_create("Bob"), characters.find_or_create("Robert"), "me")
    assert command("import_characters", file="name,notes\nBob,Owes 3\n")["changed"] == 1
    assert list(characters.unmerged().values_list("name", "notes")) == [("Robert", "Owes 3")]


def test_every_bad_character_is_reported_and_none_is_made(command):
    file = "name,race,class,focus,spells\nA,elf,,,\nB,elf,rogue,wand,\n"
    file += "???,,,,\nC,elf,mage,,Nap\nD,,,,\nd,,,,\n"
    errors = command("import_characters", file=file)["errors"]
    assert [(error["row"], error["column"]) for error in errors] == [
        (2, "class"),
        (3, "focus"),
        (4, "name"),
        (5, "spells"),
        (7, "name"),
    ]
    assert not Character.objects.exists()


def test_a_list_of_names_alone_may_have_a_title(command):
    result = command("import_characters", file="The winter cast\nName\nAda\nBo\n")
    assert [one["name"] for one in result["cards"]] == ["Ada", "Bo"]
