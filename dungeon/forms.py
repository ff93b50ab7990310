"""The ⚙ settings of a new table."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from dungeon.models import Board
from dungeon.rules.setup import Settings


def _number(label: Any, least: int, most: int, hint: Any = "") -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, help_text=hint)


def _switch(label: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)


class SettingsForm(forms.Form):
    board = forms.ModelChoiceField(
        Board.objects.all(),
        label=_("Board"),
        empty_label=None,
        error_messages={"required": _("There is no board. Add one under The Underdark, Boards.")},
    )
    cycle_minutes = _number(
        _("Minutes in a cycle"), 0, 1440, _("With 0, only your button starts a new one.")
    )
    coin_cap = _number(_("Most coins for a character in a cycle"), 0, 1_000_000)
    certificate_cap = _number(_("Most certificates for a character in a cycle"), 0, 1000)
    goods_price = _number(_("Coins for a gem or a unit of a resource"), 0, 100_000)
    captive_price = _number(_("Coins for a captive"), 0, 100_000)
    hits = _number(_("A new character’s hits"), 1, 30)
    attack = _number(_("A new character’s attack modifier"), -9, 9)
    defence = _number(_("A new character’s defence modifier"), -9, 9)
    light_armour = _number(_("Hits from light armour"), 0, 9)
    medium_armour = _number(_("Hits from medium armour"), 0, 9)
    heavy_armour = _number(_("Hits from heavy armour"), 0, 9)
    focus_gives = forms.ChoiceField(
        label=_("A whip, staff or wand gives"),
        choices=[
            ("damage", _("one more hit to each blow")),
            ("attack", _("+1 to the attack roll")),
            ("health", _("one more hit of health")),
        ],
    )
    spell_uses = _number(_("Uses of each personal spell"), 0, 99)
    retreat = _switch(_("Parties may retreat from a fight"))
    fallen_need_healing = _switch(_("The fallen must be healed before they enter again"))
    recovery = forms.ChoiceField(
        label=_("Hits, armour and spells return"),
        choices=[
            ("cycle", _("on healing, or with a new cycle")),
            ("healing", _("only on healing")),
            ("entering", _("on every entry")),
        ],
    )
    rogues_can_steal = _switch(_("A new rogue has the theft skill"))
    theft_total = _number(_("Total needed to steal"), 1, 20)
    thefts_to_train = _number(_("Thefts for each +1 of skill"), 1, 99)
    most_theft_skill = _number(_("Highest skill from training"), 0, 9)
    brought_can_be_stolen = _switch(_("Items from the live game can be stolen"))
    prize_tiles = _number(_("Tiles to explore for the prize"), 1, 256)
    master_seconds = _number(
        _("Seconds that a table waits for your ruling"),
        0,
        3600,
        _("With 0 it waits until you answer."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        defaults = Settings()
        self.initial = {name: getattr(defaults, name) for name in Settings.__struct_fields__}
