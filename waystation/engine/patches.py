"""The difference between two JSON values, as a list of changes.

`[path, value]` sets, `[path]` deletes a key, and `[path, count, items]` replaces that many of a
list's items, from the index that the path ends in. In a view's patch, a path that begins with a
number begins with that many keys of the path before it.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import compress, count
from operator import is_not, ne, or_
from typing import Any

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import astuple

from waystation.engine.text import Catalogue, Text, worded

Change = list[Any]
Path = tuple[str | int, ...]


def _shorter(changes: list[Change], whole: Any, path: Path) -> list[Change]:
    if len(changes) < 2 or not path:
        return changes
    return min(changes, [[list(path), whole]], key=lambda way: len(encode(way)))


def diff(old: Any, new: Any, path: Path = ()) -> list[Change]:
    # In Python 1 == True, and in JSON it does not.
    if old == new and encode(old) == encode(new):
        return []
    changes: list[Change]
    if isinstance(old, dict) and isinstance(new, dict):
        changes = [[[*path, key]] for key in old if key not in new]
        for key, value in new.items():
            changes += (
                diff(old[key], value, (*path, key)) if key in old else [[[*path, key], value]]
            )
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(old) == len(new):
        changes = []
        for index, (was, now) in enumerate(zip(old, new, strict=True)):
            changes += diff(was, now, (*path, index))
    else:
        return [[list(path), new]]
    return _shorter(changes, new, path)


@cache
def _fields_of(kind: Any) -> tuple[str, ...]:
    """A struct's fields, or none if its JSON may leave out or rename any."""
    if not issubclass(kind, Struct):
        return ()
    config = kind.__struct_config__
    is_renamed = kind.__struct_fields__ != kind.__struct_encode_fields__
    return () if config.omit_defaults or config.array_like or is_renamed else kind.__struct_fields__


def _differing_runs(old: list[Any], new: list[Any]) -> Iterator[tuple[int, list[Any], list[Any]]]:
    """Each run of items that differ: its index in `new`, and what each list has there."""
    next_old = next_new = 0
    for place, item in enumerate(new):
        # A failed `index` would spell the item out for its error, which is slow.
        if item in old[next_old:]:
            found = old.index(item, next_old)
            yield next_new, old[next_old:found], new[next_new:place]
            next_old, next_new = found + 1, place + 1
    yield next_new, old[next_old:], new[next_new:]


class Differ:
    """The changes between two views as they would be worded. It words only what has changed.

    One serves one move in one language, since most of what changes does so for every viewer.
    """

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._last: dict[Path, tuple[Sequence[Any], Sequence[Any], dict[int, list[Change]]]] = {}

    def changes(self, old: Any, new: Any, path: Path = ()) -> list[Change]:
        kind: Any = type(new)
        if len(path) < 2 and (fields := _fields_of(kind)) and type(old) is kind:
            return self._beside_the_last(fields, astuple(old), astuple(new), path)
        return self._compare(old, new, path) if old != new else []

    def _beside_the_last(
        self, fields: Sequence[str], old: Sequence[Any], new: Sequence[Any], path: Path
    ) -> list[Change]:
        """Of a view or its game. Only what is not the last viewer's very object is compared."""
        found: dict[int, list[Change]] = {}
        wanted = map(is_not, old, new)
        if last := self._last.get(key := (*path, id(fields))):
            wanted = map(or_, map(is_not, old, last[0]), map(is_not, new, last[1]))
            found = last[2]
        self._last[key] = old, new, found
        for at in compress(count(), wanted):
            if changes := self.changes(old[at], new[at], (*path, fields[at])):
                found[at] = changes
            else:
                found.pop(at, None)
        return [change for at in sorted(found) for change in found[at]]

    def _compare(self, old: Any, new: Any, path: Path) -> list[Change]:
        kind = type(new) if type(old) is type(new) else None
        if kind is int or kind is bool or kind is str:
            return [[path, new]]
        if kind and (fields := _fields_of(kind)):
            return self._within(fields, astuple(old), astuple(new), path)
        if kind is Text:
            was, now = old.word(self._catalogue), new.word(self._catalogue)
            return [] if was == now else [[path, now]]
        if kind is dict and {*map(type, old), *map(type, new)} <= {str}:
            gone = [[(*path, key)] for key in old if key not in new]
            come = [[(*path, k), worded(new[k], self._catalogue)] for k in new if k not in old]
            keys = [key for key in old if key in new]
            values = [*map(old.get, keys)], [*map(new.get, keys)]
            return gone + come + self._within(keys, *values, path)
        if kind is list and len(old) == len(new) and 2 * sum(map(ne, old, new)) <= len(new):
            return self._within(count(), old, new, path)
        if kind is list and old and new and isinstance(new[0], Struct):
            return self._splices(old, new, path)
        if old is None or new is None or kind is list:
            return [[path, worded(new, self._catalogue)]]
        was, now = worded((old, new), self._catalogue)
        return diff(was, now, path)

    def _splices(self, old: list[Any], new: list[Any], path: Path) -> list[Change]:
        changes: list[Change] = []
        for at, gone, come in _differing_runs(old, new):
            if len(gone) != len(come):
                changes.append([(*path, at), len(gone), worded(come, self._catalogue)])
            elif gone:
                changes += self._within(count(at), gone, come, path)
        return changes

    def _within(
        self, keys: Iterable[Any], old: Sequence[Any], new: Sequence[Any], path: Path
    ) -> list[Change]:
        changes = []
        for key, was, now in compress(zip(keys, old, new, strict=False), map(ne, old, new)):
            changes += self._compare(was, now, (*path, key))
        return changes


def abridged(changes: list[Change]) -> list[Change]:
    shorter = []
    last: Path = ()
    for change in changes:
        path, shared = change[0], 0
        for key, last_key in zip(path, last, strict=False):
            if key != last_key:
                break
            shared += 1
        shorter.append([(shared, *path[shared:]), *change[1:]] if shared else change)
        last = path
    return shorter


def patch(value: Any, changes: list[Change]) -> Any:
    """Apply the changes in place, and return the result."""
    root, keys = [value], list[Any]()
    for path, *new in changes:
        is_abridged = isinstance(value, dict) and path and isinstance(path[0], int)
        keys = [*keys[: 1 + path[0]], *path[1:]] if is_abridged else [0, *path]
        *parents, last = keys
        holder: Any = root
        for key in parents:
            holder = holder[key]
        if len(new) == 2:
            holder[last : last + new[0]] = new[1]
        elif new:
            holder[last] = new[0]
        else:
            del holder[last]
    return root[0]
