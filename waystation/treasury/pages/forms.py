"""What the desk's forms share."""

import secrets
from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from waystation.core.problems import Problem
from waystation.treasury import characters
from waystation.treasury.models import SentForm

NAMES_SUGGESTED = 300
# A card may be named with its set.
LONGEST_CARD_AND_SET = 200


def recent_names() -> list[str]:
    recent = characters.unmerged().order_by("-event", "-seen_at").values_list("name", flat=True)
    return list(recent[:NAMES_SUGGESTED])


class OnceForm(forms.Form):
    """A form that takes effect once, even if a second tap or a retry sends it again."""

    token = forms.CharField(
        max_length=32, widget=forms.HiddenInput, initial=lambda: secrets.token_hex(16)
    )

    def claim(self) -> None:
        if not SentForm.objects.get_or_create(token=self.cleaned_data["token"])[1]:
            raise Problem(_("This form has been sent already, and nothing more was done."))

    def carry_out(self, by: str) -> Any:
        raise NotImplementedError

    def submit(self, by: str) -> Any:
        """What `carry_out` returns, or None with the form's errors set."""
        if self.is_valid():
            try:
                with transaction.atomic():
                    self.claim()
                    return self.carry_out(by)
            except Problem as problem:
                self.add_error(None, str(problem))
        return None
