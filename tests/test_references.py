"""Each game's numbered rules: as players are shown them, as code cites them, and as tested."""

import ast
import re
from functools import cache

import pytest

from scripts import rulebooks
from tests.support.server import ROOT
from waystation.tables.stations import stations

pytestmark = pytest.mark.parametrize("game", stations)


def rules_of(game):
    return [rule for section in stations[game].rules for rule in section.rules]


def prefix_of(game):
    return rules_of(game)[0].number.partition("-")[0]


def numbers_of(game):
    return {rule.number for rule in rules_of(game)}


@cache
def marked_in_tests():
    """From the source, so that a run of some of the tests finds them all."""
    sources = (path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    return {
        ast.literal_eval(number)
        for source in sources
        if "mark.rule" in source
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "pytest.mark.rule"
        for number in call.args
    }


def test_the_printed_reference_is_the_one_that_players_are_shown(game):
    printed = (ROOT / f"docs/rules/{game}.md").read_text(encoding="utf-8")
    assert printed == rulebooks.page_of(stations[game]), "Run: python -m scripts.rulebooks"


def test_every_number_is_used_once_and_says_something(game):
    rules = rules_of(game)
    wanted = (f"{prefix_of(game)}-{n}" for n in range(1, len(rules) + 1))
    assert sorted(rule.number for rule in rules) == sorted(wanted)
    assert all(rule.text or rule.ruling for rule in rules)


def test_every_rule_has_a_test_and_every_mark_names_a_rule(game):
    marked = {number for number in marked_in_tests() if number.startswith(f"{prefix_of(game)}-")}
    assert marked == numbers_of(game)


def test_every_rule_that_the_code_cites_can_be_looked_up(game):
    places = (f"{game}/**/*.py", f"static/{game}/**/*.js", f"templates/{game}/**/*.html")
    code = "".join(path.read_text(encoding="utf-8") for glob in places for path in ROOT.glob(glob))
    assert set(re.findall(rf"\b{prefix_of(game)}-\d+", code)) - numbers_of(game) == set()


def test_every_rule_is_cited_by_code_outside_the_rulebook(game):
    sources = (path for path in ROOT.glob(f"{game}/**/*.py") if "rulebook" not in path.parts)
    code, prefix = "".join(path.read_text(encoding="utf-8") for path in sources), prefix_of(game)
    cited = {
        f"{prefix}-{number}"
        for first, last in re.findall(rf"{prefix}-(\d+)(?: to {prefix}-(\d+))?", code)
        for number in range(int(first), int(last or first) + 1)
    }
    assert numbers_of(game) - cited == set()
