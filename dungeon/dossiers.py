"""Between a character's stored sheet and certificates, and what a table knows of them."""

import msgspec
from django.db.models import QuerySet

from dungeon import models
from dungeon.content import read_cards
from dungeon.rules.cards import IN_A_PACK, PURSE, Kind
from dungeon.rules.sheets import Belonging, Dossier, Sheet
from waystation.treasury.models import Certificate, Character

GAME = "dungeon"
BRINGABLE = sorted(IN_A_PACK - PURSE)
PLAIN_FIELDS = [name for name in Sheet.__struct_fields__ if name not in ("spells", "knowledge")]


def _read_sheet(row: models.Sheet) -> Sheet:
    return msgspec.convert(
        {
            **{name: getattr(row, name) for name in PLAIN_FIELDS},
            "spells": list(row.spells.filter(kind=Kind.SPELL).values_list("key", flat=True)),
            "knowledge": [line.strip() for line in row.knowledge.splitlines() if line.strip()],
        },
        Sheet,
    )


def read_dossier(character: Character) -> Dossier:
    row = models.Sheet.objects.filter(character=character).first()
    sheet = _read_sheet(row) if row else None
    held = character.certificates.filter(game=GAME, status=Certificate.Status.STANDING).order_by(
        "pk"
    )
    items = read_cards(key__in=held.values("item_key"), kind__in=BRINGABLE)
    keys = {card.key for card in items}
    return Dossier(
        sheet,
        [Belonging(c.pk, c.item_key, c.units) for c in held if c.item_key in keys],
        items + read_cards(key__in=sheet.spells if sheet else []),
    )


def save_sheet(character: Character, sheet: Sheet, table_code: str) -> None:
    values = {name: msgspec.to_builtins(getattr(sheet, name)) for name in PLAIN_FIELDS}
    values |= {"knowledge": "\n".join(sheet.knowledge), "last_table": table_code}
    models.Sheet.objects.update_or_create(character=character, defaults=values)


def restore(sheets: QuerySet[models.Sheet]) -> None:
    """DUN-67."""
    sheets.update(
        wounds=0, armour_lost=0, focus_hit_lost=False, spells_used=[], poisoned=False, fallen=False
    )
