from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from dungeon import choices, dossiers
from dungeon.models import Board, Card, CardEffect, City, LiveTable, Sheet, Tile
from dungeon.rules.cards import Kind, effects_allowed
from dungeon.rules.names import TERRAINS, tile_name
from dungeon.rules.sheets import CASTERS
from waystation.tables import seating
from waystation.tables.fields import LATER_TABLES, pictures_or_usual, ticks
from waystation.tables.inspecting import LiveTableAdmin
from waystation.treasury import characters
from waystation.treasury.admin import NeverDeleted, present_event


class CardForm(forms.ModelForm):
    tags = ticks(_("Tags"), choices.tags)
    icon = forms.ChoiceField(label=_("Picture"), choices=pictures_or_usual, required=False)


class EffectFormSet(forms.BaseInlineFormSet):
    def clean(self) -> None:
        super().clean()
        if self.instance.kind not in set(Kind):
            return
        allowed = effects_allowed(Kind(self.instance.kind))
        for form in self.forms:
            chosen = getattr(form, "cleaned_data", {})
            if chosen.get("do") and chosen["do"] not in allowed and not chosen.get("DELETE"):
                message = _("A card of the kind “%(kind)s” cannot have this effect.")
                form.add_error("do", message % {"kind": self.instance.get_kind_display()})


class EffectInline(admin.StackedInline):
    model = CardEffect
    formset = EffectFormSet
    fk_name = "card"
    fields = [("do", "amount"), ("everyone", "turns"), ("find_kind", "find_card"), "text"]
    extra = 0
    max_num = 6
    verbose_name_plural = _(
        "effects (a monster does harm when its blow lands, and gives the rest when beaten)"
    )


@admin.register(Card)
class CardAdmin(admin.ModelAdmin):
    form = CardForm
    inlines = [EffectInline]
    list_display = ["name", "kind", "copies", "text"]
    list_editable = ["copies"]
    list_filter = ["kind"]
    search_fields = ["name", "text"]
    fieldsets = [
        (
            None,
            {
                "fields": ["name", "kind", "copies", "text", "icon"],
                "description": LATER_TABLES,
            },
        ),
        (
            _("Monsters, events and traps"),
            {
                "fields": [
                    ("hits", "modifier"),
                    ("strikes_first", "strikes_all", "shackles"),
                    ("may_ignore", "ignore_roll"),
                    "tags",
                ]
            },
        ),
        (
            _("Finds"),
            {
                "fields": [
                    "value",
                    "carries_over",
                    "slot",
                    ("units", "carry"),
                    "unique",
                    "loot_only",
                ]
            },
        ),
    ]

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if "unique" in form.changed_data:
            transaction.on_commit(lambda: seating.spread_news(dossiers.GAME))


class TileInline(admin.TabularInline):
    model = Tile
    extra = 0
    verbose_name_plural = _(
        "tiles (tunnels make up for too few, and chance leaves out any too many)"
    )


@admin.register(Board)
class BoardAdmin(admin.ModelAdmin):
    list_display = ["name", "width", "height", "entrances"]
    inlines = [TileInline]


@admin.register(Tile)
class TileAdmin(admin.ModelAdmin):
    list_display = ["terrain", "board", "depth", "copies"]
    list_editable = ["copies"]
    list_filter = ["board"]


class CityForm(forms.ModelForm):
    refuses = ticks(_("Will not trade with"), choices.races)


@admin.register(City)
class CityAdmin(admin.ModelAdmin):
    form = CityForm
    list_display = ["name", "nearby"]
    list_editable = ["nearby"]


class SheetForm(forms.ModelForm):
    """Play goes on while the form is open, so it saves only what the master has changed."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.show_hidden_initial = name != "character"

    def clean_spells(self) -> Any:
        spells = self.cleaned_data["spells"]
        if spells and self.cleaned_data.get("calling") not in CASTERS:
            raise forms.ValidationError(_("Only a mage or a priestess casts spells."))
        return spells


@admin.register(Sheet)
class SheetAdmin(NeverDeleted, admin.ModelAdmin):
    form = SheetForm
    list_display = ["character", "race", "calling", "hits", "wounds", "weapon", "armour", "fallen"]
    list_filter = [present_event("character__seen_at"), "fallen", "calling", "race"]
    list_select_related = ["character"]
    search_fields = ["character__name"]
    autocomplete_fields = ["character"]
    filter_horizontal = ["spells"]
    actions = ["heal"]
    fieldsets = [
        (
            None,
            {
                "fields": [
                    "character",
                    ("race", "calling", "noble"),
                    ("hits", "attack", "defence"),
                    "theft",
                    "spells",
                    "knowledge",
                ]
            },
        ),
        (_("Real gear"), {"fields": ["weapon", "armour", "focus"]}),
        (
            _("Injuries (heal them at the desk, or from the list of sheets)"),
            {"fields": ["wounds", "armour_lost", "poisoned", "fallen"]},
        ),
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: Sheet | None = None) -> list[str]:
        return ["wounds", "armour_lost", "poisoned", "fallen", *(["character"] if obj else [])]

    def save_model(self, request: HttpRequest, obj: Sheet, form: Any, change: bool) -> None:
        seating.hold_seat_of(obj.character_id)
        obj.save(update_fields=set(form.changed_data) - {"spells"} if change else None)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        seating.refresh(form.instance.character_id)

    def response_post_save_change(self, request: HttpRequest, obj: Sheet) -> Any:
        return redirect(obj.character)

    @admin.action(description=_("Heal"), permissions=["view"])
    def heal(self, request: HttpRequest, sheets: QuerySet[Sheet]) -> None:
        for sheet in sheets:
            characters.heal(sheet.character)
            messages.success(request, _("%(name)s is healed.") % {"name": sheet})


@admin.register(LiveTable)
class LiveBoardAdmin(LiveTableAdmin):
    def laid_out(self, view: dict[str, Any]) -> dict[str, Any]:
        return {"rows": _rows(view)}


def _rows(view: dict[str, Any]) -> list[list[dict[str, Any]]]:
    width = view["width"]
    cells = [
        {
            "name": tile_name(width, number),
            "terrain": TERRAINS[tile["terrain"]].word(translation) if tile else None,
            "loads": tile.get("loads", []) if tile else [],
            "parties": [party["name"] for party in view["parties"] if party["tile"] == number],
        }
        for number, tile in enumerate(view["tiles"])
    ]
    return [cells[start : start + width] for start in range(0, len(cells), width)]
