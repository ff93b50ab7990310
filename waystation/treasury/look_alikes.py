"""Characters from older versions whose names look alike or are blank. New names cannot be."""

from collections import defaultdict

from django.db.models import Q

from waystation.treasury.models import Character
from waystation.treasury.names import numbered_key, without_number


def groups() -> list[list[Character]]:
    """The groups for the master to merge or rename. A blank name may be a group of one."""
    numbered = Character.objects.filter(key__contains=numbered_key(""))
    keys = {without_number(key) for key in numbered.values_list("key", flat=True)}
    if not keys:
        return []
    alike = Character.objects.filter(Q(key__in=keys) | Q(pk__in=numbered.values("pk")))
    by_key: dict[str, set[Character]] = defaultdict(set)
    for character in alike.filter(merged_into=None):
        by_key[without_number(character.key)].add(character)
    return [
        sorted(group, key=lambda character: character.pk)
        for key, group in sorted(by_key.items())
        if len(group) > 1 or not key
    ]


def of(character: Character) -> list[Character]:
    key = without_number(character.key)
    others = Character.with_key(key).filter(merged_into=None).exclude(pk=character.pk)
    return list(others) if key else []
