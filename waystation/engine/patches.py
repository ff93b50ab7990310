"""The difference between two JSON values, as `[path, value]` to set and `[path]` to delete."""

from typing import Any

Change = list[Any]


def diff(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> list[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        changes: list[Change] = [[[*path, key]] for key in old if key not in new]
        for key, value in new.items():
            changes += (
                diff(old[key], value, (*path, key)) if key in old else [[[*path, key], value]]
            )
        return changes
    if isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(old) == len(new):
        return [
            change
            for index, (was, now) in enumerate(zip(old, new, strict=True))
            for change in diff(was, now, (*path, index))
        ]
    # In Python 1 == True, and in JSON it does not.
    return [] if type(old) is type(new) and old == new else [[list(path), new]]


def patch(value: Any, changes: list[Change]) -> Any:
    """Apply the changes in place, and return the result."""
    root = [value]
    for path, *new in changes:
        keys: list[Any] = [0, *path]
        *parents, last = keys
        holder: Any = root
        for key in parents:
            holder = holder[key]
        if new:
            holder[last] = new[0]
        else:
            del holder[last]
    return root[0]
