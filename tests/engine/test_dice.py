"""Dice that anyone can check afterwards."""

import hashlib
import hmac
from collections import Counter

import pytest

from waystation.engine.dice import KeyedDice, ScriptedDice, fingerprint

KEY, OTHER, THIRD = "11" * 32, "22" * 32, "33" * 32


def rolls(dice, count=30):
    return [dice.d6() for _roll in range(count)]


def shuffled(dice):
    cards = list(range(30))
    dice.shuffle(cards)
    return cards


def test_the_key_alone_lets_anyone_check_the_rolls_and_the_fingerprint():
    key = bytes.fromhex(KEY)
    blocks = [hmac.new(key, b"%d" % n, hashlib.sha256).hexdigest() for n in range(30)]
    assert rolls(KeyedDice(KEY, OTHER)) == [int(block, 16) % 6 + 1 for block in blocks]
    assert fingerprint(KEY) == hashlib.sha256(key).hexdigest()


def test_the_faces_come_evenly():
    counts = Counter(rolls(KeyedDice(KEY, OTHER), 6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


def test_a_stream_goes_on_from_its_saved_counts():
    dice = KeyedDice(KEY, OTHER)
    earlier = rolls(dice), shuffled(dice)
    resumed = KeyedDice(KEY, OTHER, dice.rolled, dice.shuffled)
    later = rolls(resumed), shuffled(resumed)
    assert later == (rolls(dice), shuffled(dice))
    assert later[0] != earlier[0]
    assert later[1] != earlier[1]


def test_the_dice_key_says_nothing_of_the_shuffles():
    assert shuffled(KeyedDice(KEY, OTHER)) == shuffled(KeyedDice(THIRD, OTHER))
    assert shuffled(KeyedDice(KEY, OTHER)) != shuffled(KeyedDice(KEY, THIRD))
    dice = KeyedDice(KEY, OTHER)
    assert sorted(shuffled(dice)) == list(range(30))
    assert rolls(dice) == rolls(KeyedDice(KEY, THIRD))


def test_a_roll_that_a_test_did_not_script_fails_it():
    dice = ScriptedDice([4, 2])
    assert rolls(dice, 2) == [4, 2]
    with pytest.raises(AssertionError, match="did not script"):
        dice.d6()
