"""One character, at the desk."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from waystation import buttons
from waystation.access import admin_page, for_crew, require_master
from waystation.treasury import characters, queue, reversals
from waystation.treasury.models import Character, Settlement
from waystation.treasury.pages.desk import QueueButtons
from waystation.treasury.pages.forms import recent_names
from waystation.treasury.record import record_of


@for_crew
def character_page(request: HttpRequest, pk: int) -> HttpResponse:
    character, by = get_object_or_404(Character, pk=pk), request.user.get_username()
    if character.merged_into:
        if request.method == "POST":
            message = _("Nothing was done, because %(old)s has been merged into %(name)s.")
            messages.error(request, message % {"old": character, "name": character.merged_into})
        return redirect(character.merged_into)

    def heal(_none: str) -> str:
        characters.heal(character)
        return _("%(name)s is healed.") % {"name": character}

    def new_badge(_none: str) -> str:
        characters.replace_badge(character)
        return _("The old badge no longer works, and every phone has lost %(name)s.") % {
            "name": character
        }

    def merge(_none: str) -> str:
        require_master(request)
        duplicate = characters.by_name_or_badge(request.POST.get("duplicate", ""))
        characters.merge(duplicate, character, by)
        return _("%(duplicate)s is now part of %(name)s.") % {
            "duplicate": duplicate,
            "name": character,
        }

    def reverse(typed: str) -> str:
        require_master(request)
        undoing = reversals.reverse(buttons.number(typed), request.POST.get("why", ""), by)
        if undoing.how != Settlement.How.PAID:
            return _("Reversed. It is back in the queue.")
        return ngettext(
            "Reversed. Take %(count)s coin back from %(name)s. It is back in the queue.",
            "Reversed. Take %(count)s coins back from %(name)s. It is back in the queue.",
            -undoing.coins,
        ) % {"count": -undoing.coins, "name": character}

    if request.method == "POST":
        own = {"heal": heal, "new_badge": new_badge, "merge": merge, "reverse": reverse}
        return buttons.press(request, {**QueueButtons(request).all(), **own})
    context = {**record_of(character), "queue": queue.queue(character), "names": recent_names()}
    return admin_page(request, "treasury/character.html", character.name, **context)
