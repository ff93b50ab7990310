"""Forms with several buttons. Each runs in one transaction, and reports its result."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass

from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from waystation.core.problems import Problem

# It is given what follows the dash in the button's value, and returns the words of success.
Button = Callable[[str], str | HttpResponse | None]


@dataclass
class Unlocked:
    """A button with slow work to do first, which therefore begins its own transaction."""

    button: Button

    def __call__(self, subject: str) -> str | HttpResponse | None:
        return self.button(subject)


def not_understood() -> Problem:
    return Problem(_("The page did not understand that. Reload it and try again."))


def number(typed: str | None) -> int:
    if not typed or not typed.isascii() or not typed.isdecimal() or len(typed) > 12:
        raise not_understood()
    return int(typed)


def press(request: HttpRequest, buttons: Mapping[str, Button]) -> HttpResponse:
    """Carry out the button named by `do`, such as `offer-12`, and show the page again."""
    verb, _dash, subject = request.POST.get("do", "").partition("-")
    try:
        if verb not in buttons:
            raise not_understood()
        with nullcontext() if isinstance(buttons[verb], Unlocked) else transaction.atomic():
            outcome = buttons[verb](subject)
    except Problem as problem:
        messages.error(request, str(problem))
    except ObjectDoesNotExist:
        messages.error(request, str(not_understood()))
    else:
        if isinstance(outcome, HttpResponse):
            return outcome
        if outcome:
            messages.success(request, outcome)
    return redirect(request.get_full_path())
