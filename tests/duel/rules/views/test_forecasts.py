"""Whatever a player is told that a move will do, it does."""

from collections import Counter
from random import Random

import pytest

from duel.game import DUEL
from duel.rules.creatures.strength import total_of
from tests.duel.rules.hidden import positions
from tests.duel.rules.odd_cards import CREATURES, SPELLS, odd_setup
from tests.duel.rules.table import ANN, BO, COLOURS, STARTER, Player, Table
from waystation.engine import referee
from waystation.engine.dice import ScriptedDice
from waystation.engine.offers import enabled


def after(world, seat, command, die=6):
    return referee.apply(DUEL, world, seat, command, ScriptedDice([die]), 0)


def check_attack(world, seat, offer, view):
    target, side = offer.args["target"], world.side(seat)
    told = view.forecasts[str(offer.args["creature"])][str(target)]
    play = after(world, seat, offer.command())
    blow = next(event.data for event in play.events if event.code.startswith("attacked"))
    if told.outcome == "unknown":
        assert world.creature(target).face_down
        assert abs(told.blow - blow["count"]) <= 1
        return told.outcome
    if target in ("walls", "king"):
        before, left = (getattr(w.sides[1 - side.end], target) for w in (world, play.world))
        outcomes = ("damages", "breaks") if target == "walls" else ("hurts", "wins")
    else:
        before, left = (w.creature(target) for w in (world, play.world))
        before, left = before.credits, left and left.credits
        outcomes = "wounds", "kills"
    outcome = "nothing" if left == before else outcomes[left is None]
    if target in ("walls", "king") and left == 0:
        outcome = outcomes[1]
    if outcome == "wounds":
        left = total_of(play.world, play.world.creature(target))
    assert (told.outcome, told.terms, told.blow) == (outcome, blow["terms"], blow["count"])
    assert outcome == "nothing" or told.left == (left or 0)
    assert told.reward == play.world.side(seat).experience - side.experience
    return outcome


def check_play(world, seat, offer, view):
    later = after(world, seat, offer.command()).world
    dead = [c.id for c in world.troops(world.side(seat)) if not later.creature(c.id)]
    assert view.fatal_to.get(offer.args["card"], []) == dead
    return "fatal" if dead else "harmless"


def check_move(world, seat, offer, _view):
    before = world.creature(offer.args["creature"])
    lucky, unlucky = (
        after(world, seat, offer.command(), d).world.creature(before.id) for d in (4, 3)
    )
    hint = None
    if not lucky:
        hint = "It would die there."
    elif lucky.field != unlucky.field:
        hint = "It needs a roll of 4 or more."
    elif lucky.credits == before.credits - 1:
        hint = "It loses 1 credit."
    elif lucky.sheltered and not before.sheltered:
        hint = "It is safe from attack for a turn."
    # One that has a ward already may be promised shelter too.
    assert (offer.hint and str(offer.hint)) == hint or (not hint and before.sheltered)
    return hint


def check_spell(world, seat, offer, _view):
    hints = [o for param in offer.params for o in param.options if o.hint]
    for option in hints:
        left = after(world, seat, offer.command(target=option.value)).world.creature(option.value)
        loss = left and world.creature(option.value).credits - left.credits
        truth = f"It loses {loss}, and lives." if left else "It dies."
        assert str(option.hint) in (truth, "It may die."), offer.args
        yield str(option.hint)


def check_all(world):
    """Names the kinds of forecast that it met."""
    for seat in referee.asked(world):
        view = DUEL.view(world, seat)
        for offer in enabled(referee.offers(DUEL, world, seat)):
            if offer.verb == "cast":
                yield from check_spell(world, seat, offer, view)
            elif check := {"attack": check_attack, "play": check_play, "move": check_move}.get(
                offer.verb
            ):
                yield check(world, seat, offer, view)


@pytest.mark.parametrize("setup", [STARTER, odd_setup()], ids=["starter", "odd"])
def test_every_forecast_in_games_between_bots_comes_true(setup):
    met = Counter()
    for seed in range(3):
        for world in positions(setup, seed, moves=120):
            met.update(check_all(world))
    assert {"kills", "wounds", "harmless", "It is safe from attack for a turn."} <= set(met)


def crowded_table(random):
    """Bots seldom leave a creature living on its bonus, so these are dealt out by chance."""
    fields = [[] for _field in range(5)]
    for home, case in ((1, str.lower), (3, str.upper)):
        colour = random.choice("bgyp")
        for _creature in range(3):
            cost = random.choice([1, 2, 2, 3, 8])
            fields[random.randrange(5)].append(case(f"{colour}{cost}:{random.randint(0, cost)}"))
        fields[home].append(case(f"{random.choice('bgyp')}2?"))
    hand = " ".join(random.sample(CREATURES, 2) + [s for s in SPELLS if "harm" in s])
    ann = Player(hand, random.choice(list(COLOURS.values())), reserve=4)
    bo = Player("", random.choice(list(COLOURS.values())), walls=random.randint(0, 5))
    return Table(" | ".join(" ".join(words) for words in fields), ann, bo)


def test_every_forecast_on_a_crowded_table_comes_true():
    random = Random(0)
    met = {kind for _table in range(100) for kind in check_all(crowded_table(random).world)}
    assert met >= {
        *("unknown", "nothing", "wounds", "kills", "damages", "breaks", "fatal", "harmless"),
        *("It would die there.", "It needs a roll of 4 or more.", "It loses 1 credit."),
        *("It dies.", "It may die.", "It loses 2, and lives."),
    }


@pytest.mark.parametrize(("attacker", "outcome"), [("g1", "hurts"), ("g2", "wins")])
def test_a_blow_at_the_king_has_a_true_forecast(attacker, outcome):
    assert outcome in set(check_all(Table(f". | . | . | . | {attacker}").world))


@pytest.mark.rule("DUEL-8", "DUEL-19", "DUEL-22")
def test_only_the_owner_is_warned_whom_a_creature_would_kill_by_turning_up():
    table = Table(". | b2? g3? | g1:0 | . | .")
    stranger, friend = table.creature("b2").id, table.creature("g1").id
    assert table.view(ANN).fatal_to_show == {str(stranger): [friend]}
    assert table.view(BO).fatal_to_show == {}
    assert table.move("b2", 2).world.creature(friend) is None


def hint(drawing, spell, on):
    table = Table(drawing, Player(spell))
    (offer,) = table.offers(ANN, "cast")
    (option,) = (o for o in offer.params[0].options if o.value == table.creature(on).id)
    return option.hint and str(option.hint)


@pytest.mark.parametrize("hidden", ["G3?", "B3?"])
def test_a_spell_promises_nothing_that_depends_on_the_colour_of_a_creature_that_it_turns_up(hidden):
    drawing = f". | . | . | G2 {hidden} | ."
    assert hint(drawing, "harm2", "G2") == "It loses 2, and lives."
    assert hint(drawing, "harm1-field", "G2") == "It loses 1, and lives."
    assert hint(drawing, "harm2-field", "G2") == "It may die."
    assert hint(drawing, "harm3-field", "G2") == "It dies."


def test_harm_for_the_enemy_is_not_forecast_for_the_friend_at_whom_a_spell_is_aimed():
    assert hint(". | g1 | . | G1 | .", "fury1&harm3-all", "g1") is None


def test_harm_is_not_forecast_after_another_effect_which_may_end_a_bonus():
    assert hint(". | . | P1 | G1 | .", "repel&harm1", "P1") is None


def test_only_the_player_to_move_has_forecasts_and_only_for_attacks_that_can_be_made():
    table = Table(". | . | g1 g2 G7 | . | .").attack("g1", "G7")
    assert (list(table.view(ANN).forecasts), table.view(BO).forecasts) == (["2"], {})


@pytest.mark.rule("DUEL-18", "DUEL-19")
@pytest.mark.parametrize(
    ("drawing", "name", "lives"),
    [
        (". | g2 | . | . | .", "g2", True),
        (". | g8 | . | . | .", "g8", True),
        (". | g2 b1 | . | . | .", "g2", False),
        (". | b1 | p2 | . | .", "p2", True),
        (". | g2? b1 | . | . | .", "g2", False),
        (". | g2? | b1:0 | . | .", "g2", True),
    ],
)
def test_the_sacrifice_sheet_says_truly_whether_the_creature_would_live(drawing, name, lives):
    table = Table(drawing, ann=Player("dud"))
    creature = table.creature(name)
    (offer,) = (o for o in table.offers(ANN, "sacrifice") if o.args["creature"] == creature.id)
    assert f"{name} {'lives on' if lives else 'dies'}" in str(offer.confirm)
    assert bool(table.sacrifice(name, creature.credits).world.creature(creature.id)) == lives
