"""Finding and making characters."""

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from waystation import codes
from waystation.problems import Problem
from waystation.treasury.models import Character
from waystation.treasury.names import clean_name, name_key


def create_character(typed: str) -> Character:
    name = clean_name(typed)
    try:
        with transaction.atomic():
            return Character.objects.create(name=name)
    except IntegrityError as error:
        message = _(
            "There is already a character called %(name)s. If that is you, use your badge code: "
            "the master can tell you it."
        )
        raise Problem(message % {"name": name}) from error


def find_or_create(typed: str) -> Character:
    """For the master's own use: to a player, a name is never enough."""
    name = clean_name(typed)
    return Character.objects.get_or_create(key=name_key(name), defaults={"name": name})[0]


def by_badge(typed: str) -> Character:
    character = Character.objects.filter(badge=codes.normalise(typed)).first()
    if character is None:
        raise Problem(_("No character has that badge code. Check it, or ask the master."))
    return character
