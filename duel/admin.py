from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from duel import content
from duel.models import MOST_EFFECTS, Card, CardEffect, Deck, DeckCard, LiveTable, Realm
from duel.rules.decks import faults_of_counts
from duel.rules.state import FIELDS
from waystation.core.languages import translated
from waystation.sets.editing import InSetAdmin, PartsFormSet, PicturedForm, WithinTheSet
from waystation.tables.pages.builder_admin import BelongingAdmin
from waystation.tables.pages.live_admin import LiveTableAdmin


@admin.register(Realm)
class RealmAdmin(InSetAdmin):
    form = PicturedForm
    list_display = ["shown_name", "hue", "hazard", "beats", "roams"]
    fields = ["name", "hue", "icon", "upload", "hazard", "beats", "roams"]


class EffectInline(admin.TabularInline):
    model = CardEffect
    formset = PartsFormSet
    extra = 0
    max_num = MOST_EFFECTS
    verbose_name_plural = _("effects (of a spell, or a creature’s gift when it is played)")


@admin.register(Card)
class CardAdmin(InSetAdmin):
    form = PicturedForm
    inlines = [EffectInline]
    list_display = ["shown_name", "kind", "colour", "cost", "hero", "mark"]
    list_filter = ["kind", "hero"]
    list_select_related = ["colour"]
    search_fields = ["name", "text"]
    fieldsets = [
        (None, {"fields": ["name", "kind", "cost", "text", "icon", "upload"]}),
        (_("Creatures"), {"fields": ["colour", "hero", "mark"]}),
    ]


class LineInline(WithinTheSet, admin.TabularInline):
    model = DeckCard
    extra = 0

    def get_queryset(self, request: HttpRequest) -> QuerySet[DeckCard]:
        return super().get_queryset(request).select_related("card", "deck__character")


@admin.register(Deck)
class DeckAdmin(InSetAdmin, BelongingAdmin):
    inlines = [LineInline]
    list_display = ["shown_name", "realm", "character", "verdict"]
    list_filter = [("character", admin.EmptyFieldListFilter)]
    list_select_related = ["realm", "character"]
    fields = ["name", "realm", "character", "verdict"]

    @admin.display(description=_("legal to play"))
    def verdict(self, deck: Deck) -> str:
        if not deck.pk:
            return "-"
        lines = deck.lines.select_related("card__colour").prefetch_related("card__effects")
        copies = {line.card.key: line.copies for line in lines}
        cards = {line.card.key: content.read_card(line.card) for line in lines}
        faults = faults_of_counts(copies, cards)
        return " ".join(translated(fault.message) for fault in faults) or str(_("Yes"))


@admin.register(LiveTable)
class LiveDuelAdmin(LiveTableAdmin):
    def laid_out(self, view: dict[str, Any]) -> dict[str, Any]:
        cards, sides, realms = view["cards"], view["sides"], view["realms"]
        fields: list[list[Any]] = [[] for _field in FIELDS]
        for one in view["creatures"].values():
            more = {"name": cards[one["card"]]["name"], "owner": sides[one["end"]]}
            fields[one["field"]].append(one | more)
        shown = []
        for side, hand in zip(sides, view["hands"], strict=True):
            realm = side["realm"] and realms[side["realm"]]["name"]
            names = [cards[key]["name"] for key in hand["cards"]]
            shown.append(side | {"realm": realm, "cards": names})
        return {"fields": fields, "sides": shown}
