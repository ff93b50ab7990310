from typing import Any

from django import forms
from django.contrib import admin
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from tabletop import choices, content
from tabletop.inspecting import laid_out, plan_of
from tabletop.models import LiveTable, Profile, Scenario, Spell, Terrain, Warband, WarbandLine
from tabletop.plans import faults_of_plan
from tabletop.rules.faces import HEROES_POINTS, STATS, scenario_face
from tabletop.rules.setup import Settings
from tabletop.rules.warbands import faults_of, points_of
from waystation.engine.text import worded
from waystation.tables.belongings import BelongingAdmin
from waystation.tables.fields import LATER_TABLES, pictures_or_usual, ticks
from waystation.tables.inspecting import LiveTableAdmin

MOST_TERRAIN = 40


def _kept(formset: forms.BaseInlineFormSet) -> list[Any]:
    """The rows that it would save, or none while any of them has an error of its own."""
    if any(formset.errors):
        return []
    filled = (form for form in formset.forms if form.cleaned_data)
    return [form.instance for form in filled if not form.cleaned_data.get("DELETE")]


class ProfileForm(forms.ModelForm):
    icon = forms.ChoiceField(label=_("Picture"), choices=pictures_or_usual, required=False)
    specials = ticks(
        _("Special rules"),
        choices.specials,
        _("One that belongs to an optional rule counts only at a table where that rule is on."),
    )


class SpellFormSet(forms.BaseInlineFormSet):
    def clean(self) -> None:
        super().clean()
        if _kept(self) and self.instance.will == 0:
            raise forms.ValidationError(_("A model needs Will to cast a spell."))


class SpellInline(admin.TabularInline):
    model = Spell
    formset = SpellFormSet
    extra = 0
    max_num = 4


@admin.register(Profile)
class ProfileAdmin(admin.ModelAdmin):
    form = ProfileForm
    inlines = [SpellInline]
    list_display = ["name", "side", "kind", "points", *STATS, *HEROES_POINTS]
    list_filter = ["side", "kind"]
    search_fields = ["name"]
    fieldsets = [
        (None, {"fields": ["name", "side", "kind", "points", "icon"], "description": LATER_TABLES}),
        (_("The miniature"), {"fields": ["base", "height"]}),
        (_("Characteristics"), {"fields": STATS}),
        (_("A hero has at least one of these"), {"fields": HEROES_POINTS}),
        (
            _("Weapons and rules"),
            {"fields": ["weapon", "bow_name", "bow_range", "bow_strength", "specials"]},
        ),
    ]


class TerrainFormSet(forms.BaseInlineFormSet):
    def clean(self) -> None:
        super().clean()
        terrain = [content.read_terrain(row) for row in _kept(self)]
        if faults := list(faults_of_plan(self.instance.width, self.instance.height, terrain)):
            raise forms.ValidationError(faults)


class TerrainInline(admin.TabularInline):
    model = Terrain
    formset = TerrainFormSet
    extra = 0
    max_num = MOST_TERRAIN


@admin.register(Scenario)
class ScenarioAdmin(admin.ModelAdmin):
    inlines = [TerrainInline]
    list_display = ["name", "goal", "width", "height"]
    readonly_fields = ["plan"]
    save_as = True
    fieldsets = [
        (None, {"fields": ["name", "goal", "text"], "description": LATER_TABLES}),
        (
            _("The field, in inches"),
            {"fields": ["width", "height", "zone_depth", "objective_x", "objective_y", "plan"]},
        ),
    ]

    @admin.display(description=_("as last saved"))
    def plan(self, scenario: Scenario) -> str:
        if not (saved := Scenario.objects.filter(pk=scenario.pk).first()):
            return "-"
        face = worded(scenario_face(content.read_scenario(saved)), translation)
        return render_to_string("tabletop/plan.html", {"plan": plan_of(face)})


class LineFormSet(forms.BaseInlineFormSet):
    def clean(self) -> None:
        super().clean()
        strangers = [
            line.profile for line in _kept(self) if line.profile.side != self.instance.side
        ]
        if self.instance.side and strangers:
            message = _("A warband is all Good or all Evil. Of the other side: %(names)s.")
            raise forms.ValidationError(message % {"names": ", ".join(map(str, strangers))})


class LineInline(admin.TabularInline):
    model = WarbandLine
    formset = LineFormSet
    autocomplete_fields = ["profile"]
    extra = 0


@admin.register(Warband)
class WarbandAdmin(BelongingAdmin):
    inlines = [LineInline]
    list_display = ["name", "side", "character", "verdict"]
    list_filter = [("character", admin.EmptyFieldListFilter), "side"]
    list_select_related = ["character"]
    fields = ["name", "side", "character", "verdict"]

    @admin.display(description=_("legal, with the usual limit?"))
    def verdict(self, row: Warband) -> str:
        if not row.pk:
            return "-"
        (warband,) = content.read_warbands(Warband.objects.filter(pk=row.pk))
        profiles = content.read_profiles()
        faults = faults_of(warband, profiles, Settings().points_limit)
        legal = _("Yes: %(points)s points") % {"points": points_of(warband, profiles)}
        return " ".join(fault.message.word(translation) for fault in faults) or legal


@admin.register(LiveTable)
class LiveBattleAdmin(LiveTableAdmin):
    def laid_out(self, view: dict[str, Any]) -> dict[str, Any]:
        return laid_out(view)
