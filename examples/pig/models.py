"""The content that the master edits. A table freezes a copy."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from waystation.sets.models import Keyed
from waystation.tables.fields import between


class Bonus(Keyed):
    if_taken = _("Another bonus has this name.")

    name = models.CharField(_("name"), max_length=40)
    pot = models.IntegerField(_("pot"), default=10, validators=between(2, 200))
    points = models.IntegerField(_("points"), default=1, validators=between(1, 200))

    class Meta(Keyed.Meta):
        verbose_name = _("bonus")
        verbose_name_plural = _("bonuses")
