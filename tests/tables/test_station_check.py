"""The system check names what a game's station lacks."""

import pytest
from django.urls import path

from waystation.engine.events import PlayerEvent, Wording
from waystation.engine.text import _
from waystation.tables.checks import check_stations
from waystation.tables.stations import stations


class Sang(PlayerEvent, tag="sang"):
    song: str


class Hummed(PlayerEvent, tag="hummed"): ...


def faults():
    return [error.msg.partition(": ")[2] for error in check_stations()]


def worded_as(lines):
    return type("Words", (Wording,), {"lines": lines})()


def test_every_installed_game_is_whole():
    assert faults() == []


def test_an_attribute_that_is_not_set_is_named(monkeypatch):
    monkeypatch.delattr(type(stations["duel"]), "blurb")
    assert faults() == ["it does not set blurb."]


@pytest.mark.parametrize(
    ("part", "value", "fault"),
    [
        ("trials", stations["dungeon"].trials, "it needs a trial, and each must play this game."),
        ("kit", stations["dungeon"].kit, "its kit is that of dungeon."),
        ("printouts", [], "its printouts are not a function of a set."),
        ("balance", (None, None), "its balance is not a `Balance`."),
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
