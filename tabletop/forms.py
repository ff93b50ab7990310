"""The settings of a new table."""

from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from tabletop.models import MOST_POINTS, Scenario
from tabletop.rules.names import OPTIONS
from tabletop.rules.setup import OPTIONAL_RULES, Settings
from waystation.core.languages import translated
from waystation.sets.choosing import SetSettings
from waystation.tables.fields import number, one_of, switch

NO_SCENARIO = _("There is no scenario. Add one under Skirmish, Scenarios.")
NEEDS_SIGHT_ARC = _(
    "Assassinate can be used only together with Sight arc, because an assassin needs a back to "
    "creep up on. Switch Sight arc on, or Assassinate off (TAB-32)."
)


def _optional_rule(key: str) -> forms.BooleanField:
    name, _icon, line = OPTIONS[key]
    return switch(lazy(translated, str)(name), lazy(translated, str)(line))


class SettingsForm(SetSettings):
    game = "tabletop"
    defaults = Settings()
    unfolded = ("set", "way", "scenario", *OPTIONAL_RULES)

    way = one_of(
        _("Way of playing"),
        battle=_("Battle on the screen"),
        referee=_("Referee"),
        hint=_("As a referee, the table keeps the score and the rules for real miniatures."),
    )
    scenario = forms.ModelChoiceField(
        Scenario.objects.all(),
        label=_("Scenario"),
        to_field_name="key",
        empty_label=None,
        error_messages={"required": NO_SCENARIO},
    )
    flying = _optional_rule("flying")
    throw = _optional_rule("throw")
    catch = _optional_rule("catch")
    help_up = _optional_rule("help_up")
    sight_arc = _optional_rule("sight_arc")
    assassinate = _optional_rule("assassinate")

    points_limit = number(_("Most points in a warband"), 1, MOST_POINTS)
    last_round = number(_("Most rounds"), 1, 100)
    catch_needs = one_of(
        _("To catch a thrown model"),
        six_or_more=_("6 or more, with Courage"),
        exactly_six=_("exactly 6, with Courage"),
        natural_six=_("a 6 on the die"),
    )
    facing_by = one_of(
        _("A real miniature faces"), marker=_("where its marker points"), gaze=_("where it looks")
    )

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("assassinate") and not self.cleaned_data.get("sight_arc"):
            self.add_error("assassinate", NEEDS_SIGHT_ARC)
        return self.cleaned_data
