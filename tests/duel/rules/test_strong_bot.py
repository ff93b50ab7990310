"""The strong bot, and the light model of the rules that it searches on."""

from random import Random

import pytest
from msgspec.structs import replace

from duel.bot.strong import search
from duel.bot.strong.choosing import command_for
from duel.bot.strong.moves import after, combinations
from duel.bot.strong.reading import position_of
from duel.bot.trials import TRIALS
from duel.game import DUEL
from duel.rules.cards import Do
from tests.duel.rules.hidden import positions, with_other_secrets
from tests.duel.rules.moments import MOMENTS
from tests.duel.rules.odd_cards import odd_setup
from tests.duel.rules.table import ANN, BO, STARTER, Player, Table, dealt
from tests.support.rules import Dice
from waystation.engine import referee
from waystation.engine.simulation import simulate


def choice_in(world, seat=ANN):
    offers = referee.offers(DUEL, world, seat)
    return DUEL.strong_bot(DUEL.bots_view(world, seat), offers, Random(0))


def play_a_turn(table):
    while table.asked == [ANN]:
        command = choice_in(table.world)
        table.do(ANN, command.verb, **command.args)
    return table


@pytest.mark.parametrize("moment", MOMENTS)
def test_the_strong_bot_can_take_over_at_any_question(moment):
    table = MOMENTS[moment]().will_roll(1)
    command = choice_in(table.world)
    assert table.do(ANN, command.verb, **command.args).result is None


def test_it_finds_a_win_that_takes_a_spell_and_three_creatures():
    ann = Player("repel harm1 fury1", experience=10)
    table = Table(". | . | g2 | g4 B2 | g1", ann, Player(walls=0))
    assert play_a_turn(table).result == ("king", ANN)


def test_it_leaves_a_tempting_kill_to_guard_its_king():
    table = Table(". | g2 | B1 | . | .", Player("dud", walls=0), Player("dud"))
    table.creature("B1").field = 0
    table.creature("g2").attacked = True
    table.world.side(ANN).king = 1
    assert play_a_turn(table).creature("g2").field in (0, 1)


def test_it_buys_credits_for_a_creature_that_kills_an_invader():
    ann = Player("g5 dud", deck="credit " * 5, experience=75)
    table = play_a_turn(Table(". | P4 | . | . | .", ann, Player("dud"), credit_price=15))
    assert table.picture == ". | g5+ | . | . | ."


def test_it_plans_nothing_on_credits_that_its_deck_no_longer_holds():
    ann = Player("g5 fetch3", experience=200)
    table = play_a_turn(Table(". | P4 | . | . | .", ann, Player("dud"), credit_price=15))
    assert table.keys(table.ann.hand) == ["fetch3", "g5"]


def test_it_opens_with_one_colour():
    table = dealt("g1 b2 g2 credit credit credit", "g1 credit")
    assert sorted(choice_in(table.world).args["cards"]) == ["g1", "g2"]


def test_its_move_does_not_depend_on_what_is_hidden_from_it():
    worlds = [world for world in positions(STARTER, seed=2, moves=30) if world.playing]
    assert any(creature.face_down for world in worlds for creature in world.creatures)
    for world in worlds[::2]:
        seat = referee.asked(world)[0]
        twin = with_other_secrets(world, seat, Random(1))
        assert choice_in(twin, seat) == choice_in(world, seat)


def outline(position):
    return [
        (
            [(u.card.key, u.field, u.credits, u.total, u.sheltered, u.snared) for u in army.units],
            (army.reserve, army.lost, army.experience, army.walls, army.king, army.walls_struck),
        )
        for army in (position.mover, position.rival)
    ]


def test_its_model_agrees_with_the_rules_on_every_kind_of_move():
    verbs, random = set(), Random(0)
    for world in positions(odd_setup(credit_price=5), seed=3, moves=150):
        if world.active is None or world.has_secrets(world.sides[1 - world.active]):
            continue
        seat = world.sides[world.active].seat
        position = position_of(DUEL.view(world, seat))
        moves = [first for first, *rest in combinations(position) if not rest]
        for move in random.sample(moves, min(2, len(moves))):
            command, effects = command_for(move), getattr(move.subject, "effects", ())
            offer = next(one for one in referee.offers(DUEL, world, seat) if one.matches(command))
            # It does not know what is in its deck, nor that a spell would do nothing.
            is_blind = offer.hint and move.verb == "play"
            if is_blind or {Do.DRAW, Do.FETCH} & {effect.do for effect in effects}:
                continue
            if offer.why_not:
                assert offer.why_not.rule == "DUEL-43"
                continue
            real = referee.apply(DUEL, world, seat, command, Dice([6]), 0).world
            if real.active == world.active:
                verbs.add(move.verb)
                expected = position_of(DUEL.view(real, seat))
                assert outline(after(position, (move,))) == outline(expected), move
    assert verbs == {"play", "cast", "immolate", "move", "attack", "heal", "rebuild"}


def test_a_crowded_board_is_searched_within_a_fixed_number_of_positions(monkeypatch):
    scored, score = [], search.score
    monkeypatch.setattr(search, "score", lambda position: scored.append(1) or score(position))
    crowd = "g1 G1 g2 G2 g3 G3 " * 2
    choice_in(Table(f". | g1 G1 | {crowd} | {crowd} | .").world)
    assert search.MOST_POSITIONS < len(scored) < 2500


@pytest.mark.parametrize("trial", ["against_greedy", "against_gentle"])
def test_a_short_duel_with_real_dice_is_played_to_its_end(trial):
    setup = replace(STARTER, real_dice=True, settings=replace(STARTER.settings, last_turn=4))
    report = simulate(TRIALS[trial], setup, games=1, seed=1)
    assert (report.finished, report.problems, set(report.played)) == (1, [], {ANN, BO})
