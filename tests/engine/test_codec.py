"""Saving, loading and upgrading."""

import pytest

from tests.engine.toy import TOY, Rules, Stake, Toy, seated
from waystation.engine.codec import NewerFormat, codec_of, step_kinds
from waystation.engine.world import Step


class LaterToy(Toy):
    """Format 1 counted in shillings, 2 changed only the setup, and 3 forgot the ante."""

    format = 4
    world_upgrades = {
        1: lambda world: world | {"coins": world.pop("shillings") * 12},
        3: lambda world: world | {"coins": world["coins"] + 1},
    }
    setup_upgrades = {2: lambda setup: {"most": setup["limit"]}}


LATER = codec_of(LaterToy())


def test_a_world_comes_back_as_it_was_saved_and_the_setup_is_kept_apart():
    codec, world, rules = codec_of(TOY), seated(1, 2), Rules(most=5)
    saved = codec.dump(world)
    loaded = codec.load(saved, rules, TOY.format)
    assert loaded == world
    assert isinstance(loaded.stack[0], Stake)
    assert '"step":"stake"' in saved
    assert "most" not in saved
    assert loaded.setup == codec.load_setup(codec.dump(rules), TOY.format) == rules


def test_a_copy_shares_only_the_setup():
    world = seated(1, 2)
    draft = codec_of(TOY).copy(world)
    draft.seats.clear()
    draft.stack[0].seat = 2
    assert (world.seats, world.stack[0].seat) == ([1, 2], 1)
    assert draft.setup is world.setup


@pytest.mark.parametrize(
    ("saved", "saved_format", "coins"),
    [
        ('{"shillings":2}', 1, 25),
        ('{"coins":2}', 2, 3),
        ('{"coins":2}', 3, 3),
        ('{"coins":2}', 4, 2),
    ],
)
def test_an_older_world_goes_through_each_later_upgrade_in_order(saved, saved_format, coins):
    assert LATER.load(saved, Rules(), saved_format).coins == coins


def test_an_older_setup_is_upgraded_too():
    assert LATER.load_setup('{"limit":7}', 1) == Rules(most=7)


def test_a_newer_format_is_refused():
    with pytest.raises(NewerFormat):
        LATER.load("{}", Rules(), 5)
    with pytest.raises(NewerFormat):
        LATER.load_setup("{}", 5)


def test_a_step_must_not_be_saved_under_its_class_name():
    class Base(Step):
        pass

    class Untagged(Base):
        pass

    with pytest.raises(TypeError, match=f"{Untagged.__name__} needs a tag"):
        step_kinds(Base)
