"""Which names are one name, and what is never taken for a new one."""

import pytest
from django.test import Client

from tests.support.scanners import scan
from waystation.core.problems import Problem
from waystation.treasury import characters
from waystation.treasury.models import Certificate, Character, Taking
from waystation.treasury.names import character_key, clean_name, name_key

BADGE = "A4TYTMFJ7N"


@pytest.mark.parametrize(
    ("name", "other"),
    [
        *(("Ada", f"Ada{unseen}") for unseen in "\u3164\u2800\ufe0f\u115f\uffa0\u034f\U000e0100"),
        ("Ada", "A\u3164d\u17b4a"),
        ("Ada Lee", "Ada\u2800\u2800Lee"),
        ("Ada", "\N{GREEK CAPITAL LETTER ALPHA}da"),
        ("Ёлка", "Елка"),
        ("Zoë", "Zo\N{CYRILLIC SMALL LETTER IO}"),
        ("Do'Urden", "Do´Urden"),
        ("Anna-Lena", "Anna\N{EN DASH}Lena"),
        ("Anna 👩\u200d👦", "Anna 👩👦"),
    ],
)
def test_names_that_look_alike_are_one_name(db, name, other):
    first = characters.create_newcomer(name)
    with pytest.raises(Problem, match="already a character"):
        characters.create_newcomer(other)
    assert characters.by_name_or_badge(other) == first


@pytest.mark.parametrize(("name", "other"), [("Ian", "Lan"), ("Май", "Маи"), ("Đào", "Dao")])
def test_names_that_look_different_stay_different(name, other):
    assert character_key(name) != character_key(other)


def test_cards_that_differ_by_two_dots_stay_two_cards():
    assert name_key("Ёж") != name_key("Еж")


@pytest.mark.parametrize("blank", ["\u3164", "\u3164\u3164 \u2800", "\u115f\u1160", "\uffa0"])
def test_a_name_that_shows_as_nothing_is_refused(blank):
    with pytest.raises(Problem, match="at least one letter"):
        clean_name(blank)


@pytest.mark.parametrize(
    "name",
    [
        "Anna 👩\u200d👦",
        "Bo 👩🏽\u200d🚀 ❤\ufe0f 1\ufe0f\u20e3",
        "Cy 🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
        "Nguyễn Thị Đào",
        "علی\u200cرضا",
    ],
)
def test_what_shapes_an_emoji_or_a_script_is_kept(name):
    assert clean_name(f"\u200b{name}\u3164") == name


@pytest.fixture
def new_at(admin_client, table):
    """Each of the desk's ways to say that somebody is new."""
    ada = characters.find_or_create("Ada")
    Character.objects.filter(pk=ada.pk).update(badge=BADGE)
    paper = {"token": "a", "kind": "money", "name": "Loot", "units": 1, "price": 3}
    forms = {
        "paper": ("/admin/desk/on-paper/", "character", paper | {"is_new": "on"}),
        "console": (table.get_absolute_url(), "name", {"do": "seat", "is_new": "on"}),
        "issue": (
            "/admin/desk/issue/",
            "holders",
            {"token": "a", "item": "Salve", "copies": 1, "are_new": "on"},
        ),
    }

    def send(where, typed):
        path, field, form = forms[where]
        return admin_client.post(path, form | {field: typed}, follow=True).content.decode()

    return send


@pytest.mark.parametrize("where", ["paper", "console"])
def test_a_new_character_is_never_taken_for_one_who_exists(new_at, table, where):
    assert "already a character called Ada" in new_at(where, "ADA\u3164")
    assert "the badge of Ada" in new_at(where, "a4tyt-mfj7n")
    assert not Taking.objects.exists() and not table.seats.exists()


@pytest.mark.parametrize("where", ["paper", "console", "issue"])
def test_a_mistyped_badge_does_not_become_a_name(new_at, where):
    address = scan("http://oak/b/A4TYT-MFJ7P/", "russian")
    for typed in (
        "A4TYT-MFJ7P",
        "a4tytmfj7",
        "AATYT MFJTN",
        "K9W2O-33XCE",
        address,
        scan("A4TYT-MFJ7P", "russian"),
    ):
        assert "looks like a badge code" in new_at(where, typed), typed
    assert Character.objects.count() == 1 and not Certificate.objects.exists()
    new_at(where, "Archer 2345")
    assert characters.named("Archer 2345").approved


@pytest.mark.parametrize("name", ["Henry the 8th", "Peter 3 Axe"])
def test_a_name_with_a_figure_is_not_taken_for_a_badge(db, name):
    assert characters.create(name).name == name


def test_a_player_who_types_a_badge_as_their_name_is_told_so(table):
    Character.objects.create(name="Ada", badge=BADGE)
    for typed in ("A4TYT-MFJ7P", BADGE, "a4tyt mfj7n"):
        assert b"box for a badge" in Client().post(table.join_path, {"name": typed}).content
    for name in ("Henry-Peter", "Guest-23456", "K2SO"):
        assert Client().post(table.join_path, {"name": name}).status_code == 302
