"""Lists to search. Each row leads to its page at the desk."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import SEARCH_VAR
from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from waystation.core import codes
from waystation.core.languages import starter_words
from waystation.treasury import characters, hooks
from waystation.treasury.models import BADGE_LENGTH, Certificate, Character, Entry, Event, Taking
from waystation.treasury.names import character_key, name_key
from waystation.treasury.pages import downloads


class NeverDeleted:
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnly(NeverDeleted):
    has_add_permission = has_change_permission = NeverDeleted.has_delete_permission


def present_event(field: str = "event") -> type[admin.SimpleListFilter]:
    """A filter that lists the present event, and searches every one, until told otherwise."""
    field = field.replace("seen_at", "event")  # A game written for version 0.1.0 names a time.

    class PresentEvent(admin.SimpleListFilter):
        title, parameter_name = _("event"), "event"

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
            return [("present", _("The present event")), ("all", _("Every event"))]

        def value(self) -> str:
            return super().value() or ("all" if self.request.GET.get(SEARCH_VAR) else "present")

        def choices(self, changelist: Any) -> Iterator[Any]:
            _unfiltered, *own = super().choices(changelist)
            yield from own

        def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
            present = {field: Event.present()}
            return queryset if self.value() == "all" else queryset.filter(**present)

    return PresentEvent


class LongList(admin.ModelAdmin):
    list_display_links = None
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER


def _link(url: str, words: str, css: str = "") -> str:
    return format_html('<a class="{}" href="{}">{}</a>', css, url, words)


def _translated_matches(term: str, names: QuerySet) -> list[str]:
    """The stored names whose translation contains the term."""
    return [name for name in names.distinct() if name_key(term) in name_key(starter_words(name))]


def _matching_characters(term: str) -> QuerySet[Character]:
    """The characters with that in their name or with that badge, and all merged with them."""
    # By the key, since SQLite ignores case in ASCII only.
    found = Q(key__contains=character_key(term)) | Q(badge__in=codes.readings(term, BADGE_LENGTH))
    survivors = Character.objects.filter(found).values(survivor=Coalesce("merged_into", "pk"))
    return Character.objects.filter(Q(pk__in=survivors) | Q(merged_into__in=survivors))


@admin.register(Character)
class CharacterAdmin(NeverDeleted, LongList):
    list_display = ["at_the_desk", "approved", "seen_at"]
    list_filter = [present_event(), "approved"]
    search_fields = ["key"]
    actions = ["print_badges"]
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Character]:
        return characters.unmerged()

    def get_search_results(self, request: HttpRequest, queryset: QuerySet, search_term: str) -> Any:
        return queryset.filter(
            pk__in=_matching_characters(search_term)
        ) if search_term else queryset, False

    @admin.display(description=_("name"), ordering="name")
    def at_the_desk(self, character: Character) -> str:
        return _link(character.get_absolute_url(), str(character))

    @downloads.prints_in_a_worker
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, extra_context)

    @admin.action(description=_("Print their badges"), permissions=["view"])
    def print_badges(self, request: HttpRequest, chosen: QuerySet) -> HttpResponse:
        return downloads.badges(request, chosen)

    def save_model(self, request: HttpRequest, obj: Character, form: Any, change: bool) -> None:
        obj.save(update_fields=[*form.changed_data, "key"] if change else None)
        hooks.announce(hooks.Change((obj.pk,)))

    def response_post_save_change(self, request: HttpRequest, obj: Character) -> Any:
        return redirect(obj)

    response_post_save_add = response_post_save_change


@admin.register(Entry)
class EntryAdmin(ReadOnly, LongList):
    list_display = fields = ("at", "for_whom", "kind", "coins", "reason", "by")
    list_filter = [present_event(), "kind"]
    list_select_related = ["character"]
    search_fields = ["why", "by"]

    def get_search_results(self, request: HttpRequest, queryset: QuerySet, search_term: str) -> Any:
        found, repeats = super().get_search_results(request, queryset, search_term)
        if search_term:
            names = _translated_matches(search_term, Taking.objects.values_list("name", flat=True))
            found |= queryset.filter(settlement__taking__name__in=names)
            found |= queryset.filter(character__in=_matching_characters(search_term))
        return found, repeats

    @admin.display(description=_("why"), ordering="why")
    def reason(self, entry: Entry) -> str:
        return str(entry)

    @admin.display(description=_("character"))
    def for_whom(self, entry: Entry) -> str:
        return _link(entry.character.get_absolute_url(), str(entry.character))


@admin.register(Certificate)
class CertificateAdmin(NeverDeleted, LongList):
    """Its form edits only text. Status and holder are changed on its page at the desk."""

    list_display = ["at_the_desk", "item_name", "holder", "verdict", "issued_at"]
    list_filter = [present_event(), "status", "has_prop"]
    list_select_related = ["holder"]
    search_fields = ["item"]
    fields = ["description", "notes"]
    actions = ["print_certificates"]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect("issue")

    def view_on_site(self, certificate: Certificate) -> str:
        return certificate.get_absolute_url()

    def get_search_results(self, request: HttpRequest, queryset: QuerySet, search_term: str) -> Any:
        if not search_term:
            return queryset, False
        words = Q(search_key__contains=name_key(search_term)) | Q(
            holder__in=_matching_characters(search_term)
        )
        cards = Certificate.objects.exclude(item_key="").values_list("item", flat=True)
        words |= Q(item__in=_translated_matches(search_term, cards))
        words |= Q(code__in=codes.readings(search_term, Certificate.CODE_LENGTH))
        return queryset.filter(words), False

    @admin.display(description=_("code"), ordering="code")
    def at_the_desk(self, certificate: Certificate) -> str:
        url = reverse("certificate_record", args=[certificate.pk])
        return _link(url, certificate.printed_code, "code")

    @admin.display(description=_("item"), ordering="item")
    def item_name(self, certificate: Certificate) -> str:
        return certificate.shown_item

    @admin.display(description=_("status"))
    def verdict(self, certificate: Certificate) -> str:
        return certificate.verdict_in_words

    @downloads.prints_in_a_worker
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, extra_context)

    @admin.action(description=_("Print them"), permissions=["view"])
    def print_certificates(self, request: HttpRequest, chosen: QuerySet) -> HttpResponse:
        return downloads.certificates(request, chosen)

    def save_model(self, request: HttpRequest, obj: Certificate, form: Any, change: bool) -> None:
        obj.save(update_fields=form.changed_data)

    def response_post_save_change(self, request: HttpRequest, obj: Certificate) -> Any:
        return redirect("certificate_record", obj.pk)
