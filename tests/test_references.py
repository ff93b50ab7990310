"""Each game's numbered rules, as players are shown them."""

import re
from importlib import import_module

import pytest

from tests.support.server import ROOT
from waystation.tables.stations import stations

PREFIXES = {"dungeon": "DUN", "duel": "DUEL", "explorer": "EXP", "tabletop": "TAB"}

pytestmark = pytest.mark.parametrize("game", stations)


def rules_of(game):
    return [rule for section in stations[game].rules for rule in section.rules]


def test_the_printed_reference_is_the_one_that_players_are_shown(game):
    shown = import_module(f"{game}.rules.reference").as_markdown()
    assert (ROOT / f"docs/rules/{game}.md").read_text(encoding="utf-8") == shown, (
        f"Regenerate it: python -m {game}.rules.reference > docs/rules/{game}.md"
    )


def test_every_number_is_used_once_and_says_something(game):
    rules = rules_of(game)
    wanted = (f"{PREFIXES[game]}-{n}" for n in range(1, len(rules) + 1))
    assert sorted(rule.number for rule in rules) == sorted(wanted)
    assert all(rule.text or rule.ruling for rule in rules)


def test_every_rule_that_the_code_cites_can_be_looked_up(game):
    code = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob(f"{game}/rules/*.py"))
    cited = re.findall(rf"{PREFIXES[game]}-\d+", code)
    assert set(cited) == {rule.number for rule in rules_of(game)}
