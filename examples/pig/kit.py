"""Pig's bonuses, as a spreadsheet and as a table freezes them."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from pig import rules
from pig.models import Bonus
from waystation.sets.kits import Kit
from waystation.sets.models import ContentSet
from waystation.sets.spreadsheets.columns import Column, Number
from waystation.sets.spreadsheets.schemas import NAME, SetSchema


class Bonuses(SetSchema):
    what, title, model = "bonuses", _("bonuses"), Bonus

    def make_columns(self) -> list[Column]:
        return [Column(Bonus, "name", NAME), Number(Bonus, "pot"), Number(Bonus, "points")]


class PigKit(Kit):
    game = "pig"
    schemas = [Bonuses]

    def contents(self, content_set: ContentSet) -> list[tuple[str, QuerySet[Any]]]:
        return [("bonuses", Bonus.objects.filter(set=content_set))]


def read_bonuses(content_set: ContentSet) -> list[rules.Bonus]:
    rows = Bonus.objects.filter(set=content_set)
    return [rules.Bonus(row.name, row.pot, row.points) for row in rows]
