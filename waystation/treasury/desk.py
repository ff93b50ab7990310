"""The desk: the queue of players with takings, and the buttons that serve them."""

from dataclasses import dataclass, field
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from waystation.problems import Problem
from waystation.treasury import takings
from waystation.treasury.models import Certificate, Character, Taking


@dataclass
class Line:
    taking: Taking
    # Coins, or for an item 1 or 0, that fit under the cap after the lines above.
    allowed: int

    @property
    def is_item(self) -> bool:
        return self.taking.kind == Taking.Kind.ITEM

    @property
    def unsellable(self) -> bool:
        return self.taking.kind == Taking.Kind.GOODS and not self.taking.buyers

    @property
    def past_cap(self) -> bool:
        return not self.unsellable and self.allowed < (
            1 if self.is_item else self.taking.coins_left
        )


@dataclass
class Visitor:
    character: Character
    lines: list[Line] = field(default_factory=list)

    @property
    def coins(self) -> int:
        return sum(line.allowed for line in self.lines if not line.is_item)

    @property
    def certificates(self) -> int:
        return sum(line.allowed for line in self.lines if line.is_item)


def queue() -> list[Visitor]:
    waiting = list(Taking.objects.filter(waiting=True).select_related("character").order_by("pk"))
    used = takings.used_in({(taking.character_id, taking.period) for taking in waiting})
    visitors: dict[int, Visitor] = {}
    for taking in waiting:
        so_far = used[taking.character_id, taking.period]
        line = Line(taking, takings.within_cap(taking, so_far))
        if line.unsellable:
            line.allowed = 0
        elif line.is_item:
            so_far.certificates += line.allowed
        else:
            so_far.coins += line.allowed
        visitors.setdefault(taking.character_id, Visitor(taking.character)).lines.append(line)
    return list(visitors.values())


@dataclass
class Served:
    coins: int = 0
    certificates: list[Certificate] = field(default_factory=list)


def _number(typed: Any) -> int:
    if not str(typed).isdecimal() or len(str(typed)) > 12:
        raise Problem(_("The desk did not understand that. Reload the page and try again."))
    return int(typed)


def _settle(request: HttpRequest, verb: str, taking: Taking, served: Served) -> None:
    by, form = request.user.get_username(), request.POST
    seen, past_cap = _number(form.get(f"left-{taking.pk}")), verb == "allow"
    if verb == "offer":
        takings.offer(taking.pk, seen, by)
    elif verb == "decline":
        takings.decline(taking.pk, seen, by)
    elif taking.kind == Taking.Kind.ITEM:
        served.certificates.append(takings.certify(taking.pk, by, past_cap=past_cap))
    else:
        buyer = form.get(f"buyer-{taking.pk}", "")
        served.coins += takings.pay(taking.pk, seen, by, buyer=buyer, past_cap=past_cap)


def serve(request: HttpRequest) -> None:
    """Carry out one button: `all`, or a verb and a taking such as `offer-12`. All of it or none."""
    verb, _dash, number = request.POST.get("do", "").partition("-")
    served = Served()
    try:
        ids = [_number(n) for n in (request.POST.getlist("due") if verb == "all" else [number])]
        chosen = list(Taking.objects.filter(pk__in=ids).select_related("character").order_by("pk"))
        if not chosen or verb not in ("all", "settle", "allow", "offer", "decline"):
            raise Problem(_("The desk did not understand that. Reload the page and try again."))
        with transaction.atomic():
            for taking in chosen:
                _settle(request, verb, taking, served)
    except Problem as problem:
        messages.error(request, str(problem))
    else:
        _report(request, verb, chosen[0], served)


def _report(request: HttpRequest, verb: str, taking: Taking, served: Served) -> None:
    values = {"name": taking.character, "taking": taking, "count": served.coins}
    if verb == "offer":
        messages.success(request, _("%(name)s’s offering is recorded: %(taking)s.") % values)
    if verb == "decline":
        messages.success(request, _("Declined: %(taking)s.") % values)
    if served.coins:
        pay = ngettext(
            "Hand %(name)s %(count)s coin.", "Hand %(name)s %(count)s coins.", served.coins
        )
        messages.success(request, pay % values)
    for certificate in served.certificates:
        words = _("Certificate for %(name)s: %(item)s.") % {**values, "item": certificate.item}
        link = certificate.get_absolute_url(), certificate.printed_code
        messages.success(request, format_html('{} <a class="code" href="{}">{}</a>', words, *link))
