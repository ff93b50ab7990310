"""Finding, making, approving and merging characters."""

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from waystation import codes
from waystation.problems import Problem
from waystation.treasury import certificates, links
from waystation.treasury.models import Certificate, Character, new_badge
from waystation.treasury.names import clean_name, name_key


def living() -> QuerySet[Character]:
    return Character.objects.filter(merged_into=None)


def create_newcomer(typed: str) -> Character:
    """They can play at once, and are paid once they have been approved."""
    name = clean_name(typed)
    try:
        with transaction.atomic():
            return Character.objects.create(name=name, approved=False)
    except IntegrityError as error:
        message = _(
            "There is already a character called %(name)s. If that is you, use your badge code: "
            "the master can tell you it."
        )
        raise Problem(message % {"name": name}) from error


def find_or_create(typed: str) -> Character:
    """For the desk's own use: to a player, a name is never enough."""
    name = clean_name(typed)
    return Character.objects.get_or_create(key=name_key(name), defaults={"name": name})[0].survivor


def by_badge(typed: str) -> Character:
    character = Character.objects.filter(badge=codes.normalise(typed)).first()
    if character is None:
        raise Problem(
            _(
                "That code is no character’s badge, or it has been used or has run out. Ask the "
                "master."
            )
        )
    return character.survivor


def by_name_or_badge(typed: str) -> Character:
    """For the desk's own use."""
    named = Character.objects.filter(key=name_key(typed)).first()
    character = named or Character.objects.filter(badge=codes.normalise(typed)).first()
    if character is None:
        raise Problem(_("There is no character called “%(name)s”.") % {"name": typed[:60]})
    return character.survivor


def approve(character: Character) -> None:
    character.approved = True
    Character.objects.filter(pk=character.pk).update(approved=True)


@transaction.atomic
def heal(character: Character) -> None:
    for neighbour in links.neighbours:
        neighbour.heal(character)


@transaction.atomic
def replace_badge(character: Character) -> None:
    for one in (character, *character.aliases.all()):
        one.badge = new_badge()
        one.save(update_fields=["badge"])
    for neighbour in links.neighbours:
        neighbour.badge_replaced(character)


@transaction.atomic
def merge(duplicate: Character, survivor: Character, by: str) -> None:
    """The duplicate's name, badge, purse, certificates and takings all become the survivor's."""
    if duplicate.pk == survivor.pk:
        raise Problem(_("That name or badge is this character’s own already."))
    for neighbour in links.neighbours:
        neighbour.merge(duplicate, survivor)
    both = living().select_for_update(no_key=True).filter(pk__in=[duplicate.pk, survivor.pk])
    if len(both.order_by("pk")) != 2:
        raise Problem(_("One of these characters has been merged already."))
    if duplicate.approved:
        approve(survivor)
    for certificate in duplicate.certificates.filter(status=Certificate.Status.STANDING):
        certificates.hand_to(certificate.pk, survivor, by)
    duplicate.certificates.update(holder=survivor)
    duplicate.takings.update(character=survivor)
    duplicate.aliases.update(merged_into=survivor)
    Character.objects.filter(pk=duplicate.pk).update(merged_into=survivor)
    notes = "\n".join(filter(None, [survivor.notes, duplicate.notes]))
    Character.objects.filter(pk=survivor.pk).update(notes=notes)
    survivor.mark_seen()
    links.announce(links.Change((survivor.pk,)))
