"""A game's numbered rules, as data: one source for the rules page and the printed reference."""

from collections.abc import Iterable
from dataclasses import dataclass

from waystation.engine.text import ENGLISH, Catalogue, Text, _

ADJUSTABLE = "⚙"
RULING = _("Ruling")
LEGEND = _(
    "Plain text follows the rulebook. Text marked “Ruling” is our decision where the rulebook "
    "says nothing or is unclear. ⚙ marks a rule that the master can adjust for a table; the "
    "values here are the defaults."
)


@dataclass(frozen=True)
class Rule:
    number: str
    # What the game's rulebook says, and what we decided where it does not.
    text: Text | None = None
    ruling: Text | None = None
    adjustable: bool = False


@dataclass(frozen=True)
class Section:
    title: Text
    rules: list[Rule]


def markdown(
    title: Text, introduction: Text, sections: Iterable[Section], catalogue: Catalogue = ENGLISH
) -> str:
    blocks = [f"# {title.word(catalogue)}", introduction.word(catalogue), LEGEND.word(catalogue)]
    for section in sections:
        blocks.append(f"## {section.title.word(catalogue)}")
        blocks.append("\n".join(_line(rule, catalogue) for rule in section.rules))
    return "\n\n".join(blocks) + "\n"


def _line(rule: Rule, catalogue: Catalogue) -> str:
    parts = [f"- **{rule.number}**"]
    if rule.adjustable:
        parts.append(ADJUSTABLE)
    if rule.text:
        parts.append(rule.text.word(catalogue))
    if rule.ruling:
        parts.append(f"*{RULING.word(catalogue)}:* {rule.ruling.word(catalogue)}")
    return " ".join(parts)
