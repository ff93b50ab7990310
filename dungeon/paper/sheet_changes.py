"""What a delve on paper changes on a sheet: saving that, saying it, and undoing it."""

from typing import Any

import msgspec
from django.utils.translation import gettext as _
from msgspec import Struct

from dungeon import dossiers, models
from dungeon.rules.sheets import Sheet
from waystation.core.languages import starter_words
from waystation.core.problems import Problem
from waystation.tables.models import Seat
from waystation.tables.moves import seating
from waystation.treasury.models import Character

INJURIES = ("wounds", "armour_lost", "focus_hit_lost", "spells_used", "poisoned", "fallen")


class SheetChange(Struct, omit_defaults=True):
    """A storage format."""

    hits: int
    # Each field that changes, before and after.
    injuries: dict[str, tuple[Any, Any]] = {}
    learned: list[str] = []
    # For a character who had none.
    new_sheet: Sheet | None = None
    # The row that was changed. A merge may leave the character with another.
    row: int = 0


def between(before: Sheet, after: Sheet) -> SheetChange:
    pairs = {name: (getattr(before, name), getattr(after, name)) for name in INJURIES}
    injuries = {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}
    learned = [line for line in after.knowledge if line not in before.knowledge]
    return SheetChange(after.hits, injuries, learned)


def save(character: Character, change: SheetChange) -> Any:
    if change.new_sheet:
        dossiers.save_sheet(character, change.new_sheet, "")
    row = models.Sheet.objects.select_for_update().get(character=character)
    for name, (_before, after) in change.injuries.items():
        setattr(row, name, after)
    row.knowledge = "\n".join([*row.knowledge.splitlines(), *change.learned])
    row.save()
    seating.refresh(character.pk)
    return msgspec.to_builtins(msgspec.structs.replace(change, row=row.pk))


def _is_unused(character: Character, row: models.Sheet, change: SheetChange) -> bool:
    """Whether the form made this sheet, and nothing else has relied on it."""
    is_seated = Seat.objects.filter(character=character, taken=True).exists()
    is_as_made = row.pk == change.row and dossiers.read_sheet(character) == change.new_sheet
    return is_as_made and not (is_seated or row.last_table)


def undo(character: Character, saved: Any) -> None:
    change = msgspec.convert(saved, SheetChange)
    if not (row := models.Sheet.objects.select_for_update().filter(character=character).first()):
        return
    injuries = change.injuries if row.pk == change.row else {}
    for name, (before, after) in injuries.items():
        if (now := getattr(row, name)) == after:
            setattr(row, name, before)
        # What has been healed since stays healed.
        elif now and now != before:
            message = _("%(name)s’s injuries have changed since. Heal them first.")
            raise Problem(message % {"name": character})
    kept = [line for line in row.knowledge.splitlines() if line.strip() not in change.learned]
    row.knowledge = "\n".join(kept)
    row.save()
    if _is_unused(character, row, change):
        row.delete()
    seating.refresh(character.pk)


def describe(saved: Any) -> list[str]:
    change = msgspec.convert(saved, SheetChange)
    now = {name: after for name, (_before, after) in change.injuries.items()}
    lines = [_("A new sheet")] if change.new_sheet else []
    if "fallen" in now:
        lines.append(_("Fallen: needs healing") if now["fallen"] else _("No longer fallen"))
    if "wounds" in now:
        hits = _("%(left)s of %(all)s") % {"left": change.hits - now["wounds"], "all": change.hits}
        lines.append(_("Hits") + f": {hits}")
    if "armour_lost" in now:
        lines.append(_("Armour lost") + f": {now['armour_lost']}")
    if "poisoned" in now:
        lines.append(_("Poisoned") if now["poisoned"] else _("No longer poisoned"))
    return lines + [_("Knowledge") + f": {starter_words(line)}" for line in change.learned]
