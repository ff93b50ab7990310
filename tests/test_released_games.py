"""What a game that was written for a released version relies on."""

import json
from importlib import import_module

import msgspec
import pytest

from tests.support.server import ROOT
from waystation.engine.events import Event
from waystation.tables.stations import stations

FIXTURES = ROOT / "tests/fixtures"
IMPORTS = json.loads((FIXTURES / "imports-0.1.0.json").read_text())
EVENTS = [
    msgspec.json.decode(line, type=tuple[str, Event])
    for line in (FIXTURES / "events-format-1.jsonl").read_bytes().splitlines()
]


@pytest.mark.parametrize("module", IMPORTS)
def test_all_that_the_released_games_import_is_still_there(module):
    assert set(IMPORTS[module]) - vars(import_module(module)).keys() == set()


@pytest.mark.parametrize("game", sorted({game for game, _event in EVENTS}))
def test_a_released_event_is_read_into_its_struct_and_stored_the_same(game):
    kinds = stations[game].game.wording.kinds
    for event in (event for of, event in EVENTS if of == game):
        again = msgspec.convert(event.data, kinds[event.code]).stored(event.audience)
        assert msgspec.json.decode(msgspec.json.encode(again), type=Event) == event
