"""Tabletop at a real table: the master's controls, the prize, and looking back."""

import pytest

from tabletop.content import fill_warband
from tabletop.game import TABLETOP
from tabletop.models import Warband
from tabletop.rules.movement.facing import turnable
from tabletop.rules.names import name_of
from tests.support.matches import do, play_on, press, prizes, seated
from tests.support.setups import mid_game
from tests.support.tables import as_master, position, version, world
from waystation.engine import referee
from waystation.engine.offers import Command
from waystation.engine.refusals import Refusal
from waystation.sets.choosing import usual_set
from waystation.tables.moves import commands, rewinding
from waystation.tables.moves.pending import Sender
from waystation.tables.stations import stations
from waystation.treasury import characters
from waystation.treasury.books.audit import audit
from waystation.treasury.models import Taking

NAMES = ["Ada", "Bo"]


@pytest.fixture
def table(tabletop, request):
    return seated("tabletop", NAMES, {"scenario": "ruins", **getattr(request, "param", {})})


def take_off_bos_leader(table):
    battle = world(table)
    leader = next(model for model in battle.troops(battle.army_at(2).side) if model.leader)
    as_master(table, "remove_model", model=leader.id)


@pytest.mark.rule("TAB-15")
@pytest.mark.parametrize("table", [{"way": "battle"}, {"way": "referee"}], indirect=True)
def test_the_winners_prize_reaches_the_desk_and_a_rewind_takes_it_back(table):
    do(table, 1, "begin")
    play_on(table, until=lambda battle: battle.round)
    begun = version(table)
    take_off_bos_leader(table)
    assert prizes() == [] and play_on(table).result.how == "goal"
    assert prizes() == [("Ada", "prize", 9, [])] and audit() == []
    rewinding.rewind(table, begun, "master", True, None)
    assert world(table).playing and not Taking.objects.filter(waiting=True).exists()


def choices(table):
    return [(offer.verb, offer.args) for offer in referee.answers(world(table), 1)]


def answer_and_rewind(table, verb):
    asked, before, offered = version(table), position(table), choices(table)
    args = dict(offered)[verb]
    do(table, 1, verb, **args)
    play_on(table, until=lambda _battle: version(table) > asked + 3)
    rewinding.rewind(table, asked, "master", True, None)
    assert position(table) == before and choices(table) == offered
    do(table, 1, verb, **args)
    assert TABLETOP.check(world(table)) == []


@pytest.mark.parametrize("verb", ["might", "fate"])
def test_the_master_rewinds_into_a_heros_half_finished_choice(table, verb):
    mid_game.jump_ahead(table.code, verb)
    answer_and_rewind(table, verb)


def test_the_master_rewinds_to_a_goblin_in_mid_air(tabletop):
    ada = characters.find_or_create("Ada")
    own = Warband.objects.create(
        set=usual_set("tabletop"), character=ada, name="Jugglers", side="evil"
    )
    fill_warband(own, {"cave-troll": 2, "goblin": 1})
    table, (thrower, catcher, goblin) = seated("tabletop", NAMES, {"way": "referee"}), (1, 2, 3)
    do(table, 1, "begin")
    do(table, 1, "muster", warband=str(own.pk))
    play_on(table, until=lambda _battle: "throw" in dict(choices(table)))
    do(table, 1, "throw", model=thrower, thrown=goblin)
    do(table, 1, "confirm", contact="yes", move="yes")
    do(table, 1, "roll")
    do(table, 1, "hits", hit=catcher)
    answer_and_rewind(table, "catch")


def test_turning_a_model_is_taken_back_exactly_though_the_rival_has_turned_one_since(table):
    mid_game.jump_ahead(table.code, "deploy")
    battle = world(table)
    own, rivals = (turnable(battle, battle.army_at(seat).side)[0] for seat in (1, 2))
    do(table, 1, "face_enemy")
    do(table, 2, "face", model=rivals.id, angle=7)
    assert world(table).model(own.id) != own
    commands.submit(table.pk, Sender(1), Command("undo"), "a", None)
    rivals.facing = 7
    assert world(table).models == battle.models


def test_the_end_of_a_move_is_undone_exactly_until_the_rival_has_answered_it(table):
    mid_game.jump_ahead(table.code, "turn_by_hand")
    while (battle := world(table)).seat_of(battle.order[0]) not in referee.asked(battle):
        do(table, referee.asked(battle)[0], "done")
    first, second = map(battle.seat_of, battle.order)
    before = position(table)
    do(table, first, "done")
    commands.submit(table.pk, Sender(first), Command("undo"), "a", None)
    assert position(table) == before
    do(table, first, "done")
    do(table, second, "done")
    with pytest.raises(Refusal):
        commands.submit(table.pk, Sender(first), Command("undo"), "b", None)


def test_a_warband_that_the_rivals_choice_has_barred_stays_on_offer_with_the_reason(tabletop):
    ada = characters.find_or_create("Ada")
    own = Warband.objects.create(set=usual_set("tabletop"), character=ada, name="Mob", side="evil")
    fill_warband(own, {"goblin": 3})
    table = seated("tabletop", NAMES, {})
    do(table, 1, "begin")
    do(table, 2, "muster", warband="trolls")
    (offer,) = referee.answers(world(table), 1)
    mob = next(option for option in offer.params[0].options if option.value == str(own.pk))
    assert str(mob.why_not.message) == "Your rival has taken this side."
    assert TABLETOP.view(world(table), 1).warbands[mob.value][0].count == 3


def test_a_bot_takes_over_while_deploying_and_the_character_is_paid(table, assistant):
    mid_game.jump_ahead(table.code, "deploy")
    press(assistant, table, "to_bot-1")
    play_on(table, until=lambda battle: battle.round)
    take_off_bos_leader(table)
    as_master(table, "end_game")
    assert prizes() == [("Ada", "prize", 9, [])]


@pytest.mark.parametrize("verb", ["muster", "deploy", "move", "shoot", "might", "fate"])
def test_the_master_skips_or_removes_a_player_at_any_point(table, assistant, verb):
    mid_game.jump_ahead(table.code, verb)
    before = position(table)
    press(assistant, table, "skip-1")
    assert position(table) != before and TABLETOP.check(world(table)) == []
    press(assistant, table, "remove-1")
    assert prizes() == [("Bo", "prize", 9, ["conceded"])]


@pytest.mark.parametrize("table", [{"way": "battle"}, {"way": "referee"}], indirect=True)
def test_the_admin_shows_the_field_and_both_rosters(table, assistant):
    path = f"/admin/tabletop/livetable/{table.pk}/change/"
    do(table, 1, "begin")
    assert b"choosing warbands" in assistant.get(path).content
    play_on(table, until=lambda battle: battle.round)
    take_off_bos_leader(table)
    battle, page = world(table), assistant.get(path).content.decode()
    assert page.count("<polygon") == len(battle.setup.scenario.terrain)
    assert page.count("data-model") == (0 if battle.setup.refereed else len(battle.models))
    assert all(str(name_of(battle, model)) in page for model in battle.models)
    assert f"Lost: {battle.setup.profiles[battle.army_at(2).lost[0]].name}" in page


def test_a_battle_is_expected_to_last_longer_by_hand_and_less_with_few_rounds(tabletop):
    station = stations["tabletop"]
    choices = {"last_round": 2}, {}, {"way": "referee"}
    short, usual, refereed = (station.expected_minutes(station.setup(one)) for one in choices)
    assert 0 < short < usual < refereed
