"""Deck lists with headings, bullets, comments, plurals and set codes."""

import pytest
from msgspec.structs import replace

from duel.decklists import parser
from duel.rules.cards import Card, Kind
from duel.starter import starter_setup

STARTER = starter_setup()


def with_cards(*names):
    return replace(STARTER, cards=[*STARTER.cards, *(Card(n, n, Kind.SPELL) for n in names)])


def read(text, setup=STARTER):
    listed = parser.read_text(text, setup)
    assert [str(reason.message) for _line, reason in listed.unread] == []
    return dict(listed.copies)


def unread(text, setup=STARTER):
    return [str(reason.message) for _line, reason in parser.read_text(text, setup).unread]


@pytest.mark.parametrize(
    "text",
    [
        "# Deck: Pack\n# Realm: Desert\n\nDeck\nCreatures (31)\n- 21 Grey Wolves\n"
        "• 10 Night Owl (AB1) 7\n\nCredits:\n29 Credits",
        "Колода: Pack\nКоролевство: Пустыня\nСущества — 31\n— 21 серый волк\n"
        "— 10 ночных сов # мало\nКредиты (29)\n29 кредитов\nИтого: 60",
        "Pack\n====\nRegno: Deserto\n**Creature**\n1. Lupi grigi x21\n2. Gufi notturni x10\n"
        "Crediti (29)\n60 carte",
        "## Deck: Pack\n## Reich: Wüste\n[Kreaturen]\n21 Grauwölfe\n10 Nachteulen\n"
        "29 Credits\n29 Credit\n\nSideboard\nZauber\n3 Funken",
    ],
    ids=["en", "ru", "it", "de"],
)
def test_a_whole_list_reads_as_its_writer_meant(text):
    listed = parser.read_text(text, STARTER)
    assert listed.faults(STARTER) == [] and (listed.name, listed.realm) == ("Pack", "desert")
    assert listed.copies == {"grey-wolf": 21, "night-owl": 10, "credit": 29}


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"{bullet}4 Wild Boar"
            for bullet in ("- ", "* ", "•", "– ", "\uf0b7\t", "- [x] ", "7) ")
        ),
        *("4 Wild Boar # the best (so far) #1", "4 Wild Boar #19", "**4** Wild Boar"),
        *("4 Wild Boar (WS1) 19", "4x Wild Boar (ws1) 19a *F*", "4 Wild Boar [WS1:19]"),
        *("4 [WS1] Wild Boar", "4 Wild Boar WS1 19", "4 Wild Boar WS1-019", "4 Wild Boars (WS1)"),
        *("Wild Boar (WS1) x4", "Wild Boar (WS1) 19 x4", "Wild Boar x4 (WS1) 19"),
        *("Wild Boar (4)", "Wild Boar: 4", "Wild Boar - 4", "4 - Wild Boar", "x4 Wild Boar"),
        *("4. Wild Boar", "Дикий вепрь 4 шт.", "4 Stück Keiler", "4 Wild Boar (my best card)"),
        "1. Wild Boar\n2. Wild Boar\n3. Wild Boar (WS1) 19\nWild Boar (WS1) 19",
    ],
)
def test_what_surrounds_a_name_and_its_count_makes_no_difference(line):
    assert read(line) == {"wild-boar": 4}


@pytest.mark.parametrize(
    ("key", "plurals"),
    [
        ("dwarf-axeman", "Dwarf Axemen, гнома с секирой, Nani con ascia"),
        ("knight-errant", "Knights Errant, странствующих рыцарей, Fahrende Ritter"),
        ("desert-lion", "Desert Lions, пустынных львов, Leoni del deserto, Wüstenlöwen"),
        ("elf-archer", "эльфийские лучницы, Arciere elfiche, Elfenschützinnen"),
        ("old-bear", "старых медведя, Vecchi orsi, Alte Bären"),
        ("gargoyle", "Gargoyles, горгулий"),
        ("sphinx", "Sphinxes, сфинксов, Sfingi"),
        ("minotaur", "Minotauri, Minotauren"),
        ("sellsword", "наемников, Mercenari"),
        ("fireball", "огненных шара, Palle di fuoco, Feuerbälle"),
    ],
)
def test_a_plural_names_its_card_in_every_language(key, plurals):
    for plural in plurals.split(", "):
        assert read(f"3 {plural}") == {key: 3}


def test_a_masters_own_cards_have_plurals_and_one_that_fits_two_is_not_guessed():
    setup = with_cards("Harpy", "Стрелок", "Axe", "Ax")
    assert read("2 Harpies\n5 стрелков", setup) == {"Harpy": 2, "Стрелок": 5}
    assert "no card called “Axes”" in unread("2 Axes", setup)[0]


@pytest.mark.parametrize(
    "name",
    ["Grey Wolves", "Creatures", "Sideboard", "Agent #9", "Spark (WS1) 19", "- Dash", "Deck: X"],
)
def test_a_cards_own_name_wins_over_any_other_reading(name):
    assert read(f"{name}\n2 {name}\n4 Spark", with_cards(name)) == {name: 3, "spark": 4}


def test_a_spreadsheets_header_says_which_cells_are_read():
    text = 'Set;Name;Remark;Anzahl\nWS1;Spark;"2; or 3?";4\n# more\nWS1;Djinn;;1'
    assert read(text) == {"spark": 4, "djinn": 1}


def test_hyphens_that_touch_their_counts_are_bullets_and_a_label_may_lack_its_colon():
    listed = parser.read_text("About\nName Pack\nRealm - Earth\n-4 Spark.\n-2 Djinn", STARTER)
    assert (listed.name, listed.realm, listed.unread) == ("Pack", "earth", [])
    assert listed.copies == {"spark": 4, "djinn": 2}


def test_a_heading_of_the_players_own_is_known_by_its_form():
    text = "Early game:\n2 Spark\n== Late ==\n1 Djinn\nBig ones (3)\n2 Sphinx\nGriffin\nNature\n"
    assert read(text) == {"spark": 2, "djinn": 1, "sphinx": 2, "griffin": 1}


@pytest.mark.parametrize(
    "line", ["Gray Wolf (4)", "**Gray Wolf**", "Black Lotus", "Black Lotus (3)", "-4 Grey Wolf"]
)
def test_a_doubtful_line_is_reported_and_never_taken_for_a_heading(line):
    (fault,) = unread(f"{line}\n4 Night Owl")
    assert fault.startswith("Line 1: there is no card called")


def test_a_comment_that_only_mentions_a_realm_does_not_choose_it():
    assert parser.read_text("# Weak against: Desert\n4 Grey Wolf", STARTER).realm == "nature"


def test_a_nearest_name_is_offered_only_when_it_is_near():
    assert unread("- 2 Nite Owl (WS1) 7\n1 Druid\n4 Goldspan Dragon\n7 Island") == [
        "Line 1: there is no card called “Nite Owl”. The nearest is “Night Owl”.",
        "Line 2: there is no card called “Druid”. The nearest is “Druid Oren”.",
        "Line 3: there is no card called “Goldspan Dragon”.",
        "Line 4: there is no card called “Island”.",
    ]


@pytest.mark.parametrize("credits", ["29 Kredite", "29 credit cards", "Kredite (29)\n29 Credit"])
def test_another_word_for_credits_is_not_lost_as_a_heading(credits):
    assert read(f"{credits}\n12 Grey Wolf") == {"credit": 29, "grey-wolf": 12}
