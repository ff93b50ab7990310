"""Why a taking must be allowed at the desk before it is paid."""

from collections.abc import Collection, Sequence

from waystation.treasury.artifacts import items, one_of_a_kind
from waystation.treasury.models import Taking

# Each of these makes a second of something that is one of a kind.
ONE_OF_A_KIND = {"duplicate", "several"}
MASTER_ONLY = ONE_OF_A_KIND | {"assistant"}
# The most coins that an assistant enters for one character from a table on paper.
ASSISTANTS_LIMIT = 60


def flags_of(takings: Collection[Taking]) -> dict[int, list[str]]:
    """By taking. A rival for a one-of-a-kind item may have come or gone since it arrived."""
    held = one_of_a_kind.held({taking.item_key for taking in takings if taking.unique})

    def now(taking: Taking) -> list[str]:
        if not taking.unique:
            return list(taking.flags)
        ahead = [rival for rival in held if rival.taking is None or rival.taking < taking.pk]
        has_rival = any(rival.is_the_same_as(items.stored_card(taking)) for rival in ahead)
        lasting = [flag for flag in taking.flags if flag not in ONE_OF_A_KIND]
        return lasting + ["duplicate"] * has_rival + ["several"] * (taking.units > 1)

    return {taking.pk: now(taking) for taking in takings}


def in_words(flags: Sequence[str]) -> list[str]:
    return [str(Taking.FLAGS.get(flag, flag)) for flag in flags]
