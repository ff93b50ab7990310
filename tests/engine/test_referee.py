"""Applying commands, and the prompts that they answer."""

import pytest

from tests.engine.toy import TOY, move, seated
from waystation.engine import referee
from waystation.engine.codec import codec_of
from waystation.engine.offers import Command
from waystation.engine.refusals import Refusal, Stale
from waystation.engine.views import tellings, view_of
from waystation.engine.world import HOST, MASTER, SCREEN


def test_a_move_makes_a_new_world_and_leaves_the_old_one_alone():
    world = seated(1, 2)
    saved = codec_of(TOY).dump(world)
    after = move(world, 1, "stake", coins=2).world
    assert (after.coins, referee.asked(after)) == (2, [2])
    assert codec_of(TOY).dump(world) == saved


@pytest.mark.parametrize(
    ("seat", "verb"), [(2, "stake"), (1, "cheat"), (1, "close"), (SCREEN, "wave")]
)
def test_what_is_not_on_offer_to_a_seat_is_refused(seat, verb):
    with pytest.raises(Refusal, match="cannot do that"):
        move(seated(1, 2), seat, verb)


@pytest.mark.parametrize(("seat", "verb"), [(2, "peek"), (2, "wave"), (MASTER, "wave")])
def test_another_seats_free_or_any_time_move_does_not_make_a_prompt_stale(seat, verb):
    world = seated(1, 2)
    prompt = world.prompt_of(1)
    world = move(world, seat, verb).world
    assert move(world, 1, "stake", prompt, coins=1).world.coins == 1


def test_a_newcomer_does_not_make_a_prompt_stale():
    world = seated(1, 2)
    assert move(world, HOST, "admit", seat=3, name="Cy").world.prompt_of(1) == world.prompt_of(1)


@pytest.mark.parametrize("verb", ["peek", "wave"])
def test_ones_own_free_or_any_time_move_does(verb):
    world = seated(1, 2)
    prompt = world.prompt_of(1)
    world = move(world, 1, verb, prompt).world
    with pytest.raises(Stale):
        move(world, 1, "stake", prompt, coins=1)
    assert move(world, 1, "stake", world.prompt_of(1), coins=1).world.coins == 1


def test_a_double_tap_does_not_answer_the_next_question_too():
    world = seated(1)
    prompt = world.prompt_of(1)
    world = move(world, 1, "stake", prompt, coins=1).world
    assert referee.asked(world) == [1]
    with pytest.raises(Stale):
        move(world, 1, "stake", prompt, coins=1)


def test_a_tap_from_before_the_question_was_put_is_stale():
    world = seated(1, 2)
    early = world.prompt_of(2)
    world = move(world, 1, "stake", coins=1).world
    with pytest.raises(Stale):
        move(world, 2, "stake", early, coins=1)


def test_a_question_whose_seat_is_gone_gives_way():
    world = move(seated(1, 2), HOST, "dismiss", seat=1).world
    assert referee.asked(world) == [2]
    assert referee.asked(move(world, HOST, "close").world) == []


def test_an_absent_player_gets_the_first_answer_with_its_least_values():
    world = seated(1)
    assert world.stack[-1].default(world, 1) == Command("stake", {"coins": 1})


def test_steps_that_feed_one_another_are_stopped():
    with pytest.raises(RuntimeError, match="never came to rest"):
        move(seated(1), 1, "spin")


def test_each_viewer_gets_their_own_offers_and_events():
    play = move(seated(1, 2), 2, "peek")
    views = {viewer: view_of(TOY, play.world, viewer) for viewer in (1, 2, MASTER, SCREEN)}
    assert [viewer for viewer, view in views.items() if view.asked] == [1]
    assert [offer.verb for offer in views[2].offers] == ["peek", "wave"]
    assert views[SCREEN].offers == []
    assert [v for v in views if tellings(TOY, play.world, play.events, v)] == [2, MASTER]
