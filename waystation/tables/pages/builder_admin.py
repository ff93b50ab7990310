"""The admin of what players make for their characters, such as decks."""

from contextlib import suppress
from typing import Any

from django.contrib import admin
from django.contrib.admin.widgets import AutocompleteSelect
from django.db.models import QuerySet
from django.http import HttpRequest

from waystation.core.problems import Problem
from waystation.tables.moves import seating
from waystation.web import buttons


class CharacterSelect(AutocompleteSelect):
    """Django's own looks up whatever was sent, to show it again, even if that is no id."""

    def format_value(self, value: Any) -> list[str]:
        with suppress(Problem):
            return [str(buttons.number(str(value)))]
        return []


class ChoosesCharacter(admin.ModelAdmin):
    """For a model with a `character`, which is chosen by typing its name."""

    autocomplete_fields = ["character"]

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **more: Any) -> Any:
        if db_field.name == "character":
            more["widget"] = CharacterSelect(db_field, self.admin_site)
        return super().formfield_for_foreignkey(db_field, request, **more)


class BelongingAdmin(ChoosesCharacter):
    """For a model with a `character`, or none if it is ready-made. A subclass adds `verdict`."""

    list_per_page = 25
    search_fields = ["name", "character__name"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["verdict", *(["character"] if obj else [])]

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        return lookup == "character__id__exact" or super().lookup_allowed(lookup, value, request)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if form.instance.character_id:
            seating.refresh(form.instance.character_id)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        self.delete_queryset(request, self.model._default_manager.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        owners = {owner for owner in queryset.values_list("character", flat=True) if owner}
        queryset.delete()
        for owner in owners:
            seating.refresh(owner)
