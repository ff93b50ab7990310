"""A game's revised starter set, which never touches what an earlier version stored."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count

from django.utils.translation import override, pgettext

from waystation.engine.world import STARTER_SET
from waystation.sets.choosing import StoreInSet, set_named, usual_set
from waystation.sets.models import ContentSet
from waystation.tables.models import StarterMark

REVISED_SET = "starter-revised"
BEGAN_REVISED = "began revised"

Piece = tuple[str, Callable[[], object]]


def has_first_starter(game: str) -> bool:
    """Whether this data directory was given the game's starter set before it was revised."""
    marks = StarterMark.objects.filter(game=game)
    return marks.exists() and not marks.filter(key=BEGAN_REVISED).exists()


def _add_revised_set(game: str) -> None:
    usual_set(game)
    with override(None):
        stem = pgettext("content", "Revised starter set")
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    name = next(name for name in names if not set_named(game, name))
    ContentSet.objects.create(game=game, key=REVISED_SET, name=name)


def revised(game: str, pieces: Iterable[Piece]) -> Iterator[Piece]:
    """For `Station.starter_content`. Beside an earlier starter set, it fills a set of its own.

    A piece that belongs to no set keeps its key, and so is not stored a second time.
    """
    if has_first_starter(game):
        set_key = REVISED_SET
        yield REVISED_SET, partial(_add_revised_set, game)
    else:
        set_key = STARTER_SET
        yield BEGAN_REVISED, partial(usual_set, game)
    for key, store in pieces:
        if isinstance(store, StoreInSet):
            yield f"revised {key}", partial(store, set_key)
        else:
            yield key, store
