"""The players' reference."""

import re
from pathlib import Path

from tabletop.rules.reference import SECTIONS, as_markdown

ROOT = Path(__file__).resolve().parents[3]
RULES = [rule for section in SECTIONS for rule in section.rules]
NUMBERS = [rule.number for rule in RULES]


def test_the_printed_reference_is_the_one_that_players_are_shown():
    assert (ROOT / "docs/rules/tabletop.md").read_text(encoding="utf-8") == as_markdown(), (
        "Regenerate it: python -m tabletop.rules.reference > docs/rules/tabletop.md"
    )


def test_every_number_is_used_once_and_says_something():
    assert sorted(NUMBERS) == sorted(f"TAB-{n}" for n in range(1, len(RULES) + 1))
    assert all(rule.text or rule.ruling for rule in RULES)


def test_every_rule_that_the_code_cites_can_be_looked_up():
    code = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tabletop/rules/*.py"))
    assert set(re.findall(r"TAB-\d+", code)) == set(NUMBERS)
