"""A patch takes one view to the next."""

import json
from copy import deepcopy

from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec import Struct

from waystation.engine.patches import Differ, abridged, diff, patch
from waystation.engine.text import ENGLISH, Text, _, worded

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


class Piece(Struct, omit_defaults=True):
    name: Text
    hits: int = 0


class Shown(Struct):
    pieces: list[Piece]
    by_place: dict[str, Piece | None]
    anything: object


PIECES = st.builds(
    Piece, st.builds(lambda n: _("No. {n}", n=n), st.integers(0, 3)), st.integers(0, 1)
)
VIEWS = st.builds(
    Shown,
    st.lists(PIECES, max_size=6),
    st.dictionaries(KEYS, st.none() | PIECES),
    st.none() | st.integers(0, 2) | st.lists(st.integers(0, 2)) | st.tuples(PIECES) | PIECES,
)


@repeatable
@given(st.lists(st.tuples(VIEWS, VIEWS), min_size=1, max_size=3))
def test_unworded_views_give_a_patch_from_one_worded_view_to_the_next(viewers):
    differ = Differ(ENGLISH)
    for old, new in viewers * 2:
        changes = over_the_wire(abridged(differ.changes(old, new)))
        assert patch(over_the_wire(worded(old)), changes) == over_the_wire(worded(new))
        assert differ.changes(old, deepcopy(old)) == []


def test_an_item_that_comes_into_a_list_is_all_that_is_sent():
    first, second, third = (Piece(_("No. {n}", n=n)) for n in range(3))
    changes = Differ(ENGLISH).changes([first, third], [first, second, third], ("offers",))
    assert over_the_wire(changes) == [[["offers", 1], 0, [{"name": "No. 1"}]]]


def test_a_path_leaves_out_what_it_shares_with_the_one_before():
    changes = [[("game", "me", "hits"), 1], [("game", "me", "coins")], [("prompt",), 2]]
    assert over_the_wire(abridged(changes)) == [
        [["game", "me", "hits"], 1],
        [[2, "coins"]],
        [["prompt"], 2],
    ]
