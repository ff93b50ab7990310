"""A patch takes one view to the next."""

import json

from hypothesis import example, given, settings
from hypothesis import strategies as st

from waystation.engine.patches import diff, patch

# Few keys and values, so that two trees often share a part.
KEYS = st.sampled_from(["a", "b", "0"])
VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.5, "", "a"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner),
    max_leaves=10,
)
repeatable = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def as_json(value):
    return json.dumps(value, sort_keys=True)


def over_the_wire(value):
    return json.loads(as_json(value))


@repeatable
@given(VALUES, VALUES)
@example({"a": [1]}, {"a": [True]})
@example({"a": None}, {})
@example({}, {"a": None})
def test_a_patch_turns_the_old_value_into_the_new(old, new):
    assert as_json(patch(over_the_wire(old), over_the_wire(diff(old, new)))) == as_json(new)


@repeatable
@given(VALUES)
def test_no_change_makes_an_empty_patch(value):
    assert diff(value, over_the_wire(value)) == []


def test_a_patch_holds_only_what_changed():
    old = {"tiles": [None, {"loads": 1}], "deck": 5, "gone": 1}
    new = {"tiles": [None, {"loads": 2}], "deck": 5}
    assert diff(old, new) == [[["gone"]], [["tiles", 1, "loads"], 2]]
