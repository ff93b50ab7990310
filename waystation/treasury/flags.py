"""Why a taking waits for somebody's word, as things stand now."""

from collections.abc import Sequence

from django.db.models import Min

from waystation.treasury.models import Certificate, Taking

# Each of these makes a second of something that is one of a kind.
FOR_A_MASTER = {"duplicate", "several"}


def flags_of(takings: Sequence[Taking]) -> dict[int, list[str]]:
    """By taking. A rival for a one-of-a-kind item may have come or gone since it arrived."""
    keys = {taking.item_key for taking in takings if taking.unique}
    standing = Certificate.objects.filter(status=Certificate.Status.STANDING, item_key__in=keys)
    certified = set(standing.values_list("game", "item_key"))
    waiting = Taking.objects.filter(waiting=True, item_key__in=keys)
    firsts = waiting.values_list("game", "item_key").annotate(first=Min("pk"))
    first_in_line = {first for _game, _key, first in firsts}

    def now(taking: Taking) -> list[str]:
        if not taking.unique:
            return list(taking.flags)
        has_rival = (taking.game, taking.item_key) in certified or taking.pk not in first_in_line
        lasting = [flag for flag in taking.flags if flag not in FOR_A_MASTER]
        return lasting + ["duplicate"] * has_rival + ["several"] * (taking.units > 1)

    return {taking.pk: now(taking) for taking in takings}


def in_words(flags: Sequence[str]) -> list[str]:
    return [str(Taking.FLAGS.get(flag, flag)) for flag in flags]
