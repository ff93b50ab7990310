"""Deck lists as people write and save them."""

import json

import pytest
from msgspec.structs import replace

from duel.decklists import parser
from duel.rules.cards import Card, Kind
from duel.starter import starter_setup
from waystation.core.problems import Problem

STARTER = starter_setup()
ODD_NAMES = ["Серый волк", "Löwe", "7 Sisters", "Agent x9", "Maelis, the Bold"]
SETUP = replace(
    STARTER, cards=[*STARTER.cards, *(Card(name, name, Kind.SPELL) for name in ODD_NAMES)]
)


def read(text):
    listed = parser.read_text(text, SETUP)
    assert listed.unread == []
    return dict(listed.copies)


def faults(text):
    return [(f.rule, str(f.message)) for f in parser.read_text(text, SETUP).faults(SETUP)]


@pytest.mark.parametrize(
    "line",
    [
        *(
            "4 Mountain’s Heart",
            "4x Mountain's Heart",
            "4X MOUNTAIN‘S HEART",
            "4 x mountain`s heart",
        ),
        *(
            "Mountain’s Heart x4",
            "Mountain’s Heart ×4",
            "Mountain's Heart X 4",
            "4×Mountain's Heart",
        ),
        *("  4\tMountain’s   Heart  // the best", "4;Mountain’s Heart;", '"4","Mountain’s Heart"'),
        *("Mountain’s Heart;4", "4\u00a0Mountain’s\u00a0Heart", "4х Mountain’s Heart"),
        "Mountain’s Heart\n\n// three more\r\n3 Mountain’s Heart\r0 Grey Wolf",
    ],
)
def test_every_usual_way_of_writing_a_line_reads_the_same(line):
    assert read(line) == {"mountains-heart": 4}


def test_a_name_may_itself_look_like_a_count():
    text = "7 Sisters\n2 7 Sisters\nAgent x9\nAgent x9 x2\nMaelis, the Bold, 2"
    assert read(text) == {"7 Sisters": 3, "Agent x9": 3, "Maelis, the Bold": 2}


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("Серый волк", one) for one in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251")),
        *(("Löwe", one) for one in ("cp1252", "mac_roman", "utf-16-le", "utf-32")),
    ],
)
def test_a_file_in_any_usual_encoding_reads_the_same(name, encoding):
    data = f"2 {name}\r\n1 The King’s Fool\r\n".encode(encoding)
    assert parser.read_file(data, SETUP).copies == {name: 2, "the-kings-fool": 1}


@pytest.mark.rule("DUEL-1", "DUEL-2", "DUEL-3", "DUEL-4")
def test_every_fault_is_reported_at_once_and_a_typo_gets_its_line_and_the_nearest_name():
    assert faults("// mine\n24 Credit\n\n6 Captain Vey\n3 Gray Wolf") == [
        ("DUEL-4", "Line 5: there is no card called “Gray Wolf”. The nearest is “Grey Wolf”."),
        ("DUEL-1", "A deck has exactly 60 cards. This one has 33."),
        ("DUEL-2", "A deck needs at least 25 credit cards. This one has 24."),
        ("DUEL-3", "A deck has at most 5 Heroes. This one has 6."),
    ]
    assert faults("25 Credit\n5 Captain Vey\n30 Grey Wolf") == []
    assert [rule for rule, _words in faults("25 Credit\n35 Gray Wolf")] == ["DUEL-4"]
    assert "no deck has 1000" in faults("1000 Credit")[0][1]


@pytest.mark.parametrize("deck", STARTER.decks, ids=lambda deck: deck.key)
def test_an_exported_deck_reads_back_with_its_realm(deck):
    other_realm = replace(deck, realm="desert", name="Line one\n4 Credit")
    listed = parser.read_text(parser.as_text(other_realm, SETUP), SETUP)
    assert (listed.copies, listed.realm, listed.faults(SETUP)) == (deck.cards, "desert", [])


@pytest.mark.parametrize("name", ['Oren’s "Wolves": 2 // 3', "Desert", "Волки"])
def test_an_exported_deck_reads_back_with_its_name(name):
    listed = parser.read_text(parser.as_text(replace(STARTER.decks[0], name=name), SETUP), SETUP)
    assert (listed.name, listed.realm) == (name, STARTER.decks[0].realm)


def test_a_comment_that_names_no_realm_is_reported_with_its_line():
    ((_rule, words),) = faults("// Note: fast\n// realm: Moon\n30 Credit\n30 Grey Wolf")
    assert words.startswith("Line 2: there is no realm called “Moon”. The realms are: Earth")


def test_with_no_realm_named_the_commonest_colour_gives_it():
    assert parser.read_text("2 Pit Rat\n3 Vulture\n9 Spark", SETUP).realm == "desert"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"1 Credit\n" * 501, "at most 500 lines"),
        (b"x" * 70_000, "64 kB"),
        (b"PK\x03\x04\x14\x00\x06\x00", "not a text file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\0\0", "not a text file"),
    ],
    ids=["many lines", "large", "a workbook", "a picture"],
)
def test_what_is_no_deck_list_is_refused_with_the_cause(data, words):
    with pytest.raises(Problem, match=words):
        parser.read_file(data, SETUP)


def test_check_deck_reports_as_json_and_fails_for_an_illegal_deck(server, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("30x credit\nGrey Wolf x30\n")
    legal = {"legal": True, "cards": 60, "realm": "nature", "problems": [], "encoding": "ascii"}
    assert server.manage("check_deck", str(path)) == legal
    path.write_bytes("30 credit\n30 Серый волк".encode("cp866"))
    assert server.manage("check_deck", str(path), "--encoding", "866") == legal | {
        "encoding": "866"
    }
    path.write_text("3 Credit\nGray Wolf\n")
    done = server.run("check_deck", str(path), "--json")
    report = json.loads(done.stdout)
    assert done.returncode and (report["legal"], report["cards"]) == (False, 4)
    found = [(problem["rule"], problem["line"]) for problem in report["problems"]]
    assert found == [("DUEL-4", 2), ("DUEL-1", None), ("DUEL-2", None)]
    assert "No such file" in server.run("check_deck", str(tmp_path / "none")).stderr
