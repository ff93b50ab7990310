"""Importing and exporting a set's lists."""

from io import BytesIO

import pytest
from django.conf import settings
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation
from openpyxl import load_workbook

from dungeon.models import Card
from tests.sets.files import as_text, workbook
from tests.support.tables import world
from waystation.engine.simulation import simulate
from waystation.sets.choosing import set_of, usual_set
from waystation.sets.kits import kits, new_set
from waystation.sets.models import ContentSet
from waystation.sets.spreadsheets.exporting import as_json, spreadsheet
from waystation.sets.spreadsheets.importing import ImportOptions, make_plan
from waystation.tables.moves import service
from waystation.tables.stations import load_starter_content, stations

LANGUAGES = [code for code, _name in settings.LANGUAGES]
LISTS = [(game, schema) for game, kit in kits().items() for schema in kit.schemas]
WINTER = (
    "name,kind,copies,hits,effect 1,amount 1,card to find 1,effect 2\n"
    "Frost Wolf,monster,3,2,Find cards,2,ice fang,poison\n"
    "Ice Fang,gem,4,,,,,\n"
    "Thaw,spell,,,heal,2,,\n"
)


def counts(result):
    return [result[name] for name in ("added", "changed", "unchanged", "removed")]


def listed(schema, content_set):
    one = schema(content_set)
    return [as_json(one, entry) for entry in one.entries]


@pytest.mark.parametrize(("game", "schema"), LISTS)
def test_an_export_imports_back_unchanged_in_every_language(content, game, schema):
    starter = usual_set(game)
    for language, extension in zip(LANGUAGES, ("tsv", "csv", "xlsx", "csv"), strict=True):
        with translation.override(language):
            exported = schema(starter)
            data = spreadsheet(exported, exported.entries, extension)
        plan = make_plan(schema(starter), data, ImportOptions(replace=True))
        assert plan.faults == [] and plan.counts()["unchanged"] == len(exported.entries) > 0, (
            language
        )
        assert [heading.place for heading in plan.columns] == [
            place
            for place in plan.schema.places()
            if place.group <= max(h.place.group for h in plan.columns)
        ]


@pytest.mark.parametrize(("game", "schema"), LISTS)
def test_an_export_fills_a_new_set_with_the_same_content(command, tmp_path, game, schema):
    path, what = tmp_path / "out.xlsx", ("--what", schema.what)
    command("export_cards", game, path, *what)
    assert command("import_cards", game, path, "--set", "Mine", *what)["imported"]
    for one in kits()[game].schemas:
        assert listed(one, set_of(game, "mine")) == listed(one, usual_set(game))
    assert stations[game].setup({"set": "Mine"}).set_key == set_of(game, "Mine").key


@pytest.mark.parametrize(("game", "schema"), LISTS)
def test_every_choice_has_one_meaning_in_every_language(content, game, schema):
    reader = schema(usual_set(game)).places()
    for language in LANGUAGES:
        with translation.override(language):
            writer = schema(usual_set(game)).places()
            written = [
                {
                    v: place.column.show([v] if "Ticks" in str(type(place.column)) else v)
                    for v in getattr(place.column, "_labels", ())
                }
                for place in writer
            ]
        for place, cells in zip(reader, written, strict=True):
            assert all(
                place.column.parse(cell) in (value, [value]) for value, cell in cells.items()
            )


def test_importing_twice_changes_nothing_and_a_dry_run_nothing_at_all(command):
    winter = ("import_cards", "dungeon", "--set", "Winter")
    assert counts(command(*winter, "--dry-run", file=WINTER)) == [3, 0, 0, 0]
    assert not ContentSet.objects.filter(name="Winter")
    assert counts(command(*winter, file=WINTER)) == [3, 0, 0, 0]
    assert counts(command(*winter, file=WINTER)) == [0, 0, 3, 0]
    setup = stations["dungeon"].setup({"set": "Winter"})
    wolf, fang, thaw = setup.cards
    assert [(e.do, e.amount, e.subject) for e in wolf.effects] == [
        ("find", 2, fang.key),
        ("poison", 1, ""),
    ]
    assert thaw.copies == 0 and setup.tiles == stations["dungeon"].setup({}).tiles


def test_an_import_names_the_encoding_of_text_and_none_for_a_workbook(command, tmp_path):
    assert command("import_characters", file="name\nZoë\n")["encoding"] == "utf-8"
    (path := tmp_path / "cast").write_bytes("name\nЁж\n".encode("koi8_r"))
    result = command("import_characters", path, "--encoding", "koi8_r")
    assert (result["encoding"], result["cards"][0]["name"]) == ("koi8_r", "Ёж")
    path.write_bytes(workbook(cast=[["name"], ["Ada"]]))
    assert command("import_characters", path)["encoding"] is None


def test_a_starter_name_with_a_combining_accent_stays_translated(command):
    result = command("import_cards", "duel", file="name,kind\nTunnelka\u0308fer,creature\n")
    assert (result["cards"][0]["name"], result["unchanged"]) == ("Tunnel Beetle", 1)


def test_one_bad_row_stops_the_whole_import(command):
    before = Card.objects.count(), ContentSet.objects.count()
    for more in ((), ("--set", "Winter")):
        result = command("import_cards", "dungeon", *more, file=WINTER + "Yeti,monster,many\n")
        assert [(e["row"], e["column"]) for e in result["errors"]] == [(5, "copies")]
    assert (Card.objects.count(), ContentSet.objects.count()) == before


def test_a_missing_column_changes_nothing_and_a_blank_cell_means_the_usual(command):
    winter = ("import_cards", "dungeon", "--set", "Winter")
    command(*winter, file=WINTER)
    result = command(*winter, file="name,kind,copies,amount 1\nFROST WOLF,monster,,3\n")
    assert counts(result) == [0, 1, 0, 0]
    wolf, _fang, _thaw = stations["dungeon"].setup({"set": "Winter"}).cards
    assert (wolf.key, wolf.name, wolf.copies, wolf.hits) == ("frost-wolf", "FROST WOLF", 1, 2)
    assert [(effect.do, effect.amount) for effect in wolf.effects] == [("find", 3), ("poison", 1)]
    only_second = "name,kind,effect 2\nFrost Wolf,monster,hurt\n"
    assert [command(*winter, file=only_second)["changed"] for _twice in range(2)] == [1, 0]
    assert [effect.do for effect in Card.objects.get(key="frost-wolf").effects.all()] == ["hurt"]


def test_replace_removes_unnamed_rows_unless_another_row_needs_them(command):
    winter = ("import_cards", "dungeon", "--set", "Winter")
    command(*winter, file=WINTER)
    for file, more, words in [
        ("name,kind\nFrost Wolf,monster\n", ["--replace"], "“Ice Fang”, which would be removed"),
        ("name,kind\nIce Fang,trap\n", [], "not a kind of card that can be found"),
    ]:
        assert words in command(*winter, *more, file=file)["errors"][0]["message"]
    assert counts(command(*winter, "--replace", file="name,kind\nIce Fang,gem\n")) == [0, 0, 1, 2]
    assert [card.name for card in Card.objects.filter(set__name="Winter")] == ["Ice Fang"]


def test_an_import_changes_no_open_table_and_a_restart_undoes_no_import(command):
    table = service.open_table(stations["dungeon"], stations["dungeon"].setup({}))
    hits = world(table).setup.cards_by_key["minotaur"].hits
    command("import_cards", "dungeon", file="name,kind,hits\nМинотавр,монстр,77\n")
    load_starter_content()
    assert Card.objects.filter(key="minotaur", name="Minotaur", hits=77).exists()
    assert world(table).setup.cards_by_key["minotaur"].hits == hits != 77


def test_text_that_begins_like_a_formula_stays_text(command, tmp_path):
    rows = [["name", "kind", "text"], ["=1+1", "gem", "@A1"], ["-Minus", "gem", "''=quoted"]]
    command("import_cards", "dungeon", "--set", "Odd", file=as_text(rows))
    for name in ("odd.xlsx", "odd.csv"):
        command("export_cards", "dungeon", tmp_path / name, "--set", "Odd")
        again = command("import_cards", "dungeon", tmp_path / name, "--set", name)["cards"]
        assert [(c["name"], c["text"]) for c in again] == [("=1+1", "@A1"), ("-Minus", "'=quoted")]
    cell = load_workbook(tmp_path / "odd.xlsx").active["A2"]
    assert (cell.value, cell.data_type, cell.quotePrefix) == ("=1+1", "s", True)
    assert "\n'=1+1," in (tmp_path / "odd.csv").read_text()


def test_a_template_has_the_columns_and_their_menus(content):
    book = load_workbook(
        BytesIO(spreadsheet(kits()["duel"].schemas[0](usual_set("duel")), [], "xlsx"))
    )
    (header,) = book.active.values
    assert header[:4] == ("name", "kind", "cost", "colour") and "effect 2" in header
    menus = {str(one.sqref)[0]: one.formula1 for one in book.active.data_validations.dataValidation}
    (realms,) = book["menus"][menus["D"].partition("!")[2].replace("$", "")]
    assert [cell.value for cell in realms] == ["Earth", "Nature", "Desert", "Neutral"]


def test_queries_do_not_grow_with_the_rows(command):
    def queries(rows):
        lines = "".join(f"Card {n},monster,hurt\n" for n in range(rows))
        with CaptureQueriesContext(connection) as made:
            command(
                "import_cards", "dungeon", "--set", f"Of {rows}", file="name,kind,effect\n" + lines
            )
        return sum(not query["sql"].startswith("INSERT") for query in made)

    assert queries(300) == queries(3)


OWN = {
    "duel": "Nome;Tipo;Costo;Colore;Eroe;Effetto 1\nSoldo;credito;1;;;\nTalpa;creatura;1;Terra;;\n"
    "Orso;creatura;3;earth;;\nRe;creatura;5;Erde;sì;\nLampo;magia;2;;;harm\n",
    "tabletop": "Name;Seite;Punkte;Tiro;base;Wille;Zauber 1;does 1;Sonderregeln\n"
    "Bauer;gut;40;5+;1,2″;;;;\nHexe;böse;60;4+;1;3;Fluch;hold;fly, assassin\n",
    "explorer": "Название,Кол-во,Север,Ресурс,Знаки\n"
    'Брод,20,дорога,wood,"гоблин, дракон"\nЛуг,20,,gold,\n',
}


@pytest.mark.parametrize("game", OWN)
def test_a_masters_own_list_is_playable_at_once(command, game):
    assert command("import_cards", game, "--set", "Own", file=OWN[game])["imported"]
    station = stations[game]
    report = simulate(
        next(iter(station.trials.values())),
        station.setup({"set": "Own", "last_round": 3, "last_turn": 3}),
        1,
        0,
    )
    assert (report.finished, report.problems) == (1, [])


def test_a_copied_set_is_complete_and_shares_no_rows_with_its_source(content):
    for game, station in stations.items():
        source, copy = station.setup({}), station.setup({"set": new_set("Copy", usual_set(game))})
        assert copy.set_key != source.set_key
        copy.set_key = source.set_key
        assert copy == source
        source_set = usual_set(game)
        source_set.delete()
        assert station.setup({"set": "Copy"}).set_key != source.set_key


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["import_cards", "duel", "x.csv", "--what", "tiles"], "It has: cards"),
        (["import_cards", "chess", "x.csv"], "no game called"),
        (["import_cards", "duel", "x.csv", "--set", " "], "1 to 60 characters"),
        (["import_cards", "duel", "nowhere.csv"], "cannot be read"),
        (["export_cards", "duel", "x.doc"], "must end in .xlsx"),
        (["export_cards", "duel", "x.csv", "--set", "Lost"], "The sets are: Starter set"),
        (["export_cards", "duel", "nowhere/x.csv"], "cannot be written"),
    ],
)
def test_a_command_that_cannot_be_carried_out_says_why(command, arguments, words):
    assert words in str(command(*arguments))
