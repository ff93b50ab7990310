from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from tabletop import choices, content, models
from tabletop.rules.geometry import Rectangle, ray_at
from tabletop.rules.names import SIDES
from tabletop.rules.setup import HERO_POINTS, STATS, Settings
from tabletop.rules.warbands import faults_of, points_of
from tabletop.scenario_checks import terrain_faults
from tabletop.views.faces import scenario_face
from waystation.core.languages import translated
from waystation.core.problems import Problem
from waystation.engine.text import worded
from waystation.sets import editing
from waystation.tables.fields import LATER_TABLES, ticks
from waystation.tables.pages.builder_admin import BelongingAdmin
from waystation.tables.pages.live_admin import LiveTableAdmin
from waystation.tables.stations import stations

View = dict[str, Any]

MOST_TERRAIN = 40
PHASES = {
    "muster": _("choosing warbands"),
    "deploy": _("deploying"),
    "priority": _("priority"),
    "move": _("moving"),
    "turn": _("turning"),
    "shoot": _("shooting"),
    "fight": _("fighting"),
}
STATES = {
    "leader": _("leader"),
    "foes": _("engaged"),
    "prone": _("prone"),
    "flying": _("flying"),
    "unseen": _("unseen"),
    "held": _("held"),
}


def _plan_of(scenario: View) -> View:
    """What `tabletop/plan.html` draws, from a worded scenario."""

    def outline(piece: View) -> str:
        box = Rectangle(**{name: piece[name] for name in Rectangle.__struct_fields__})
        return " ".join(f"{x:.2f},{y:.2f}" for x, y in box.corners())

    return scenario | {
        "good_zone": scenario["height"] - scenario["zone_depth"],
        "terrain": [piece | {"outline": outline(piece)} for piece in scenario["terrain"]],
    }


class ProfileForm(editing.PicturedForm):
    specials = ticks(
        _("Special rules"),
        choices.specials,
        _("One that belongs to an optional rule counts only at a table where that rule is on."),
    )


class SpellInline(admin.TabularInline):
    model = models.Spell
    form = editing.WordedForm
    formset = editing.PartsFormSet
    extra = 0
    max_num = models.MOST_SPELLS


@admin.register(models.Profile)
class ProfileAdmin(editing.InSetAdmin):
    form = ProfileForm
    inlines = [SpellInline]
    list_display = ["shown_name", "side", "kind", "points", *STATS, *HERO_POINTS]
    list_filter = ["side", "kind"]
    search_fields = ["name"]
    fieldsets = [
        (None, {"fields": ["name", "side", "kind", "points", "icon", "upload"]}),
        (_("The miniature"), {"fields": ["base", "height"]}),
        (_("Characteristics"), {"fields": STATS}),
        (_("A hero has at least one of these"), {"fields": HERO_POINTS}),
        (
            _("Weapons and rules"),
            {"fields": ["weapon", "bow_name", "bow_range", "bow_strength", "specials"]},
        ),
    ]


class TerrainFormSet(forms.BaseInlineFormSet):
    def clean(self) -> None:
        super().clean()
        terrain = [content.read_terrain(row) for row in editing.kept_rows(self)]
        if faults := list(terrain_faults(self.instance.width, self.instance.height, terrain)):
            raise forms.ValidationError(faults)


class TerrainInline(admin.TabularInline):
    model = models.Terrain
    form = editing.WordedForm
    formset = TerrainFormSet
    extra = 0
    max_num = MOST_TERRAIN


@admin.register(models.Scenario)
class ScenarioAdmin(admin.ModelAdmin):
    form = editing.WordedForm
    inlines = [TerrainInline]
    list_display = ["__str__", "goal", "width", "height"]
    readonly_fields = ["plan"]
    save_as = True
    fieldsets = [
        (None, {"fields": ["name", "goal", "text"], "description": LATER_TABLES}),
        (
            _("The field, in inches"),
            {"fields": ["width", "height", "zone_depth", "objective_x", "objective_y", "plan"]},
        ),
    ]

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        try:
            stations[content.GAME].setup({"scenario": form.instance})
        except Problem as problem:
            message = _("With the usual set and settings, no table can open: %(cause)s")
            messages.warning(request, message % {"cause": problem})

    @admin.display(description=_("as last saved"))
    def plan(self, scenario: models.Scenario) -> str:
        if not (saved := models.Scenario.objects.filter(pk=scenario.pk).first()):
            return "-"
        face = worded(scenario_face(content.read_scenario(saved)), translation)
        return render_to_string("tabletop/plan.html", {"plan": _plan_of(face)})


class LineFormSet(forms.BaseInlineFormSet):
    def clean(self) -> None:
        super().clean()
        of_other_side = [
            line.profile
            for line in editing.kept_rows(self)
            if line.profile.side != self.instance.side
        ]
        if self.instance.side and of_other_side:
            message = _("A warband is all Good or all Evil. Of the other side: %(names)s.")
            raise forms.ValidationError(message % {"names": ", ".join(map(str, of_other_side))})


class LineInline(editing.WithinTheSet, admin.TabularInline):
    model = models.WarbandLine
    formset = LineFormSet
    extra = 0


@admin.register(models.Warband)
class WarbandAdmin(editing.InSetAdmin, BelongingAdmin):
    inlines = [LineInline]
    list_display = ["shown_name", "side", "character", "verdict"]
    list_filter = [("character", admin.EmptyFieldListFilter), "side"]
    list_select_related = ["character"]
    fields = ["name", "side", "character", "verdict"]

    @admin.display(description=_("legal, with the usual limit?"))
    def verdict(self, row: models.Warband) -> str:
        if not row.pk:
            return "-"
        (warband,) = content.read_warbands(models.Warband.objects.filter(pk=row.pk))
        profiles = content.read_profiles(row.set)
        faults = faults_of(warband, profiles, Settings().points_limit)
        points = points_of(warband, profiles)
        legal = ngettext("Yes: %(n)s point", "Yes: %(n)s points", points) % {"n": points}
        return " ".join(translated(fault.message) for fault in faults) or legal


@admin.register(models.LiveTable)
class LiveTabletopAdmin(LiveTableAdmin):
    def laid_out(self, view: View) -> View:
        def model(one: View) -> View:
            profile = view["profiles"][one["profile"]]
            radius, facing = profile["base"] / 2, one["facing"]
            return one | {
                "profile": profile,
                "radius": radius,
                "nose": None if facing is None else ray_at(one["at"], facing).at(radius + 0.35),
                "states": [words for state, words in STATES.items() if one.get(state)],
            }

        models = [model(one) for one in view["models"].values()]
        return {
            "plan": _plan_of(view["scenario"]),
            "phase": PHASES[view["phase"]],
            # Real miniatures have no place that the table knows.
            "placed": [] if view["refereed"] else models,
            "options": [option["name"] for option in view["options"] if option["on"]],
            "armies": [
                army
                | {
                    "side": translated(SIDES[army["side"]]),
                    "models": [one for one in models if one["side"] == army["side"]],
                    "lost": [view["profiles"][key]["name"] for key in army["lost"]],
                }
                for army in view["armies"]
                if army["side"]
            ],
        }
