from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _

from waystation import codes
from waystation.problems import Problem
from waystation.treasury import certificates, desk, links
from waystation.treasury.models import (
    Certificate,
    CertificateChange,
    Character,
    Entry,
    Posting,
    Taking,
)
from waystation.treasury.names import clean_text, name_key


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Character)
class CharacterAdmin(admin.ModelAdmin):
    list_display = ["name", "coins_paid", "created_at"]
    search_fields = ["key"]
    readonly_fields = ["badge_code", "coins_paid"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Character]:
        in_purse = Q(postings__account=Posting.Account.PURSE)
        paid = Sum("postings__amount", filter=in_purse, default=0)
        return Character.objects.annotate(paid=paid).order_by("key")

    def get_search_results(self, request: HttpRequest, queryset: QuerySet, search_term: str) -> Any:
        # SQLite ignores case in ASCII only.
        return queryset.filter(key__contains=name_key(search_term)), False

    def get_readonly_fields(self, request: HttpRequest, obj: Character | None = None) -> list[str]:
        return list(self.readonly_fields) if obj else []

    @admin.display(description=_("coins paid"), ordering="paid")
    def coins_paid(self, character: Any) -> int:
        return int(character.paid)

    @admin.display(description=_("badge code, to play on another phone"))
    def badge_code(self, character: Character) -> str:
        return codes.grouped(character.badge)

    def save_model(self, request: HttpRequest, obj: Character, form: Any, change: bool) -> None:
        obj.save()
        links.announce(links.Change((obj.pk,)))


@admin.register(Taking)
class DeskAdmin(ReadOnly, admin.ModelAdmin):
    def get_urls(self) -> list[Any]:
        return [url for url in super().get_urls() if url.name == "treasury_taking_changelist"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not request.user.has_perm("treasury.change_taking"):
            raise PermissionDenied
        if request.method == "POST":
            desk.serve(request)
            return redirect(request.path)
        context = {
            **self.admin_site.each_context(request),
            "title": _("The desk"),
            "queue": desk.queue(),
        }
        return TemplateResponse(request, "treasury/desk.html", context)


class PostingInline(ReadOnly, admin.TabularInline):
    model = Posting
    fields = ["account", "amount"]


@admin.register(Entry)
class EntryAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ["at", "character", "kind", "coins", "why", "by"]
    list_filter = ["kind"]
    search_fields = ["character__name", "why"]
    inlines = [PostingInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entry]:
        return Entry.objects.select_related("character").prefetch_related("postings")

    @admin.display(description=_("coins"))
    def coins(self, entry: Entry) -> int:
        return max(posting.amount for posting in entry.postings.all())


class HistoryInline(ReadOnly, admin.TabularInline):
    model = CertificateChange
    fields = ["at", "kind", "holder", "by"]


class IssueForm(forms.ModelForm):
    class Meta:
        model = Certificate
        fields = ["item", "holder", "description", "has_prop", "notes"]
        help_texts = {
            "item": _("With the name of a card, such as Piwafwi, it can be brought to a table."),
            "has_prop": _("Without a physical prop, a certificate has no force in the live game."),
        }

    def clean_item(self) -> str:
        if not (item := clean_text(self.cleaned_data["item"])):
            raise forms.ValidationError(_("A certificate needs the name of an item."))
        return item


@admin.register(Certificate)
class CertificateAdmin(admin.ModelAdmin):
    list_display = ["printed", "item", "holder", "status", "has_prop", "issued_at"]
    list_filter = ["status", "has_prop"]
    list_select_related = ["holder"]
    search_fields = ["item", "holder__name"]
    autocomplete_fields = ["holder"]
    actions = ["attach_prop", "spend", "void"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_search_results(self, request: HttpRequest, queryset: QuerySet, search_term: str) -> Any:
        found, may_repeat = super().get_search_results(request, queryset, search_term)
        return found | queryset.filter(code=codes.normalise(search_term)), may_repeat

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        return super().get_form(
            request, obj, change, **(kwargs if obj else {**kwargs, "form": IssueForm})
        )

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return (
            [*self.get_readonly_fields(request, obj), "description", "notes"]
            if obj
            else IssueForm.Meta.fields
        )

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["printed", "item", "units", "holder", "status", "has_prop"] if obj else []

    def get_inlines(self, request: HttpRequest, obj: Any) -> list[Any]:
        return [HistoryInline] if obj else []

    def view_on_site(self, certificate: Certificate) -> str:
        return certificate.get_absolute_url()

    @admin.display(description=_("code"), ordering="code")
    def printed(self, certificate: Certificate) -> str:
        return certificate.printed_code

    def save_model(self, request: HttpRequest, obj: Certificate, form: Any, change: bool) -> None:
        by = request.user.get_username()
        if not change:
            issued = certificates.issue(obj.item, obj.holder, by, description=obj.description)
            if obj.has_prop:
                certificates.attach_prop(issued.pk, by)
            obj.pk, obj.code, obj.description = issued.pk, issued.code, issued.description
        Certificate.objects.filter(pk=obj.pk).update(description=obj.description, notes=obj.notes)

    def _each(
        self, request: HttpRequest, chosen: QuerySet, change: Callable[[int, str], None]
    ) -> None:
        for certificate in chosen:
            try:
                change(certificate.pk, request.user.get_username())
            except Problem as problem:
                messages.error(request, str(problem))
            else:
                messages.success(
                    request, _("Done: %(certificate)s.") % {"certificate": certificate}
                )

    @admin.action(description=_("Record that the prop is attached"), permissions=["change"])
    def attach_prop(self, request: HttpRequest, chosen: QuerySet) -> None:
        self._each(request, chosen, certificates.attach_prop)

    @admin.action(description=_("Mark as spent"), permissions=["change"])
    def spend(self, request: HttpRequest, chosen: QuerySet) -> None:
        self._each(
            request, chosen, lambda pk, by: certificates.end(pk, Certificate.Status.SPENT, by)
        )

    @admin.action(description=_("Make void"), permissions=["change"])
    def void(self, request: HttpRequest, chosen: QuerySet) -> None:
        self._each(
            request, chosen, lambda pk, by: certificates.end(pk, Certificate.Status.VOID, by)
        )
