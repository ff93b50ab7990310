"""Files as people really save them give what a clean one gives."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from dungeon.kit import Cards
from tests.sets.files import as_text, workbook
from waystation.core.problems import Problem
from waystation.files.grids import LARGEST_FILE, encoding_of, read_grids
from waystation.files.spreadsheets import csv_bytes
from waystation.files.textfiles import ENCODINGS, detect_encoding
from waystation.sets.choosing import usual_set
from waystation.sets.spreadsheets.exporting import as_json
from waystation.sets.spreadsheets.importing import ImportOptions, make_plan

pytestmark = [pytest.mark.django_db]

HEADER = ["name", "kind", "copies", "hits", "modifier", "value", "carries_over", "text"]
ROWS = [
    ["Ash Crawler", "monster", 3, 2, -1, "", "", 'Grey, slow; "almost" blind.'],
    ["Miner’s Tear", "gem", 4, "", "", 1200, "", "Two\nlines"],
    ["Rope of Ways", "artifact", 1, "", "", "", "yes", ""],
]
CLEAN = [HEADER, *ROWS]


def plan_of(file, **options):
    data = file.encode() if isinstance(file, str) else file
    return make_plan(Cards(usual_set("dungeon")), data, ImportOptions(**options))


def cards_of(file, **options):
    plan = plan_of(file, **options)
    assert plan.faults == []
    return [as_json(plan.schema, outcome.entry) for outcome in plan.outcomes]


def faults_of(file, **options):
    return [str(fault) for fault in plan_of(file, **options).faults]


def test_a_clean_csv_gives_its_cards():
    crawler, tear, rope = cards_of(as_text(CLEAN))
    assert crawler.items() >= {"copies": 3, "hits": 2, "modifier": -1, "text": ROWS[0][7]}.items()
    assert tear.items() >= {"name": "Miner’s Tear", "value": 1200, "text": "Two\nlines"}.items()
    assert (rope["kind"], rope["carries_over"], rope["value"]) == ("artifact", True, None)


LOOSE = [
    " NAME ",
    "Type",
    "Qty",
    "HP",
    "Modifier:",
    "Value (coins)",
    "Carries over?",
    "Description",
]
TYPED = [
    [" Ash  Crawler ", "MONSTER", "3.0", "2,0E+00", "−1", "-", "–", ROWS[0][7]],
    ["Miner’s Tear", "Gem", "x4", "n/a", "-", "1\xa0200", "", "Two\r\nlines"],
    ["Rope of Ways", "artefact", "", "", "", "", "TRUE"],
]
SAVED = {
    "semicolons": as_text(CLEAN, ";"),
    "tabs": as_text(CLEAN, "\t"),
    "bars": as_text(CLEAN, "|"),
    "a sep line": "sep=;\n" + as_text(CLEAN, ";"),
    "old Mac lines": as_text(CLEAN).replace("\r\n", "\r").replace("\n", "\r"),
    "spaces after commas": as_text(CLEAN)
    .replace(",monster,", ", monster, ")
    .replace(',"Grey', ', "Grey'),
    **{
        name: as_text(CLEAN).encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman")
    },
    "a title, and empty rows": as_text(
        [["Cards, by name; winter"], [], ["", ""], HEADER, [], *ROWS, ["", ""]]
    ),
    "an empty margin": as_text([["", *row, ""] for row in CLEAN]),
    "columns in reverse": as_text([row[::-1] for row in CLEAN]),
    "a repeated header": as_text([*CLEAN[:2], HEADER, *ROWS[1:]]),
    "loosely typed": as_text([LOOSE, *TYPED]),
    "a workbook": workbook(cards=CLEAN),
    "a workbook with notes": workbook(
        notes=[["Ask Ann"]], cards=[["Winter"], [], *CLEAN], spare=[]
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_gives_the_same_cards_however_it_was_saved(way):
    assert cards_of(SAVED[way]) == cards_of(as_text(CLEAN))


@pytest.mark.parametrize(
    ("encoding", "text", "name"),
    [
        ("cp1251", "Имя;Вид;Количество;Выносится\nЁж-призрак;Свиток;2;НЕТ", "Ёж-призрак"),
        ("cp866", "Название;Тип;Штук;Выносится\nСвиток тьмы;свиток;2;нет", "Свиток тьмы"),
        ("cp1252", "Nome;Tipo;Quantità;Trasportabile\nÈ verità;Pergamena;2;no", "È verità"),
        ("cp850", "Name;Art;Stueck;Mitnehmbar\nGrößte Tücke;Schriftrolle;2;nein", "Größte Tücke"),
        ("utf-8", "name,kind,copies,carries over\nМгла,Schriftrolle,2,falso", "Мгла"),
    ],
)
def test_headers_and_values_are_read_in_any_language(encoding, text, name):
    (card,) = cards_of(text.encode(encoding))
    assert (
        card.items() >= {"name": name, "kind": "scroll", "copies": 2, "carries_over": False}.items()
    )


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", "Jörg, Niccolò, Renée"),
        ("cp1252", "Søren på øen"),
        ("cp1250", "Żółta skała smoka"),
        ("cp1250", "Černý střelec, křišťál"),
        ("cp1251", "Жук"),
        ("cp1253", "Ο δράκος της σπηλιάς"),
        ("koi8_r", "Пещерный медведь"),
        ("mac_cyrillic", "Пещерная Ящерица"),
    ],
)
def test_the_code_page_of_a_few_words_is_detected(encoding, words):
    data = words.encode(encoding)
    assert data.decode(detect_encoding(data)) == words


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1251", "Мгла"),
        ("cp1251", "ГНОМ, ТРОЛЛЬ"),
        ("cp1252", "Il drago è qui"),
        ("cp1250", "č"),
        ("cp1257", "Žalčių karalienė"),
        ("koi8_r", "Ёж"),
        ("mac_roman", "Löwe"),
        ("latin1", "Þór"),
    ],
)
def test_the_encoding_of_a_few_letters_is_named_and_can_be_overruled(encoding, name):
    data = f"name;kind\n{name};gem".encode(encoding)
    guessed = plan_of(data)
    assert guessed.encoding in ENCODINGS
    assert guessed.outcomes[0].entry.row.name == name.encode(encoding).decode(guessed.encoding)
    assert cards_of(data, encoding=encoding)[0]["name"] == name
    assert plan_of(data, encoding=encoding).encoding == encoding


def test_the_encoding_is_named_even_if_the_file_is_refused():
    assert plan_of('name,kind\n"Größe,gem').encoding == "utf-8"
    assert plan_of("name,kind\n").encoding == "ascii"
    assert "cannot be read as utf-8" in faults_of("Größe".encode("cp1252"), encoding="utf-8")[0]
    assert "cannot be read as rot13" in faults_of("name,kind", encoding="rot13")[0]


def test_a_file_that_is_too_large_to_be_read_has_no_encoding():
    assert plan_of("name,kind\n" * (LARGEST_FILE // 10 + 1)).encoding == ""


def test_utf_8_is_known_by_a_letter_at_the_end_of_the_largest_file():
    assert detect_encoding(b"a,gem\n" * 1_740_000 + "è".encode()) == "utf-8"


def test_menge_means_an_amount_only_if_another_column_gives_the_copies():
    (tea,) = cards_of("Name;Art;Anzahl;Effekt;Menge\nTee;Trank;2;лечение;3")
    assert (tea["copies"], tea["effects"][0]["effect"], tea["effects"][0]["amount"]) == (
        2,
        "heal",
        3,
    )
    assert cards_of("Name;Art;Menge\nOpal;Edelstein;4")[0]["copies"] == 4


def test_a_cell_that_is_merged_down_counts_for_each_row():
    book = load_workbook(BytesIO(workbook(a=[["name", "kind"], ["Opal", "gem"], ["Jet"]])))
    book.active.merge_cells("B2:B3")
    book.save(saved := BytesIO())
    assert [card["kind"] for card in cards_of(saved.getvalue())] == ["gem", "gem"]


def test_an_emoji_stays_whole():
    assert cards_of("name,kind\n🧙\u200d♀️ Hag,monster")[0]["name"] == "🧙\u200d♀️ Hag"


def test_every_bad_row_is_reported_by_row_and_column():
    faults = plan_of(
        "Title\n\nName,Kind,Qty,Value,Unique,Effect 1,Amount 1\n"
        '"Two\nlines",gem,100,,,,\n'
        "A,monstr,1.5,,,,\n"
        ",gem,1,,,,\n"
        "B,gem,1,1.000,perhaps,,\n"
        "C,gem,2,,yes,,\n"
        "D,gem,1,#REF!,,,\n"
        "E,gem,1,,,heal,\n"
        "F,trap,1,,,,2\n"
        "c,gem,1,,,,\n"
        "G,trap,1,,,hurt,0\n"
        "Fine,gem,1,,,,\n"
    ).faults
    wanted = [
        (4, "Qty", "from 0 to 99"),
        (5, "Kind", "Did you mean “monster”"),
        (5, "Qty", "not a whole number"),
        (6, "Name", "needs a value"),
        (7, "Value", "could mean 1 or 1000"),
        (7, "Unique", "neither yes nor no"),
        (8, "Qty", "at most one copy"),
        (9, "Value", "formula has failed"),
        (10, None, "cannot have this effect"),
        (11, "Effect 1", "needs a value"),
        (12, "Name", "Row 8 has the same"),
        (13, "Amount 1", "at least 1"),
    ]
    assert [(fault.row, fault.column) for fault in faults] == [one[:2] for one in wanted]
    assert all(words in fault.message for fault, (*_, words) in zip(faults, wanted, strict=True))


def test_a_column_that_is_not_known_is_never_dropped_in_silence():
    file = "name,sort,toughness,artist,unused\nEel,monster,4,Ann,\n"
    assert [(fault.row, fault.column) for fault in plan_of(file).faults] == [(1, "kind")]
    assert plan_of(file).ignored == ["sort", "toughness", "artist", "unused"]
    (eel,) = cards_of(file, mapping={"Sort": "kind", "C": "hits", "artist": "ignore"})
    assert (eel["kind"], eel["hits"]) == ("monster", 4)
    assert "no column “colour”" in faults_of(file, mapping={"colour": "kind"})[0]
    assert "no column “class” to map to" in faults_of(file, mapping={"sort": "class"})[0]


def zipped(**parts):
    with ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return saved.getvalue()


ROW = b'<row><c t="n"><v>1</v></c></row>'
REFUSED = {
    "The file is empty": lambda: " \n,,\n",
    "no rows under the header": lambda: "name,kind\n",
    "Row 3 opens a quotation mark": lambda: 'name,kind\nA,gem\n"B,gem\nC,gem\n',
    "Row 2 opens a quotation mark": lambda: 'name,kind,text\nA,gem,"So\nB,gem,\nC,gem,"Dull"\n',
    "“Menge” could be “copies” or “amount 1”": lambda: "Name;Art;Effekt;Menge\nA;Trank;Heilung;3",
    "“Amount” is not known": lambda: "Name,Type,Amount\nRuby,gem,3",
    "could mean “Harm: lose hits” or": lambda: "name,kind,effect\nPit,trap,damage",
    "modifier: It would do nothing": lambda: "name,kind,modifier\nSword,gear,1",
    "Row 2, D: Column D has no header": lambda: "name,kind,text\nA,gem,Cold, and blue\n",
    "Several columns are “copies”": lambda: "name,kind,qty,copies\nA,gem,1,2\n",
    "several sheets that could be meant: old, new": lambda: workbook(old=CLEAN, new=CLEAN),
    "Cell C2 holds a formula": lambda: workbook(a=[HEADER, ["A", "gem", "=1+1"]]),
    "not a CSV, TSV, XLSX, XLS or ODS": lambda: b"%PDF-1.4\n",
    "damaged, has a password": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1",
    "save it as XLSX, XLS or ODS": lambda: zipped(mimetype="opendocument"),
    "workbook is damaged": lambda: workbook(a=CLEAN)[:-200],
    "over 10 MB": lambda: b"a" * (10 * 1024 * 1024 + 1),
    "over 100 MB when unpacked": lambda: zipped(
        **{"xl/workbook.xml": b" " * (100 * 1024 * 1024 + 1)}
    ),
    "more than 20000 rows": lambda: "name,kind\n" + "a,gem\n" * 20_001,
    "has more than 20000": lambda: zipped(
        **{"xl/workbook.xml": "", "xl/worksheets/a.xml": ROW * 20_002}
    ),
    "more than 200 columns": lambda: "a," * 201,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(cause):
    assert cause in faults_of(REFUSED[cause]())[0]


def test_one_of_several_sheets_can_be_chosen():
    file = workbook(old=CLEAN, new=CLEAN[:2])
    assert len(cards_of(file, sheet="NEW")) == 1
    assert "The sheets are: old, new" in faults_of(file, sheet="other")[0]


def test_the_longest_file_that_is_allowed_is_read():
    assert len(read_grids(b"name,kind\n" + b"a,gem\n" * 20_000, "ascii")[0].lines) == 20_001


CELLS = st.text("ab=+-@'\",;\n я", min_size=1, max_size=6).map(str.strip).filter(bool)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.lists(CELLS, min_size=2, max_size=2), min_size=1, max_size=4))
def test_any_text_comes_back_from_a_csv(rows):
    data = csv_bytes([["name", "text"], *rows])
    (grid,) = read_grids(data, encoding_of(data), lambda cells: cells.count("name"))
    assert [line.cells for line in grid.lines[1:]] == rows


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.binary(max_size=60))
def test_any_bytes_are_read_or_refused(data):
    try:
        assert read_grids(data, encoding_of(data))[0].lines
    except Problem as problem:
        assert str(problem)
