"""Tabletop's profiles, as a spreadsheet."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from tabletop import choices, content
from tabletop.models import MOST_SPELLS, Profile, Spell, Warband, WarbandLine
from tabletop.rules.setup import SpellKind
from waystation.sets.kits import Kit
from waystation.sets.models import ContentSet
from waystation.sets.spreadsheets import schemas
from waystation.sets.spreadsheets.columns import Choice, Column, Number, Ticks, TranslatedName
from waystation.sets.spreadsheets.picture_column import Icon
from waystation.sets.spreadsheets.schemas import Parts, SetSchema

# Only abbreviations that mean the same in every language: F and S do not.
NUMBERS = {
    "points": "pts, cost, очки, стоимость, punti, costo, punkte, kosten",
    "move": "mv, movement, движение, movimento, bewegung",
    "fight": "бой, combattimento, kampf, kampfwert, kampfkraft",
    "shoot": "sh, стрельба, tiro, schießen, beschuss",
    "strength": "str, сила, forza, stärke",
    "defence": "defense, def, защита, difesa, verteidigung",
    "attacks": "атаки, attacchi, attacken, angriffe",
    "wounds": "раны, ferite, lebenspunkte, lp, wunden",
    "courage": "храбрость, отвага, coraggio, audacia, tapferkeit, mut",
    "might": "мощь, possanza, potere, heldentum",
    "will": "воля, volontà, wille",
    "fate": "судьба, fato, schicksal",
    "base": "база, basetta",
    "height": "рост, высота, altezza, höhe",
}
SIDES = {"good": "добро, свет, bene, gut", "evil": "зло, тьма, male, böse"}


class Profiles(SetSchema):
    what, title, model = "profiles", _("profiles"), Profile
    needed = ("name", "side")

    def make_columns(self) -> list[Column]:
        return [
            TranslatedName(
                Profile, "name", f"{schemas.NAME}, profile, model, модель, modello, modell"
            ),
            Choice(
                Profile, "side", "alignment, сторона, schieramento, fazione, seite", values=SIDES
            ),
            Choice(Profile, "kind", schemas.KIND),
            *(Number(Profile, name, also) for name, also in NUMBERS.items()),
            TranslatedName(Profile, "weapon", "оружие, arma, waffe"),
            TranslatedName(Profile, "bow_name", "bow, лук, arco, bogen"),
            Number(Profile, "bow_range", "range, дальность, gittata, reichweite"),
            Number(Profile, "bow_strength"),
            Ticks(
                Profile,
                "specials",
                "rules, особые правила, regole speciali, sonderregeln",
                choices=choices.specials,
            ),
            Icon(Profile, "icon", schemas.ICON, self.set),
        ]

    def make_parts(self) -> Parts:
        columns = [
            TranslatedName(Spell, "name", key="spell", label=_("spell")),
            Choice(Spell, "does"),
            Number(Spell, "value", key="roll"),
            Number(Spell, "range"),
            Number(Spell, "strength", key="spell_strength"),
        ]
        return Parts("spells", "profile", Spell, columns, MOST_SPELLS)

    def applies(self, row: Any, column: Column) -> bool:
        return column.key != "spell_strength" or row.does == SpellKind.BLAST


class TabletopKit(Kit):
    game = content.GAME
    schemas = [Profiles]
    others = [Warband]

    def contents(self, content_set: ContentSet) -> list[tuple[str, QuerySet[Any]]]:
        ready_made = Warband.objects.filter(set=content_set, character=None)
        return [
            ("profiles", Profile.objects.filter(set=content_set)),
            ("profiles", Spell.objects.filter(profile__set=content_set)),
            ("profiles", ready_made),
            ("profiles", WarbandLine.objects.filter(warband__in=ready_made)),
        ]

    def remarks(self, content_set: ContentSet) -> list[str]:
        return [str(_("For a side that has no legal ready-made warband, one is generated."))]
