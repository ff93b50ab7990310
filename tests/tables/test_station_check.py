"""The system check names what a game's station lacks."""

import pytest
from django.urls import path

from waystation.engine.events import PlayerEvent, Wording
from waystation.engine.lobby import EVENT_LINES
from waystation.engine.text import _
from waystation.tables.checks import check_stations
from waystation.tables.stations import Balance, stations

NOT_ITS_KIT = "its kit must be an instance, and this game's."
NO_PRINTOUTS = "its printouts must be a `staticmethod` of a function that takes a set."
NO_BALANCE = "its balance must be `Balance(collector, report)`."


class Sang(PlayerEvent, tag="sang"):
    song: str


class Hummed(PlayerEvent, tag="hummed"): ...


def faults():
    return [error.msg.partition(": ")[2] for error in check_stations()]


def worded_as(lines, shared=EVENT_LINES):
    return type("Words", (Wording,), {"lines": shared | lines})()


def test_every_installed_game_is_whole():
    assert faults() == []


def test_an_attribute_that_is_not_set_is_named(monkeypatch):
    monkeypatch.delattr(type(stations["duel"]), "blurb")
    assert faults() == ["it does not set blurb."]


@pytest.mark.parametrize(
    ("part", "value", "fault"),
    [
        ("trials", stations["dungeon"].trials, "it needs a trial, and each must play this game."),
        ("kit", stations["dungeon"].kit, NOT_ITS_KIT),
        ("kit", type(stations["duel"].kit), NOT_ITS_KIT),
        (
            "settings_form",
            stations["dungeon"].settings_form,
            "its settings form is another game's.",
        ),
        ("printouts", [], NO_PRINTOUTS),
        ("printouts", stations["duel"].printouts, NO_PRINTOUTS),
        ("balance", (None, None), NO_BALANCE),
        ("balance", Balance(*reversed(stations["duel"].balance)), NO_BALANCE),
        ("routes", [path("c/", print)], "its route c/ does not begin with duel/."),
        ("builder_page", ("Decks", "decks"), "no route is named decks."),
    ],
)
def test_a_wrong_part_is_named(monkeypatch, part, value, fault):
    monkeypatch.setattr(type(stations["duel"]), part, value)
    assert faults() == [fault]


def test_a_line_that_names_a_renamed_field_fails(monkeypatch):
    wording = worded_as({Sang: _("{who} sings {tune}."), Hummed: _("{who} hums.")})
    monkeypatch.setattr(stations["duel"].game, "wording", wording)
    assert faults() == ["the line of Sang names {tune}, which is not among its fields."]


def test_an_event_with_no_line_fails(monkeypatch):
    wording = worded_as({Sang: _("{who} sings {song}.")})
    monkeypatch.setattr(stations["duel"].game, "wording", wording)
    assert faults() == ["its event Hummed has no line."]


def test_a_game_with_a_lobby_must_word_the_lobbys_events(monkeypatch):
    monkeypatch.setattr(stations["duel"].game, "wording", worded_as({}, shared={}))
    assert faults() == ["its lines must include the lobby's `EVENT_LINES`."]
