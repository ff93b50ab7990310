"""The addresses that go into QR codes."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from waystation.treasury.models import Event
from waystation.web.addresses import join_base

PROOF_LENGTH = 8


def phones_base(request: HttpRequest) -> str:
    return join_base(request, Event.present().address)


def printed_base(request: HttpRequest) -> str:
    """For certificates, whose address must still work after the event."""
    return settings.PUBLIC_URL or phones_base(request)


def proof_of(code: str) -> str:
    """In a certificate's QR code. It shows that the code was scanned, and not guessed."""
    return salted_hmac("scanned", code, algorithm="sha256").hexdigest()[:PROOF_LENGTH]
