"""All that the treasury knows of one character, for the desk and for their own phone."""

from typing import Any

from django.db.models import Q

from waystation.treasury import ledger, links
from waystation.treasury.models import Certificate, Character, Event, Settlement

LINES_OF_HISTORY = 50


def record_of(character: Character) -> dict[str, Any]:
    event = Event.present()
    still_matter = Q(status=Certificate.Status.STANDING) | Q(event=event)
    history = Settlement.objects.filter(taking__character=character, event=event)
    return {
        "character": character,
        "profiles": links.profiles(character),
        "purse": ledger.purse(character, event),
        "purse_ever": ledger.purse(character),
        "certificates": character.certificates.filter(still_matter).order_by("-pk")[:200],
        "history": history.select_related("taking", "entry", "undoing").order_by("-pk")[
            :LINES_OF_HISTORY
        ],
    }
