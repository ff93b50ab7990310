from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from duel import content
from duel.inspecting import laid_out
from duel.models import Card, CardEffect, Deck, DeckCard, LiveTable, Realm
from duel.rules.cards import ON_CREATURES, ON_ENEMIES, Do, Kind, Reach
from duel.rules.decks import faults_of_counts
from waystation.tables.belongings import BelongingAdmin
from waystation.tables.fields import LATER_TABLES, pictures, pictures_or_usual
from waystation.tables.inspecting import LiveTableAdmin


class RealmForm(forms.ModelForm):
    icon = forms.ChoiceField(label=_("Picture"), choices=pictures)


@admin.register(Realm)
class RealmAdmin(admin.ModelAdmin):
    form = RealmForm
    list_display = ["name", "hue", "hazard", "beats", "roams"]
    fieldsets = [
        (
            None,
            {
                "fields": ["name", "hue", "icon", "hazard", "beats", "roams"],
                "description": LATER_TABLES,
            },
        )
    ]


class CardForm(forms.ModelForm):
    icon = forms.ChoiceField(label=_("Picture"), choices=pictures_or_usual, required=False)


class EffectFormSet(forms.BaseInlineFormSet):
    def clean(self) -> None:
        super().clean()
        if any(self.errors):
            return
        chosen = [form.cleaned_data for form in self.forms]
        effects = [effect for effect in chosen if effect and not effect.get("DELETE")]
        aimed = [e for e in effects if e["do"] in ON_CREATURES and e["reach"] != Reach.ALL]
        at_enemies = [effect for effect in aimed if effect["do"] in ON_ENEMIES]
        kind = self.instance.kind
        if kind == Kind.CREDIT and effects:
            raise forms.ValidationError(_("A credit card has no effects."))
        if kind == Kind.SPELL and not effects:
            raise forms.ValidationError(_("A spell needs at least one effect."))
        if kind == Kind.SPELL and 0 < len(at_enemies) < len(aimed):
            raise forms.ValidationError(_("A spell has one target: an enemy, or one of your own."))
        needs_another = [e for e in aimed if e["do"] in {*ON_ENEMIES, Do.MEND}]
        if kind == Kind.CREATURE and any(effect["reach"] == Reach.ONE for effect in needs_another):
            raise forms.ValidationError(
                _("A gift cannot pick out one creature. Choose a field, or all.")
            )


class EffectInline(admin.TabularInline):
    model = CardEffect
    formset = EffectFormSet
    extra = 0
    max_num = 4
    verbose_name_plural = _("effects (of a spell, or a creature’s gift when it is played)")


@admin.register(Card)
class CardAdmin(admin.ModelAdmin):
    form = CardForm
    inlines = [EffectInline]
    list_display = ["name", "kind", "colour", "cost", "hero", "mark"]
    list_filter = ["kind", "colour", "hero"]
    list_select_related = ["colour"]
    search_fields = ["name", "text"]
    fieldsets = [
        (None, {"fields": ["name", "kind", "cost", "icon", "text"], "description": LATER_TABLES}),
        (_("Creatures"), {"fields": ["colour", "hero", "mark"]}),
    ]


class LineInline(admin.TabularInline):
    model = DeckCard
    autocomplete_fields = ["card"]
    extra = 0

    def get_queryset(self, request: HttpRequest) -> QuerySet[DeckCard]:
        return super().get_queryset(request).select_related("card", "deck__character")


@admin.register(Deck)
class DeckAdmin(BelongingAdmin):
    inlines = [LineInline]
    list_display = ["name", "realm", "character", "verdict"]
    list_filter = [("character", admin.EmptyFieldListFilter), "realm"]
    list_select_related = ["realm", "character"]
    fields = ["name", "realm", "character", "verdict"]

    @admin.display(description=_("fit to play"))
    def verdict(self, deck: Deck) -> str:
        if not deck.pk:
            return "-"
        lines = deck.lines.select_related("card__colour").prefetch_related("card__effects")
        copies = {line.card.key: line.copies for line in lines}
        cards = {line.card.key: content.read_card(line.card) for line in lines}
        faults = faults_of_counts(copies, cards)
        return " ".join(fault.message.word(translation) for fault in faults) or str(_("Yes"))


@admin.register(LiveTable)
class LiveDuelAdmin(LiveTableAdmin):
    def laid_out(self, view: dict[str, Any]) -> dict[str, Any]:
        return laid_out(view)
