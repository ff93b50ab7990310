"""Issuing certificates by hand, and one certificate's life, at the desk."""

from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from waystation import buttons
from waystation.access import admin_page, for_crew, for_masters, require_master
from waystation.languages import starter_words
from waystation.problems import Problem
from waystation.treasury import certificates, characters, links
from waystation.treasury.models import LONGEST_DESCRIPTION, LONGEST_ITEM, Certificate
from waystation.treasury.names import clean_reason
from waystation.treasury.pages.forms import OnceForm, recent_names

LARGEST_BATCH = 200


class IssueForm(OnceForm):
    item = forms.CharField(
        label=_("Item"),
        max_length=LONGEST_ITEM,
        widget=forms.TextInput({"list": "names", "autocomplete": "off"}),
        help_text=_("With the name of a card, it can be brought to a table."),
    )
    description = forms.CharField(
        label=_("Effect"),
        max_length=LONGEST_DESCRIPTION,
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("Leave it empty for the card’s own."),
    )
    holders = forms.CharField(
        label=_("Holders"),
        max_length=20_000,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("One name or badge code a line."),
    )
    are_new = forms.BooleanField(
        label=_("Make a character for any name that is unknown"), required=False
    )
    copies = forms.IntegerField(
        label=_("Certificates for each holder"), min_value=1, max_value=LARGEST_BATCH, initial=1
    )
    has_prop = forms.BooleanField(
        label=_("The props are attached"),
        required=False,
        help_text=_("Without one, a certificate has no force in the live game."),
    )

    def carry_out(self, by: str) -> list[Certificate]:
        typed = self.cleaned_data
        names = [line for line in typed["holders"].splitlines() if line.strip()]
        if len(names) * typed["copies"] > LARGEST_BATCH:
            raise Problem(
                _("A batch can have at most %(most)s certificates.") % {"most": LARGEST_BATCH}
            )
        card, issued = links.table_item_named(typed["item"]), []
        for name in names:
            try:
                holder = characters.by_name_or_badge(name)
            except Problem:
                if not typed["are_new"]:
                    raise
                holder = characters.find_or_create(name)
            for _copy in range(typed["copies"]):
                issued.append(
                    certificates.issue(
                        typed["item"], holder, by, description=typed["description"], card=card
                    )
                )
                if typed["has_prop"]:
                    certificates.attach_prop(issued[-1].pk, by)
        return issued


@for_masters
def issue(request: HttpRequest) -> HttpResponse:
    form = IssueForm(request.POST or None, initial={"holders": request.GET.get("for", "")})
    if issued := form.submit(request.user.get_username()):
        return redirect(f"{reverse('issued')}?{urlencode([('id', one.pk) for one in issued])}")
    context = {
        "form": form,
        "button": _("Issue"),
        "names": [starter_words(item.name) for item in links.table_items()],
    }
    return admin_page(request, "treasury/form.html", _("Issue certificates"), **context)


@for_crew
def certificate_page(request: HttpRequest, pk: int) -> HttpResponse:
    certificate, by = get_object_or_404(Certificate, pk=pk), request.user.get_username()

    def prop(_none: str) -> str:
        certificates.attach_prop(pk, by)
        return str(_("The prop is recorded."))

    def spend(units: str) -> str:
        certificates.spend(pk, by, units_seen=buttons.number(units))
        return _("Redeemed: %(item)s.") % {"item": certificate.shown_item}

    def transfer(_none: str) -> str:
        holder = characters.by_name_or_badge(request.POST.get("to", ""))
        certificates.require_approval(holder)
        certificates.hand_to(pk, holder, by)
        return _("It now belongs to %(name)s.") % {"name": holder}

    def void(_none: str) -> str:
        require_master(request)
        certificates.void(pk, by, clean_reason(request.POST.get("why", "")))
        return str(_("It is void."))

    def restore(change: str) -> str:
        require_master(request)
        certificates.take_back_change(buttons.number(change), request.POST.get("why", ""), by)
        return str(_("Reversed."))

    def reissue(_none: str) -> HttpResponse:
        require_master(request)
        new = certificates.reissue(pk, by)
        messages.success(request, _("The old code is void. Print this one."))
        return redirect("certificate_record", new.pk)

    last = certificate.history.latest("pk")
    if request.method == "POST":
        return buttons.press(
            request,
            {
                "prop": prop,
                "spend": spend,
                "transfer": transfer,
                "void": void,
                "restore": restore,
                "reissue": reissue,
            },
        )
    context = {
        "certificate": certificate,
        "reversible": last if certificates.can_take_back(last) else None,
        "history": certificate.history.select_related("holder"),
        "names": recent_names(),
    }
    return admin_page(request, "treasury/certificate.html", certificate.title, **context)
